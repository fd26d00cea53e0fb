// The schedule of an arena run. A run is a numbered list of series, and a series is a single game or one whole match.
// Each series is derived from the plan and its index alone, so they can be played in any order, on any number of
// threads or machines.

import { fail } from '../core/errors';
import type { GameDefinition } from '../core/game';
import { checkOption, checkOptions, SEED, SWITCH } from '../core/options';
import { mix } from '../core/random';
import { createMatch } from '../match/match';
import type { Book } from './book';
import { type Clock, DEFAULT_MARGIN_MS, type TimeControl } from './player';
import { sprt, type SprtOptions } from './statistics';

/** The settings of a run. Optional fields are omitted at their defaults, so that older results files still match. */
export interface Plan extends TimeControl {
  readonly players: readonly string[];
  readonly rules: object;
  /** The number of games per pairing, or the number of matches if `matches` is set. */
  readonly games: number;
  readonly seed: number;
  readonly openingPlies: number;
  readonly sprt: SprtOptions | null;
  readonly matches?: true;
  readonly gauntlet?: true;
  readonly unbalanced?: true;
  /** A fingerprint of the user's opening book. */
  readonly book?: string;
}

/** One scheduled game or match. */
export interface Fixture {
  /** The index of the two players' pairing. `pairingAt` returns their names. */
  readonly pairing: number;
  /** All games in a round share an opening. Each pairing plays it twice, first with player `a` as Red. */
  readonly round: number;
  readonly red: string;
  readonly blue: string;
  readonly seed: number;
}

const MAX_PLAYERS = 64;

/** The default seed is fixed, so that repeating a command repeats the run. */
export const DEFAULT_SEED = 1;

/** The most games or matches per pairing. */
const MAX_RUN = 100_000_000;

const DAY_MS = 86_400_000;

/** The specs of the fields of the `clock` option. */
export const CLOCK_OPTIONS = { baseMs: { range: [1, DAY_MS] }, incrementMs: { range: [0, DAY_MS] } } as const;

/** The plan options that `runArena` accepts under the same names. */
export const PLAN_OPTIONS = {
  rules: {},
  games: { range: [1, MAX_RUN], default: 100 },
  seed: SEED,
  openingPlies: { range: [0, 100], default: 4 },
  sprt: {},
  clock: {},
  moveTimeMs: { range: [1, DAY_MS] },
  marginMs: { range: [0, DAY_MS] },
  gauntlet: SWITCH,
} as const;

interface PlanOptions extends Partial<
  Omit<Plan, 'players' | 'clock' | 'matches' | 'gauntlet' | 'unbalanced'>
> {
  readonly clock?: Clock;
  readonly matches?: boolean;
  readonly gauntlet?: boolean;
  readonly unbalanced?: boolean;
}

/** Validates the options, fills in the defaults and returns the plan. */
export function createPlan(
  definition: GameDefinition,
  players: readonly string[],
  options: PlanOptions,
): Plan {
  checkOptions(options, { ...PLAN_OPTIONS, matches: SWITCH, unbalanced: SWITCH, book: {} });
  const {
    rules = {},
    games = PLAN_OPTIONS.games.default,
    seed = DEFAULT_SEED,
    unbalanced,
    book,
    openingPlies = unbalanced || book ? 0 : PLAN_OPTIONS.openingPlies.default,
    sprt: test = null,
  } = options;
  if (players.length < 2 || players.length > MAX_PLAYERS) {
    fail('bad-option', `An arena takes from 2 to ${MAX_PLAYERS} players, not ${players.length}.`);
  }
  const start = definition.createGame(rules);
  if (definition.outcome(start)) fail('bad-position', 'Bad position: the game is already over.');
  if (test && players.length > 2) fail('bad-option', 'SPRT needs exactly two players.');
  // Run the test on no results, only to validate its settings.
  if (test) sprt({ ...test, pairs: [0, 0, 0, 0, 0] });
  if (unbalanced && openingPlies > 0) {
    fail(
      'bad-option',
      'Opening plies cannot be set with unbalanced openings, which choose their own length.',
    );
  }
  if (book && ['position', 'starter'].some((key) => rules[key as keyof object] !== undefined)) {
    fail(
      'bad-option',
      'The rules cannot set a position or a starter when openings are given, because each opening sets its own.',
    );
  }
  if (options.matches) {
    // The match is discarded. Creating it validates the match options before any game is played.
    createMatch(definition, { ...rules, ...(book && { position: definition.formatPosition(start) }) });
  }
  return {
    players,
    rules,
    games,
    seed,
    openingPlies,
    sprt: test,
    ...readTimeControl(options),
    ...(options.matches && { matches: true }),
    ...(options.gauntlet && { gauntlet: true }),
    ...(unbalanced && { unbalanced: true }),
    ...(book && { book }),
  };
}

