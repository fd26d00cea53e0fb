import { expect, test } from 'vitest';
import { chooseMove } from '../../../src/exports/bot';
import { createGame, formatMove, legalMoves, play } from '../../../src/exports/index';
import { expectError } from '../../support/games';

const movesForSeeds = (seeds, game, level) =>
  Array.from({ length: seeds }, (_, seed) => formatMove(chooseMove(game, { level, seed })));

test.each([
  ['easy', 0.5],
  ['normal', 0.15],
  ['hard', 0.03],
])('the Hourglass Jump level %s plays a random move with probability %d', (level, share) => {
  const game = createGame({ position: '.../.b./r/.r./rrr r 0' });
  const { length } = legalMoves(game);
  const missed = movesForSeeds(4000, game, level).filter((move) => move !== 'b3xb5').length / 4000;
  expect(Math.abs((missed * length) / (length - 1) - share)).toBeLessThan(0.025);
});

test('chooseMove repeats its move for the same seed, and different seeds break ties differently', () => {
  const game = createGame({ board: 'tall' });
  const moves = movesForSeeds(200, game, 'hard');
  expect(movesForSeeds(200, game, 'hard')).toEqual(moves);
  const count = (move) => moves.filter((each) => each === move).length;
  expect(Math.max(...moves.map(count))).toBeLessThan(150);
});

test('chooseMove rejects a finished game and an unknown level', () => {
  expectError(() => chooseMove(play(createGame({ safeCentre: true }), 'a2-b3')), 'game-over');
  expectError(
    () => chooseMove(createGame(), { level: 'expert' }),
    'bad-option',
    '"easy" or "normal" or "hard"',
  );
});
