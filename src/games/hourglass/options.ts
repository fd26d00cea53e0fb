// A match's options. They stand beside the game's own because `ruleWarnings` and the arena take them too.

import { isObject } from '../../core/errors';
import { checkAgrees, checkOption, checkOptions, SEED, SWITCH } from '../../core/options';
import { SIDES, type Side } from '../../core/sides';
import { LEVEL, type Level } from './play/levels';
import { BOARD, type Game, type GameOptions } from './rules/game';
import { createGame } from './rules/setup';

/** The bot as an opponent. */
export interface BotOpponent {
  readonly level: Level;
  /** The side that the bot plays. Default `'blue'`. */
  readonly side?: Side;
}

/** The options of a match. */
export interface MatchOptions extends GameOptions {
  /** A single game, or the first to 2 wins. Default 1. */
  readonly games?: 1 | 3;
  /** Whether the front end shows "Double jump!" and the like. Default `true`. */
  readonly callOuts?: boolean;
  /** Fixes the options at those of `TOURNAMENT`, and allows no hints. Default `false`. */
  readonly tournament?: boolean;
  /** Default `'friend'`: two people at one device. */
  readonly opponent?: 'friend' | 'online' | BotOpponent;
  /** Who starts the first game. Default: drawn from the seed. */
  readonly starter?: Side;
  /** Any safe integer. It settles the first starter and the bot's choices. Default: a random one. */
  readonly seed?: number;
}

export const MATCH_OPTIONS = {
  board: BOARD,
  games: { choices: [1, 3], default: 1 },
  mustJump: SWITCH,
  safeCentre: SWITCH,
  callOuts: { choices: [false, true], default: true },
  tournament: SWITCH,
  opponent: { default: 'friend' },
  starter: { choices: SIDES },
  position: {},
  seed: SEED,
} as const;

/** The opponents that are not the bot. */
export const PEOPLE = ['friend', 'online'] as const;

export const BOT_SIDE = { choices: SIDES, default: 'blue' } as const;

/** Preset: one game. */
export const SINGLE_GAME = { games: 1 } as const;

/** Preset: the first to 2 wins. */
export const BEST_OF_THREE = { games: 3 } as const;

/** Preset: one Classic game from the start, with call-outs and no hints. An option that differs is refused. */
export const TOURNAMENT = {
  tournament: true,
  board: 'classic',
  games: 1,
  mustJump: false,
  safeCentre: false,
  callOuts: true,
} as const;

/** Checks a match's options, and starts the game that they describe. */
export function firstGame(options: MatchOptions = {}): Game {
  checkOptions(options, MATCH_OPTIONS);
  const { board, mustJump, safeCentre, starter, position, opponent } = options;
  if (isObject(opponent)) {
    checkOptions(opponent, { level: LEVEL, side: BOT_SIDE });
    checkOption('level', opponent.level, LEVEL);
  } else if (opponent !== undefined) {
    checkOption('opponent, unless it is { level },', opponent, { choices: PEOPLE });
  }
  if (options.tournament) {
    for (const [key, fixed] of Object.entries({ ...TOURNAMENT, position: undefined })) {
      checkAgrees(key, options[key as keyof MatchOptions], fixed, 'the tournament preset');
    }
  }
  return createGame({ board, mustJump, safeCentre, starter, position });
}
