// The report of an arena run, and warnings for when its figures are unreliable.

import type { RuleWarning } from '../core/game';
import type { OptionValue } from '../core/options';
import type { ArenaGame, Fault } from './game';
import type { Plan } from './plan';
import { formatMs } from './player';
import { type Elo, type Pairs, type Rating, type Sprt, widerInterval } from './statistics';

/** The results of player `a` against player `b`, from `a`'s point of view. The Elo is computed over game pairs. */
export interface Pairing extends Elo {
  /** The name of the player whose results these are. */
  readonly a: string;
  /** The name of its opponent. */
  readonly b: string;
  readonly wins: number;
  /** Includes stand-offs. */
  readonly draws: number;
  readonly losses: number;
  /** The same results, counted by game pair. */
  readonly pairs: Pairs;
}

/** The minimum, mean and maximum of a set of counts. */
export interface Spread {
  readonly min: number;
  readonly mean: number;
  readonly max: number;
}

/** One player's mean and longest time per move, in milliseconds. */
export interface PlayerTime {
  readonly player: string;
  readonly meanMs: number;
  readonly maxMs: number;
}

/** Statistics for a run of whole matches. */
export interface MatchSummary {
  /** The number of matches played. */
  readonly played: number;
  /** The number of matches abandoned as draws after 20 consecutive games without a winner. */
  readonly givenUp: number;
  /** The length of a match in games. */
  readonly games: Spread;
  /** The length of a match in plies. */
  readonly plies: Spread;
  /** The fraction of games that had no winner and were replayed, from 0 to 1. */
  readonly replayed: number;
}

/**
 * The result of an arena run, as plain JSON data. Apart from the timings, the same games always give the same report.
 */
export interface Report {
  readonly kind: 'arena-report';
  readonly version: 1;
  /** `'hourglass'` or `'yote'`. */
  readonly game: string;
  /** The value of each rule option, plus `position` if the games start from a custom position. */
  readonly rules: Readonly<Record<string, OptionValue>>;
  /** The random seed of the run. */
  readonly seed: number;
  /** The total number of games played, across all pairings. */
  readonly games: number;
  /** The results of each pairing that has played at least one game. */
  readonly pairings: readonly Pairing[];
  /** Each player's rating, strongest first. Empty until every pairing has played. */
  readonly ratings: readonly Rating[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<ArenaGame['reason'], number>>;
  /** The length of the games in plies, openings included. */
  readonly plies: Spread;
  /** The fraction of the points scored by the side that moves first, from 0 to 1. */
  readonly starterShare: number;
  /** The fraction of games without a winner. Older reports lack this field, `starterError` and `drawnError`. */
  readonly drawnShare?: number;
  /** Half the width of the 95% confidence interval of `starterShare`, computed over game pairs. */
  readonly starterError?: number;
  /** Half the width of the 95% confidence interval of `drawnShare`. */
  readonly drawnError?: number;
  /** The first 20 forfeits, and the first that is an error if it is not among them. */
  readonly faults: readonly (Fault & { readonly index: number })[];
  /** The state of the sequential test, or `null` if the run had none. */
  readonly sprt: Sprt | null;
  /** The time per move of each player that moved. Older reports lack this field. */
  readonly times?: readonly PlayerTime[];
  /** Present only for a run of whole matches. In that case `pairings` counts matches instead of games. */
  readonly matches?: MatchSummary;
  /**
   * Reasons why the figures may be unreliable, such as too few games. The code `bot-error` means that a player is
   * broken, and `partial` that some of the run's games are missing.
   */
  readonly warnings: readonly RuleWarning[];
}

/** The measurements from which the warnings are derived. */
interface Diagnostics {
  readonly pairings: readonly Pairing[];
  readonly times: readonly PlayerTime[];
  readonly fewestPairs: number;
  // The remaining fields are fractions, from 0 to 1.
  /** Games that repeat an earlier game. */
  readonly repeated: number;
  /** Pairs in which the same colour won both games. */
  readonly split: number;
  readonly forfeited: number;
}

/** With fewer pairs, the score is too far from normally distributed for the error and LOS to be reliable. */
const ENOUGH_PAIRS = 15;

/** Time use is uneven if one player took at least `ratio` times as long as another, and at least `ms` longer. */
const UNEVEN = { ratio: 2, ms: 5 };

/** The code of the warning that a player is broken. */
export const BOT_ERROR = 'bot-error';

/** Returns the warning that a player is broken, given the run's first error. */
export function botError({ player }: Fault, forfeits: number, games: number): RuleWarning {
  const message =
    `${forfeits} of ${games} games ended in a forfeit, and ${player} is broken, so these results do not measure playing strength. ` +
    'Fix the bot, or use --recover to count its errors as ordinary losses.';
  return { code: BOT_ERROR, message };
}

/** Returns the warnings that a report shows when its results may mislead, such as after too few games. */
export function warningsOf(
  plan: Plan,
  { pairings, times, fewestPairs, repeated, split, forfeited }: Diagnostics,
): RuleWarning[] {
  const unit = plan.matches ? 'matches' : 'games';
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const checks = [
    [
      fewestPairs < ENOUGH_PAIRS,
      'few-games',
      `With fewer than ${2 * ENOUGH_PAIRS} ${unit} per pairing, the error and LOS are unreliable. Play more ${unit}.`,
    ],
    [
      repeated > 0.25,
      'repeated-games',
      `${percent(repeated)} of the games repeat an earlier one, so the error is understated. Use longer openings.`,
    ],
    [
      split >= 0.9,
      'decided-openings',
      `In ${percent(split)} of the pairs the same colour won both games, so the openings decide the results more than the players do.`,
    ],
    [
      forfeited >= 0.05,
      'forfeits',
      `${percent(forfeited)} of the games were forfeited, so the results reflect those failures as well as playing strength.`,
    ],
    [
      plan.games % 2 === 1,
      'odd-games',
      `The number of ${unit} is odd, so the last opening is not played with both colours.`,
    ],
    [
      !plan.matches && 'games' in plan.rules && Number(plan.rules.games) > 1,
      'single-games',
      'These are single games, though the rules are those of a longer match. Use --matches to play whole matches.',
    ],
  ] as const;
  return [
    ...checks.filter(([applies]) => applies).map(([, code, message]) => ({ code, message })),
    ...(fewestPairs < ENOUGH_PAIRS ? [] : pairings.flatMap(narrowInterval)),
    // Under a time control (which always sets `marginMs`), every player had the same time.
    ...(plan.marginMs === undefined ? unevenTime(times) : []),
  ];
}

function narrowInterval({ a, b, pairs }: Pairing): RuleWarning[] {
  const ends = widerInterval(pairs)?.map((end) => String(Math.round(end)).replace('Infinity', '∞'));
  if (!ends) return [];
  const message = `The error of ${a} against ${b} is too narrow, since nearly all pairs scored alike. The exact 95% interval runs from ${ends[0]} to ${ends[1]}.`;
  return [{ code: 'narrow-interval', message }];
}

function unevenTime(times: readonly PlayerTime[]): RuleWarning[] {
  const [slow, ...others] = [...times].sort((a, b) => b.meanMs - a.meanMs);
  const quick = others.pop();
  if (!quick || slow.meanMs < Math.max(UNEVEN.ratio * quick.meanMs, quick.meanMs + UNEVEN.ms)) return [];
  const message = `${slow.player} took ${formatMs(slow.meanMs)} per move, and ${quick.player} took ${formatMs(quick.meanMs)}. Use --clock or --move-time to give them the same time.`;
  return [{ code: 'uneven-time', message }];
}
