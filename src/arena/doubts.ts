import type { RuleWarning } from '../core/game';
import type { Plan } from './plan';
import type { Pairing, PlayerTime } from './report';
import { widerInterval } from './statistics';
import { formatMs } from './table';

/** Signs that a run's figures say little. */
export interface Signs {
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

export function doubts(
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
