// `runArena`: validates its options and plays a whole run in the current thread.

import { atPlace, fail, isObject, quote } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { checkCallback, checkOptions, SWITCH } from '../core/options';
import { checkSignal, createAborter, reasonOf, throwIfAborted } from '../core/runtime';
import type { GameRecord } from '../record/record';
import { type Book, bookPosition, createBook, MAX_BOOK } from './book';
import { type ArenaGame, recordOf } from './game';
import { countSeries, createPlan, lengthOf, openingAt, PLAN_OPTIONS } from './plan';
import { playSeries } from './play';
import { type Clock, lostOnTime, type Player, type TimedPlayer, within } from './player';
import type { Report } from './report';
import type { SprtOptions } from './statistics';
import { createTally } from './tally';

/** The options of {@link runArena}. */
export interface ArenaOptions<G extends AnyGame = AnyGame, P extends string = string, O = object> {
  /** The bots, keyed by name. Two play a duel, and more play a round robin. The last player is rated 0. */
  readonly players: Readonly<Record<string, Player<G>>>;
  /** The rules to play under: the options of `createGame`, or a preset. */
  readonly rules?: O;
  /**
   * The number of games per pairing. Default: two per opening if `openings` is an array, and otherwise 100, or as many
   * as `sprt` needs.
   */
  readonly games?: number;
  /** Plays this many whole matches per pairing instead of `games`, using the match options in `rules`. */
  readonly matches?: number;
  /** Plays only the first player against each of the others, instead of a round robin. Default `false`. */
  readonly gauntlet?: boolean;
  /**
   * Positions or records to start from, used in order, or `'unbalanced'` for random openings that leave one side ahead.
   * By default, games start with random openings that leave the sides even.
   */
  readonly openings?: readonly (string | GameRecord<G, P>)[] | 'unbalanced';
  /** Each player's clock for a game. By default there is no time limit. */
  readonly clock?: Clock;
  /** A fixed time per move, in milliseconds. It cannot be combined with `clock`. */
  readonly moveTimeMs?: number;
  /** How many milliseconds a player may exceed its time by before it loses. Default 50. */
  readonly marginMs?: number;
  /** The random seed for the openings and for the seeds passed to the players. Default 1. */
  readonly seed?: number;
  /**
   * The number of random plies played before the players take over. A few more may be added to finish an exchange of
   * captures. Default 4, or 0 if `openings` is given.
   */
  readonly openingPlies?: number;
  /** Stops a duel as soon as this sequential test reaches a verdict. A player's error stops it with no verdict. */
  readonly sprt?: SprtOptions;
  /** Counts a game that is forfeited by an error, such as a throw or an illegal move, as an ordinary loss. Default `false`. */
  readonly recover?: boolean;
  /** Aborting rejects the run with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called after each game, with the game and its record. If it returns a promise, the run waits for it. */
  readonly onGame?: (game: ArenaGame & { readonly record: GameRecord<G, P> }) => unknown;
}

/** How often the run yields to the event loop. Synchronous players would otherwise block timers and the signal. */
const YIELD_EVERY_MS = 50;

/** The same as TypeScript's `NoInfer`, which versions before 5.4 lack. */
type NotInferred<T> = [T][T extends unknown ? 0 : never];

/**
 * Plays bots against each other and resolves to a report of the results. Each opening is played twice, with the colours
 * swapped. A player that throws, plays an illegal move or runs out of time forfeits that game. Unless `recover`
 * is set, a throw or an illegal move also gives the report a warning with the code `bot-error`.
 *
 * The games run in the current thread. To use several threads, resume a run or stop a player that hangs, use the CLI's
 * `arena` command.
 *
 * @param definition - The game to play: `hourglass` or `yote`.
 * @param options - The players, and the settings of the run.
 * @throws `bad-option` or `bad-position`, by rejecting the promise
 * @example
 * const report = await runArena(hourglass, {
 *   players: { mine, hard: (game, { seed }) => chooseMove(game, { level: 'hard', seed }) },
 *   games: 200,
 * });
 * console.log(formatReport(report));
 */
export async function runArena<G extends AnyGame, P extends string, O extends object>(
  definition: GameDefinition<G, P, O>,
  options: ArenaOptions<NotInferred<G>, NotInferred<P>, NotInferred<O>>,
): Promise<Report> {
  checkOptions(options, {
    players: {},
    ...PLAN_OPTIONS,
    matches: PLAN_OPTIONS.games,
    openings: {},
    recover: SWITCH,
    signal: {},
    onGame: {},
  });
  const { players, openings, recover, signal = createAborter().signal, onGame, ...rest } = options;
  if (!isObject(players)) {
    fail('bad-option', `players must be an object of functions, not ${quote(players)}.`);
  }
  for (const name of Object.keys(players)) checkCallback(`The player ${quote(name)}`, players[name] ?? null);
  checkCallback('onGame', onGame);
  checkSignal(signal);
  const unbalanced = openings === 'unbalanced';
  const book = openings === undefined || unbalanced ? undefined : readBook(definition, rest.rules, openings);
  const plan = createPlan(definition, Object.keys(players), { ...rest, ...lengthOf(rest, book), unbalanced });
  const timedPlayers = Object.fromEntries(plan.players.map((name) => [name, timed(players[name])]));
  const tally = createTally(definition, plan, recover);
  let yieldedAt = Date.now();
  for (let index = 0; index < countSeries(plan) && !tally.shouldStop(); index++) {
    throwIfAborted(signal);
    const series = await unlessAborted(
      signal,
      playSeries({ definition, plan, players: timedPlayers, signal }, index, openingAt(plan, book, index)),
    );
    tally.add(series);
    for (const game of series) await onGame?.({ ...game, record: recordOf(definition, plan, game) });
    if (Date.now() - yieldedAt < YIELD_EVERY_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    yieldedAt = Date.now();
  }
  return tally.report();
}

function readBook<G extends AnyGame>(
  definition: GameDefinition<G>,
  rules: object | undefined,
  openings: readonly (string | GameRecord<G>)[],
): Book {
  if (!Array.isArray(openings) || openings.length === 0 || openings.length > MAX_BOOK) {
    fail(
      'bad-option',
      `openings must be "unbalanced", or an array of 1 to ${MAX_BOOK} positions or records.`,
    );
  }
  const defaultStart = definition.createGame(rules);
  return createBook(
    Array.from(openings, (opening, index) =>
      atPlace(`Opening ${index + 1}`, () => bookPosition(definition, defaultStart, opening)),
    ),
  );
}

/** Wraps a player so that the arena stops waiting for it once its time is up. */
function timed<G extends AnyGame>(player: Player<G>): TimedPlayer<G> {
  return (game, context, allowance) => {
    const answer = player(game, context);
    return allowance ? within(allowance.limitMs, Promise.resolve(answer), lostOnTime(allowance)) : answer;
  };
}

function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(reasonOf(signal));
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
