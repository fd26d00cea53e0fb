// The match options that both games share, and the default timing of a game on screen.

import { fail, isObject, quote } from '../core/errors';
import { deepFreeze } from '../core/freeze';
import { checkOption, checkOptions, type OptionSpec, SEED } from '../core/options';
import { type Side, SIDES } from '../core/sides';

/**
 * The value of the `opponent` option for a match against the bot.
 *
 * @typeParam L - the type of the game's difficulty levels
 */
export interface Opponent<L = string | number> {
  /** The bot's difficulty level. */
  readonly level: L;
  /** The side that the bot plays. Default `'blue'`. */
  readonly side?: Side;
}

/** The options that `createMatch` takes in addition to the game's rule options. */
export interface AnyMatchOptions<L = string | number> {
  /** 1 for a single game, or 3 for a best of three (the first to 2 wins). Default 1. */
  readonly games?: 1 | 3;
  /** `'friend'` for two people at one device, `'online'` for a remote player, or a bot. Default `'friend'`. */
  readonly opponent?: 'friend' | 'online' | Opponent<L>;
  /** The side that moves first in the first game. Default: chosen at random, using `seed`. */
  readonly starter?: Side;
  /** A custom start position, as position text. Its side to move determines `starter`. */
  readonly position?: string;
  /** The random seed for choosing the starter and for the bot's moves. Any safe integer. Default: a random seed. */
  readonly seed?: number;
}

/** The options of a match, with every default filled in. */
export interface AnySettings<L = string | number> {
  /** 1 for a single game, or 3 for a best of three. */
  readonly games: 1 | 3;
  /** Two people at one device, a remote player, or a bot. */
  readonly opponent: 'friend' | 'online' | Required<Opponent<L>>;
  /** The side that moves first in the first game. */
  readonly starter: Side;
  /** The custom start position, if the match has one. */
  readonly position?: string;
  /** The random seed, which makes the bot's moves reproducible. */
  readonly seed: number;
}

/** The spec of the `games` option: a single game, or the best of three. */
export const GAMES = { choices: [1, 3], default: 1 } as const;

/** The specs of the options that say who plays, who starts, and from which position. */
export const SEATING_OPTIONS = {
  opponent: { default: 'friend' },
  starter: { choices: SIDES },
  position: {},
  seed: SEED,
} as const;

/** The values of `opponent` that mean a human. */
export const PEOPLE = ['friend', 'online'] as const;

/** The spec of the side that the bot plays. */
export const BOT_SIDE = { choices: SIDES, default: 'blue' } as const;

/** A preset for `createMatch`: one win decides the match. */
export const SINGLE_GAME = /* @__PURE__ */ Object.freeze({ games: 1 } as const);

/** A preset for `createMatch`: the first side to win two games wins the match. */
export const BEST_OF_THREE = /* @__PURE__ */ Object.freeze({ games: 3 } as const);

/** Throws `bad-option` unless `opponent` is `undefined`, `'friend'`, `'online'`, or a bot with one of these levels. */
export function checkOpponent(opponent: unknown, levels: OptionSpec): void {
  if (isObject(opponent)) {
    checkOptions(opponent, { level: levels, side: BOT_SIDE });
    checkOption('level', opponent.level, levels);
  } else if (opponent !== undefined && !PEOPLE.some((person) => person === opponent)) {
    fail(
      'bad-option',
      `opponent must be "friend" or "online", or { level } for a bot, not ${quote(opponent)}.`,
      {
        cause: ['choiceCause', { option: 'opponent' }],
      },
    );
  }
}

/** The timing of a game on screen. Durations are in milliseconds. */
export interface Pace {
  /** The numbers of the countdown before each game, in the order shown. */
  readonly countdown: readonly number[];
  /** How long each number of the countdown is shown. */
  readonly countMs: number;
  /** How long the bot pauses before it moves. */
  readonly botPauseMs: number;
  /** The delay between the hops of a multi-jump move. */
  readonly hopMs: number;
}

/** The default timing. Controllers use it, and you can use it for your own timers. */
export const PACE: Pace = /* @__PURE__ */ deepFreeze({
  countdown: [3, 2, 1],
  countMs: 1000,
  botPauseMs: 600,
  hopMs: 350,
});