/**
 * Returns the plan options that set the length of a run. By default, a book is played once, with two games per opening.
 * Without a book, an SPRT runs until it has a verdict.
 */
export function lengthOf(
  { games, matches, sprt }: Pick<PlanOptions, 'games' | 'sprt'> & { readonly matches?: number },
  book: Book | undefined,
): Pick<PlanOptions, 'games' | 'book'> & { readonly matches: boolean } {
  if (games && matches) fail('bad-option', 'Give a number of games or of matches, not both.');
  const withoutBook = sprt ? MAX_RUN : undefined;
  return {
    games: games ?? matches ?? (book ? 2 * book.size : withoutBook),
    matches: !!matches,
    book: book?.fingerprint,
  };
}

function readTimeControl({ clock, moveTimeMs, marginMs }: PlanOptions): TimeControl {
  const margin = { marginMs: marginMs ?? DEFAULT_MARGIN_MS };
  if (clock === undefined) {
    if (moveTimeMs) return { moveTimeMs, ...margin };
    return marginMs === undefined
      ? {}
      : fail('bad-option', 'A margin needs a time control. Set a clock or a time per move.');
  }
  if (moveTimeMs) fail('bad-option', 'Give a clock or a time per move, not both.');
  checkOptions(clock, CLOCK_OPTIONS);
  checkOption('baseMs', clock.baseMs, CLOCK_OPTIONS.baseMs);
  return { clock: { baseMs: clock.baseMs, incrementMs: clock.incrementMs ?? 0 }, ...margin };
}

/** Returns how many pairs of players meet: one against each of the rest in a gauntlet, or else all pairs. */
export function countPairings({ players: { length }, gauntlet }: Plan): number {
  return gauntlet ? length - 1 : (length * (length - 1)) / 2;
}

/** Returns a pairing's players. The first player's pairings come first, so a gauntlet is a prefix of a round robin. */
export function pairingAt({ players }: Plan, pairing: number): readonly [a: string, b: string] {
  let first = 0;
  let left = pairing;
  while (left >= players.length - 1 - first) {
    left -= players.length - 1 - first;
    first++;
  }
  return [players[first], players[first + 1 + left]];
}

/** Returns the number of series in the whole run. In a run of matches, each match counts once. */
export function countSeries(plan: Plan): number {
  return plan.games * countPairings(plan);
}

/** Returns the series scheduled at `index`. Pairings are interleaved, so a run that stops early covers them evenly. */
export function fixtureAt(plan: Plan, index: number): Fixture {
  const pairing = index % countPairings(plan);
  const game = Math.floor(index / countPairings(plan));
  const [a, b] = pairingAt(plan, pairing);
  const [red, blue] = game % 2 === 0 ? [a, b] : [b, a];
  return { pairing, round: Math.floor(game / 2), red, blue, seed: mix(mix(plan.seed, -1), index) };
}

/** Returns the position from the book at which the series at `index` starts. */
export function openingAt(plan: Plan, book: Book | undefined, index: number): string | undefined {
  return book?.positionAt(fixtureAt(plan, index).round % book.size);
}
