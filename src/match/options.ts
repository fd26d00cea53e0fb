// The options that a match of any game takes, and its pace.

import { isObject } from '../core/errors';
import { checkOption, checkOptions, type OptionSpec, SEED } from '../core/options';
import { type Side, SIDES } from '../core/sides';

/**
 * A bot as an opponent.
 *
 * @typeParam L - its game's levels
 */
export interface Opponent<L = string | number> {
  readonly level: L;
  /** The side that the bot plays. Default `'blue'`. */
  readonly side?: Side;
}

/** The options that a match adds to those of its game. */
export interface AnyMatchOptions<L = string | number> {
  /** A single game, or the first to 2 wins. Default 1. */
  readonly games?: 1 | 3;
  /** Default `'friend'`: two people at one device. */
  readonly opponent?: 'friend' | 'online' | Opponent<L>;
  /** Who starts the first game. Default: drawn from the seed. */
  readonly starter?: Side;
  /** Position text to start from. It settles `starter`. */
  readonly position?: string;
  /** Any safe integer. It settles the first starter and the bot's choices. Default: a random one. */
  readonly seed?: number;
}

/** Those options with every default filled in. */
export interface AnySettings<L = string | number> {
  readonly games: 1 | 3;
  readonly opponent: 'friend' | 'online' | Required<Opponent<L>>;
  readonly starter: Side;
  readonly position?: string;
  readonly seed: number;
}

export const GAMES = { choices: [1, 3], default: 1 } as const;

/** Who plays, and from where. */
export const SEATING_OPTIONS = {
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

/** Throws `bad-option` unless the opponent is left out, a person, or a bot of one of these levels. */
export function checkOpponent(opponent: unknown, levels: OptionSpec): void {
  if (isObject(opponent)) {
    checkOptions(opponent, { level: levels, side: BOT_SIDE });
    checkOption('level', opponent.level, levels);
  } else if (opponent !== undefined) {
    checkOption('opponent, unless it is { level },', opponent, { choices: PEOPLE });
  }
}

/** How a game is paced. */
export interface Pace {
  /** Shown one after another before each game. */
  readonly countdown: readonly number[];
  /** How long each of those is shown. */
  readonly countMs: number;
  /** The bot's pause before its turn. */
  readonly botPauseMs: number;
  /** From one hop of a chain to the next. */
  readonly hopMs: number;
}

/** The usual pace. A controller follows it, and so can your own timers. */
export const PACE: Pace = { countdown: [3, 2, 1], countMs: 1000, botPauseMs: 600, hopMs: 350 };
