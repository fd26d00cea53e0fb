// The result of a run, and the reasons not to trust it.

import type { RuleWarning } from '../core/game';
import type { OptionValue } from '../core/options';
import type { ArenaGame, Fault } from './game';
import type { Plan } from './plan';
import { formatMs } from './player';
import { type Elo, type Pairs, type Rating, type Sprt, widerInterval } from './statistics';

/** How two players fared against each other, counted for `a`. Its Elo is worked out over pairs of games. */
export interface Pairing extends Elo {
  readonly a: string;
  readonly b: string;
  readonly wins: number;
  /** Stand-offs too. */
  readonly draws: number;
  readonly losses: number;
  readonly pairs: Pairs;
}

/** The least, the mean and the greatest of some counts. */
export interface Spread {
  readonly min: number;
  readonly mean: number;
  readonly max: number;
}

/** What one player's moves took. */
export interface PlayerTime {
  readonly player: string;
  readonly meanMs: number;
  readonly maxMs: number;
}

/** How whole matches went. */
export interface MatchSummary {
  readonly played: number;
  /** Those that were stopped, as draws, after 20 games in a row that nobody won. */
  readonly givenUp: number;
  /** The length of a match. */
  readonly games: Spread;
  readonly plies: Spread;
  /** The share of the games that nobody won and that were played again, from 0 to 1. */
  readonly replayed: number;
}

/** The result of a run. It is plain JSON, and but for the times, the same games always give the same one. */
export interface Report {
  readonly kind: 'arena-report';
  readonly version: 1;
  /** `'hourglass'` or `'yote'`. */
  readonly game: string;
  /** The value of each rule option, and `position` where the start is not the usual one. */
  readonly rules: Readonly<Record<string, OptionValue>>;
  readonly seed: number;
  /** Games played, by all pairings together. */
  readonly games: number;
  /** Those that have played. */
  readonly pairings: readonly Pairing[];
  /** Strongest first. Empty until every pairing has played. */
  readonly ratings: readonly Rating[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<ArenaGame['reason'], number>>;
  /** The length of the games in plies, openings included. */
  readonly plies: Spread;
  /** The share of the points that went to the side that starts, from 0 to 1. */
  readonly starterShare: number;
  /** The share of the games that nobody won. An older report lacks it, and the two errors. */
  readonly drawnShare?: number;
  /** Half the width of the 95% interval of `starterShare`, worked out over pairs of games. */
  readonly starterError?: number;
  /** The same for `drawnShare`. */
  readonly drawnError?: number;
  /** The first 20 forfeits. */
  readonly faults: readonly (Fault & { readonly index: number })[];
  readonly sprt: Sprt | null;
  /** For each player whose moves were timed. Absent from a report that is older than this field. */
  readonly times?: readonly PlayerTime[];
  /** Only for a run of whole matches. Its pairings then count matches, not games. */
  readonly matches?: MatchSummary;
  /** Reasons not to trust the figures. */
  readonly warnings: readonly RuleWarning[];
}

/** Signs that a run's figures say little. */
interface Signs {
  readonly pairings: readonly Pairing[];
  readonly times: readonly PlayerTime[];
  readonly fewestPairs: number;
  // The rest are shares, from 0 to 1.
  readonly repeated: number;
  /** Pairs whose games were both won by the same side. */
  readonly split: number;
  readonly forfeited: number;
}

/** Below this, a score is too far from a bell curve for the error and LOS to hold. */
const ENOUGH_PAIRS = 15;

/** One player had far more time than another if it took this many times as long, and this much longer. */
const UNEVEN = { ratio: 2, ms: 5 };

export function warningsOf(
  plan: Plan,
  { pairings, times, fewestPairs, repeated, split, forfeited }: Signs,
): RuleWarning[] {
  const unit = plan.matches ? 'matches' : 'games';
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const checks = [
    [
      fewestPairs < ENOUGH_PAIRS,
      'few-games',
      `With under ${2 * ENOUGH_PAIRS} ${unit} a pairing, the error and LOS claim more than they know.`,
    ],
    [
      repeated > 0.25,
      'repeated-games',
      `${percent(repeated)} of the games repeat an earlier one, so the error is understated. Use longer openings.`,
    ],
    [
      split >= 0.9,
      'decided-openings',
      `In ${percent(split)} of the pairs the same side won both games: the opening decides, not the players.`,
    ],
    [
      forfeited >= 0.05,
      'forfeits',
      `${percent(forfeited)} of the games were forfeited, so this measures faults too.`,
    ],
    [
      plan.games % 2 === 1,
      'odd-games',
      `The number of ${unit} is odd, so the last is not played from both sides.`,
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
    // Under a time control, all had the same.
    ...(plan.marginMs === undefined ? unevenTime(times) : []),
  ];
}

function narrowInterval({ a, b, pairs }: Pairing): RuleWarning[] {
  const ends = widerInterval(pairs)?.map((end) =>
    Number.isFinite(end) ? Math.round(end) : end > 0 ? '∞' : '-∞',
  );
  if (!ends) return [];
  const message = `The error of ${a} against ${b} is too narrow, since nearly all pairs scored alike. The exact 95% interval runs from ${ends[0]} to ${ends[1]}.`;
  return [{ code: 'narrow-interval', message }];
}

function unevenTime(times: readonly PlayerTime[]): RuleWarning[] {
  const [slow, ...others] = [...times].sort((a, b) => b.meanMs - a.meanMs);
  const quick = others.pop();
  if (!quick || slow.meanMs < Math.max(UNEVEN.ratio * quick.meanMs, quick.meanMs + UNEVEN.ms)) return [];
  const message = `${slow.player} took ${formatMs(slow.meanMs)} a move, and ${quick.player} ${formatMs(quick.meanMs)}. Use --clock or --move-time to give them the same time.`;
  return [{ code: 'uneven-time', message }];
}
