// Where a game comes from: options, or storage.

import type { Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions, pickOptions, STARTER } from '../../../core/options';
import { restore } from '../../../core/restore';
import { BOARDS } from './board';
import { GAME_OPTIONS, RULE_OPTIONS, type Game, type GameOptions } from './game';
import { formatPosition, parsePosition } from './notation';

/**
 * Starts a game of Hourglass Jump.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const game = createGame({ board: 'tall', mustJump: true });
 * const puzzle = createGame({ position: 'b../.b./b/rb./... r 0' });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    board = GAME_OPTIONS.board.default,
    mustJump = GAME_OPTIONS.mustJump.default,
    safeCentre = GAME_OPTIONS.safeCentre.default,
    starter = GAME_OPTIONS.starter.default,
    position = `${BOARDS[board].start} ${starter[0]} 0`,
  } = options;
  const game = parsePosition(position, mustJump, safeCentre);
  checkAgrees('board', options.board, game.board, 'the position');
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/** Checks a game that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'hourglass', data, (stored) => {
    checkOption('board', stored.board, RULE_OPTIONS.board);
    checkOption('turn', stored.turn, STARTER);
    for (const key of ['redBits', 'blueBits', 'slides']) {
      checkOption(key, stored[key], { range: [0, 2 ** 30] });
    }
    const game = stored as unknown as Game;
    return createGame({ ...pickOptions(RULE_OPTIONS, game), position: formatPosition(game) });
  });
}
