import type { RuleWarning } from '../core/game';
import type { Plan } from './plan';

/** Signs that a run's figures say little. All but the first are shares, from 0 to 1. */
export interface Signs {
  readonly fewestPairs: number;
  readonly repeated: number;
  /** Pairs whose games were both won by the same side. */
  readonly split: number;
  readonly forfeited: number;
}

/** Below this, a score is too far from a bell curve for the error and LOS to hold. */
const ENOUGH_PAIRS = 15;

export function doubts(plan: Plan, { fewestPairs, repeated, split, forfeited }: Signs): RuleWarning[] {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const checks = [
    [
      fewestPairs < ENOUGH_PAIRS,
      'few-games',
      `With under ${2 * ENOUGH_PAIRS} games a pairing, the error and LOS claim more than they know.`,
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
    [plan.games % 2 === 1, 'odd-games', 'The number of games is odd, so the last has no return game.'],
  ] as const;
  return checks.filter(([applies]) => applies).map(([, code, message]) => ({ code, message }));
}
