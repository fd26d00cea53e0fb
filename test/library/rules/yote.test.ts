import { expect, test } from 'vitest';
import { createGame, formatPosition, hands, play, racks, validateMove } from '../../../src/exports/yote';
import { expectError, refusal } from '../../support/games';

test('a Yoté game starts with an empty board and twelve pieces in each hand', () => {
  expect(formatPosition(createGame())).toBe('....../....../....../....../...... r 12 12 0');
  expect(hands(play(createGame(), '@c3'))).toEqual({ red: 11, blue: 12 });
});

test('validateMove takes only the removed piece from the captures that the caller supplies', () => {
  const game = ['@c3', '@d3', '@a5', '@a1'].reduce(play, createGame());
  const { move, next } = validateMove(game, {
    kind: 'jump',
    path: ['c3', 'e3'],
    captures: ['f5', 'a1', 'b1'],
  });
  expect(move.captures).toEqual(['d3', 'a1']);
  expect(racks(next)).toEqual({ red: 2, blue: 0 });
  expect(validateMove(game, 'c3xe3/d3')).toEqual(refusal('bad-removal', 'd3'));
});

test.each([{ moveLimit: 0 }, { moveLimit: 1001 }, { moveLimit: '30' }, { board: 'tall' }])(
  'createGame for Yoté rejects the options %j',
  (options) => {
    expectError(() => createGame(options), 'bad-option', 'moveLimit');
  },
);

const CHAIN = 'b1b2b/6/4b1/2rb2/5r r 0 0 30';

test.each([
  ['c2xe2xe4/a5', 'removal-required'],
  ['c2xe2xe4', 'removal-required'],
  ['c2xe2xe4/a5/c5/f5', 'bad-removal'],
  ['c2xe2xe4/a5/a5', 'bad-removal'],
  ['c2xe2xe4/a5/e3', 'bad-removal'],
  ['c2xe2/a5/f5', 'bad-removal'],
  ['c2xe2xc2/a5/f5', 'nothing-to-jump'],
])('with multiJump, the move %s is rejected as %s', (move, code) => {
  expect(validateMove(createGame({ multiJump: true, position: CHAIN }), move)).toEqual(refusal(code));
});

test('removals may be listed in any order, and a second hop or removal requires multiJump', () => {
  const game = createGame({ multiJump: true, position: CHAIN });
  expect(validateMove(game, 'c2xe2xe4/f5/a5').move.captures).toEqual(['d2', 'e3', 'a5', 'f5']);
  for (const move of ['c2xe2xe4/a5/f5', 'c2xe2/a5/f5']) {
    expect(validateMove(createGame({ position: CHAIN }), move)).toEqual(refusal('malformed'));
  }
});

test('a Yoté rule that is switched off is omitted from the JSON of the game', () => {
  expect(JSON.stringify(createGame({ multiJump: false }))).toBe(JSON.stringify(createGame()));
});
