import { expect, test } from 'vitest';
import { runToCompletion } from '../../../src/engine/task';
import { chooseMove, evaluate, search } from '../../../src/exports/yote/bot';
import { pointsOf } from '../../../src/exports/yote/engine';
import { createGame, formatMove, outcome, play } from '../../../src/exports/yote';
import { nodeBound, thinkAtLevel } from '../../../src/games/yote/play/levels';
import { model } from '../../../src/games/yote/play/model';
import { expectError } from '../../support/games';

const from = (position, moveLimit = 60) => createGame({ position, moveLimit });

test('each Yoté level stays within its depth and node limits, and repeats its move for the same seed', () => {
  const game = ['@c3', '@e4', '@a2', '@f1'].reduce(play, createGame());
  for (const level of [1, 2, 5, 7]) {
    const result = runToCompletion(thinkAtLevel(game, { level, seed: 3 }));
    expect(result.depth).toBeLessThanOrEqual(level);
    expect(result.nodes).toBeLessThanOrEqual(nodeBound(level));
    expect(chooseMove(game, { level, seed: 3 })).toEqual(result.move);
  }
  expectError(() => chooseMove(game, { level: 13 }), 'bad-option', 'from 1 to 12');
});

test('the Yoté evaluation rewards spaced pieces, a piece in hand, and a lead near the move limit', () => {
  expect(evaluate(from('6/6/2rr2/6/5b r 0 0 9'))).toBeLessThan(evaluate(from('6/3r2/1r4/6/5b r 0 0 9')));
  expect(evaluate(from('r5/6/2r3/6/5b r 0 1 9'))).toBeLessThan(evaluate(from('r5/6/6/6/5b r 1 1 9')));
  expect(evaluate(from('r5/6/6/6/5b r 5 3 10'))).toBeLessThan(evaluate(from('r5/6/6/6/5b r 5 3 110')));
});

test.each([
  ['no threat', '6/6/1r1b2/6/6 r 5 5 14', []],
  ['a threat along a rank', '6/6/2rb2/6/6 r 5 5 14', ['c3', 'b3']],
  ['a threat along a file', '6/6/b5/r5/6 r 5 5 14', ['a2', 'a1']],
  ['a jump that would leave the board', '6/6/4br/6/6 r 5 5 14', []],
])('the evasions under %s are the threatened piece and the landing square', (_, position, points) => {
  const game = from(position);
  const [own, rival] = model.toNode(game);
  expect(pointsOf(game, model.kernelFor(game).evasions(own, rival)).sort()).toEqual(points.sort());
});

test('the Yoté bot avoids a drop that loses to a short tactic, and finds that tactic at depths 4 to 7', () => {
  const game = play(createGame({ moveLimit: 39 }), '@a5');
  for (const seed of [78, 1, 2]) expect(formatMove(chooseMove(game, { level: 8, seed }))).not.toMatch(/@b4/);
  for (const depth of [4, 5, 6, 7]) expect(search(play(game, '@b4'), { depth }).score).toBeGreaterThan(70);
});

test('after a jump, the Yoté bot removes the enemy piece that threatens to recapture', () => {
  expect(formatMove(chooseMove(from('5b/6/rb1b2/6/b5 r 3 3 20'), { level: 8, seed: 1 }))).toBe('a3xc3/d3');
});

test('the Yoté bot sees a win at the move limit and keeps its lead until then', () => {
  let game = from('5b/6/6/6/r1r3 r 0 0 14', 10);
  expect(search(game, { depth: 8 }).score).toBeGreaterThan(9000);
  while (!outcome(game)) game = play(game, chooseMove(game, { level: 4, seed: 1 }));
  expect(outcome(game).winner).toBe('red');
});
