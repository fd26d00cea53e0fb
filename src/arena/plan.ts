// Which games a run consists of. Each follows from the plan and its own index alone, so they can be played in
// any order, on any number of threads or machines.

import type { GameDefinition } from '../core/definition';
import { fail } from '../core/errors';
import { checkOptions, SEED } from '../core/options';
import { mix } from '../core/random';
import { sprt, type SprtOptions } from './statistics';

export interface Plan {
  readonly players: readonly string[];
  readonly rules: object;
  readonly games: number;
  readonly seed: number;
  readonly openingPlies: number;
  readonly sprt: SprtOptions | null;
}

export interface Fixture {
  /** An index into `pairingsOf`. */
  readonly pairing: number;
  /** The games of a round share an opening. Each pairing plays it twice, `a` as Red first. */
  readonly round: number;
  readonly red: string;
  readonly blue: string;
  readonly seed: number;
}

const MAX_PLAYERS = 64;

/** Not a random one, so that the same command always means the same run. */
export const DEFAULT_SEED = 1;

export const PLAN_OPTIONS = {
  rules: {},
  games: { range: [1, 100_000_000], default: 100 },
  seed: SEED,
  openingPlies: { range: [0, 100], default: 4 },
  sprt: {},
} as const;

export function createPlan(
  definition: GameDefinition,
  players: readonly string[],
  options: Partial<Omit<Plan, 'players'>>,
): Plan {
  checkOptions(options, PLAN_OPTIONS);
  const {
    rules = {},
    games = PLAN_OPTIONS.games.default,
    seed = DEFAULT_SEED,
    openingPlies = PLAN_OPTIONS.openingPlies.default,
    sprt: test = null,
  } = options;
  if (players.length < 2 || players.length > MAX_PLAYERS) {
    fail('bad-option', `An arena takes from 2 to ${MAX_PLAYERS} players, not ${players.length}.`);
  }
  if (definition.outcome(definition.createGame(rules))) {
    fail('bad-position', 'Bad position: the game is already over.');
  }
  if (test && players.length > 2) fail('bad-option', 'SPRT compares two players, no more.');
  if (test) sprt({ ...test, pairs: [0, 0, 0, 0, 0] });
  return { players, rules, games, seed, openingPlies, sprt: test };
}

export function pairingsOf({ players }: Plan): (readonly [a: string, b: string])[] {
  return players.flatMap((a, index) => players.slice(index + 1).map((b) => [a, b] as const));
}

export function countGames(plan: Plan): number {
  return plan.games * pairingsOf(plan).length;
}

/** Pairings take turns, so a run that stops early has treated them alike. */
export function fixtureAt(plan: Plan, index: number): Fixture {
  const pairings = pairingsOf(plan);
  const pairing = index % pairings.length;
  const game = Math.floor(index / pairings.length);
  const [a, b] = pairings[pairing];
  const [red, blue] = game % 2 === 0 ? [a, b] : [b, a];
  return { pairing, round: Math.floor(game / 2), red, blue, seed: mix(mix(plan.seed, -1), index) };
}
