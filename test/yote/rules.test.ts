import { expect, test } from 'vitest';
import { createGame, formatPosition, hands, play, racks, validateMove } from '../../src/games/yote/index';
import { expectError, refusal } from '../support/games';

test('a game starts empty, with twelve in each hand', () => {
  expect(formatPosition(createGame())).toBe('....../....../....../....../...... r 12 12 0');
  expect(hands(play(createGame(), '@c3'))).toEqual({ red: 11, blue: 12 });
});

test('of the captures that a caller gives, only the removal counts', () => {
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
  '%j is refused',
  (options) => {
    expectError(() => createGame(options), 'bad-option', 'moveLimit');
  },
);
