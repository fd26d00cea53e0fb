// The pool of worker threads that play a run's games, and the code that runs in each thread. The unit of work
// is a series: a single game, or all the games of one match.

import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Series } from '../../arena/game';
import type { Plan } from '../../arena/plan';
import { type ArenaSetup, playSeries } from '../../arena/play';
import { EngineError, isEngineError, type Refusal, refuse } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import { ENGINES } from '../engines';
import { startThread } from '../command';
import { playerNamed, prepare } from '../players/named';
import type { Limits } from '../players/supervise';
import type { Setup } from '../setup';

/** The worker threads that play the games of an arena run. */
export interface Pool {
  /** Settles once every thread has started its players. */
  readonly started: Promise<unknown>;
  play(index: number): Promise<Series>;
  /** Rejects all unfinished games, and ends the threads and their players. */
  close(reason?: unknown): Promise<void>;
}

/** The key in `waiting` of the pool's `started` promise. The other keys are series indexes. */
const START = -1;

/** How many batches are queued on a thread at once, so that it never waits for the main thread between them. */
const BACKLOG = 3;

/**
 * A message between threads costs as much as a tenth of a quick game, so quick series are sent in batches that take
 * about this long. Slower series go one at a time, which keeps the threads evenly loaded and saves each as it ends.
 */
const BATCH_MS = 5;
const MAX_BATCH = 32;

/** How long a thread has to close before it is terminated. A thread cannot read messages while it searches. */
const CLOSE_MS = 500;

/**
 * Starts `size` threads.
 *
 * @param openingAt - Returns the book's position for a series. The book stays on this thread, because it can be large.
 * @param onSeries - Called as soon as each series ends, in any order.
 */
export function createPool(
  job: GameThreadJob,
  size: number,
  openingAt: (index: number) => string | undefined,
  onSeries: (series: Series) => void,
): Pool {
  /** How many unfinished batches each thread has been sent. */
  const loads = new Map<Worker, number>();
  const queue: number[] = [];
  let readyThreads = 0;
  let batchSize = 1;
  const waiting = new Map<number, { resolve(series: Series): void; reject(reason: unknown): void }>();
  let failure: { readonly reason: unknown } | undefined;

  function waitFor(key: number): Promise<Series> {
    const promise = new Promise<Series>((resolve, reject) => waiting.set(key, { resolve, reject }));
    // Series are awaited in order, so a later one may reject before it has a handler.
    promise.catch(() => undefined);
    return promise;
  }

  function abandon(reason: unknown): void {
    failure ??= { reason };
    queue.length = 0;
    for (const { reject } of waiting.values()) reject(failure.reason);
  }

  function addThread(): void {
    const thread = startThread({ role: 'games', ...job });
    loads.set(thread, 0);
    thread.on('error', abandon);
    thread.on('exit', () => loads.delete(thread));
    thread.on('message', (reply: ThreadReply) => {
      try {
        if (reply === 'ready') {
          readyThreads++;
          if (readyThreads === size) waiting.get(START)?.resolve([]);
          return;
        }
        if ('code' in reply) throw new EngineError(reply.code, reply.message);
        for (const series of reply.batch) {
          onSeries(series);
          waiting.get(series[0].index)?.resolve(series);
          waiting.delete(series[0].index);
        }
        batchSize = reply.ms < BATCH_MS ? Math.min(MAX_BATCH, batchSize + 1) : Math.ceil(batchSize / 2);
        loads.set(thread, (loads.get(thread) ?? 1) - 1);
        dispatch();
      } catch (error) {
        abandon(error);
      }
    });
  }

  function dispatch(): void {
    while (queue.length > 0) {
      const [thread, load] = [...loads].reduce((least, each) => (each[1] < least[1] ? each : least));
      // A thread that still has work can wait for a full batch.
      if (load >= BACKLOG || (load > 0 && queue.length < batchSize)) return;
      loads.set(thread, load + 1);
      const orders = queue.splice(0, batchSize).map((index) => ({ index, opening: openingAt(index) }));
      thread.postMessage(orders satisfies ThreadRequest);
    }
  }

  while (loads.size < size) addThread();
  return {
    started: waitFor(START),
    play(index) {
      const series = waitFor(index);
      queue.push(index);
      if (failure) abandon(failure.reason);
      else dispatch();
      return series;
    },
    async close(reason) {
      abandon(reason);
      const closing = [...loads.keys()].map(async (thread) => {
        thread.postMessage('close' satisfies ThreadRequest);
        await Promise.race([once(thread, 'exit'), setTimeout(CLOSE_MS, null, { ref: false })]);
        void thread.terminate();
      });
      await Promise.allSettled(closing);
    },
  };
}

/** What a worker thread needs to play any game of the run. */
export interface GameThreadJob {
  readonly setup: Setup;
  readonly plan: Plan;
  /** Each player as typed on the command line. `plan.players` differs by numbering any duplicates. */
  readonly playerArgs: readonly string[];
  readonly limits: Limits;
}

/** A message to a thread: a batch of series to play, or `close`. */
type ThreadRequest = readonly { readonly index: number; readonly opening: string | undefined }[] | 'close';

/** A message from a thread: its players are ready, a batch has finished, or an error prevents play. */
type ThreadReply = 'ready' | { readonly batch: readonly Series[]; readonly ms: number } | Refusal;

/** The entry point of a game thread. */
export function serveGames({ setup, plan, playerArgs, limits }: GameThreadJob, port: MessagePort): void {
  const managedPlayers = playerArgs.map((name) => playerNamed(name, setup, limits));
  const arena: ArenaSetup<AnyGame> = {
    definition: ENGINES[setup.game].definition,
    plan,
    players: Object.fromEntries(plan.players.map((name, index) => [name, managedPlayers[index].play])),
    signal: new AbortController().signal,
    ready: (name) => managedPlayers[plan.players.indexOf(name)].newGame?.(),
  };
  let isClosing = false;
  let work = Promise.resolve();

  /** Runs `make` after all earlier work, and posts its reply to the main thread. Does nothing once closing starts. */
  function enqueueReply(make: () => Promise<ThreadReply>): void {
    work = work.then(async () => {
      const reply = isClosing || (await make().catch(refusalOf));
      // Drop a game that was interrupted by closing, so that it is not recorded as a forfeit.
      if (!isClosing) port.postMessage(reply);
    });
  }

  enqueueReply(async () => {
    for (const [index, player] of managedPlayers.entries()) await prepare(playerArgs[index], player);
    return 'ready';
  });

  async function playBatch(orders: Exclude<ThreadRequest, 'close'>): Promise<ThreadReply> {
    const begun = performance.now();
    const batch: Series[] = [];
    for (const { index, opening } of orders) {
      if (!isClosing) batch.push(await playSeries(arena, index, opening));
    }
    return { batch, ms: performance.now() - begun };
  }

  port.on('message', async (request: ThreadRequest) => {
    if (request !== 'close') return enqueueReply(() => playBatch(request));
    isClosing = true;
    await Promise.all(managedPlayers.map((player) => player.close?.()));
    process.exit();
  });
}

function refusalOf(error: unknown): Refusal {
  if (!isEngineError(error)) throw error;
  return refuse(error.code, error.message);
}
