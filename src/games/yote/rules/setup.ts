// Where a game comes from: options, or storage.

import type { Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions, pickOptions, STARTER } from '../../../core/options';
import { restore } from '../../../core/restore';
import { GAME_OPTIONS, RULE_OPTIONS, withTraditions, type Game, type GameOptions } from './game';
import { PIECES } from './layout';
import { formatPosition, parsePosition } from './notation';

/**
 * Starts a game of Yoté.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const game = createGame({ ...TRADITIONAL, moveLimit: 30 });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    moveLimit = GAME_OPTIONS.moveLimit.default,
    starter = GAME_OPTIONS.starter.default,
    position = `....../....../....../....../...... ${starter[0]} ${PIECES} ${PIECES} 0`,
  } = options;
  const game = withTraditions(parsePosition(position, moveLimit), options);
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/** Checks a game that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'yote', data, (stored) => {
    checkOption('turn', stored.turn, STARTER);
    for (const key of ['redBits', 'blueBits', 'redHand', 'blueHand', 'movesMade']) {
      checkOption(key, stored[key], { range: [0, 2 ** 30] });
    }
    const game = stored as unknown as Game;
    return createGame({ ...pickOptions(RULE_OPTIONS, game), position: formatPosition(game) });
  });
}
