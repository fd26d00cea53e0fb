import type { GameDefinition } from '../core/definition';
import { fail, isObject, quote } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkCallback, checkOptions } from '../core/options';
import type { GameRecord } from '../record/record';
import { countGames, createPlan, PLAN_OPTIONS } from './plan';
import { playGame, recordOf, type ArenaGame, type Player } from './play';
import type { Report } from './report';
import type { SprtOptions } from './statistics';
import { createTally } from './tally';

/** The options of {@link runArena}. */
export interface ArenaOptions<G extends AnyGame = AnyGame, P extends string = string, O = object> {
  /** By name. Two make a duel, and more a round robin. Ratings are measured from the last. */
  readonly players: Readonly<Record<string, Player<G>>>;
  /** The options of `createGame`, or a preset. */
  readonly rules?: O;
  /** For each pairing. Default 100. */
  readonly games?: number;
  /** Settles the openings and the players' seeds. Default 1. */
  readonly seed?: number;
  /** Random moves before the players take over, and a few more to finish an exchange. Default 4. */
  readonly openingPlies?: number;
  /** Stops a duel as soon as this test has its verdict. */
  readonly sprt?: SprtOptions;
  /** Aborting rejects the run with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Told of each game as it ends. A promise that it returns is awaited. */
  readonly onGame?: (game: ArenaGame & { readonly record: GameRecord<G, P> }) => unknown;
}

/** The run yields this often, or players that never wait would keep timers and the signal from firing. */
const YIELD_EVERY_MS = 50;

/**
 * Plays bots against each other in this thread, each opening from both sides. A player that throws or plays
 * an illegal move forfeits that game. Threads, resuming and ending a hung player belong to the command.
 *
 * @throws `bad-option` or `bad-position`, as a rejection
 * @example
 * const report = await runArena(hourglass, {
 *   players: { mine, hard: (game, { seed }) => chooseMove(game, { level: 'hard', seed }) },
 *   games: 200,
 * });
 * console.log(formatReport(report));
 */
export async function runArena<G extends AnyGame, P extends string, O extends object>(
  definition: GameDefinition<G, P, O>,
  options: ArenaOptions<NoInfer<G>, NoInfer<P>, NoInfer<O>>,
): Promise<Report> {
  checkOptions(options, { players: {}, ...PLAN_OPTIONS, signal: {}, onGame: {} });
  const { players, signal = new AbortController().signal, onGame, ...rest } = options;
  if (!isObject(players)) {
    fail('bad-option', `players must be an object of functions, not ${quote(players)}.`);
  }
  for (const name of Object.keys(players)) checkCallback(`The player ${quote(name)}`, players[name] ?? null);
  checkCallback('onGame', onGame);
  if (typeof signal?.aborted !== 'boolean') {
    fail('bad-option', `signal must be an AbortSignal, not ${quote(signal)}.`);
  }
  const plan = createPlan(definition, Object.keys(players), rest);
  const tally = createTally(definition, plan);
  let yieldedAt = Date.now();
  for (let index = 0; index < countGames(plan) && !tally.isDecided(); index++) {
    signal.throwIfAborted();
    const game = await unlessAborted(signal, playGame(definition, plan, index, players, signal));
    tally.add(game);
    await onGame?.({ ...game, record: recordOf(definition, plan, game) });
    if (Date.now() - yieldedAt < YIELD_EVERY_MS) continue;
    // eslint-disable-next-line no-restricted-globals -- it only lets other tasks run, and changes no result
    await new Promise((resolve) => setTimeout(resolve));
    yieldedAt = Date.now();
  }
  return tally.report();
}

function unlessAborted<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
