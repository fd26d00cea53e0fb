// The threads that play the games of a run, and what each of them does.

import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { MessagePort, Worker } from 'node:worker_threads';
import type { Series } from '../../arena/game';
import type { Plan } from '../../arena/plan';
import { type ArenaSetup, playSeries } from '../../arena/play';
import { EngineError, isEngineError, type Refusal, refuse } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import { ENGINES } from '../../games/index';
import { startThread } from '../command';
import { playerNamed, prepare } from '../players/named';
import type { Limits } from '../players/supervise';
import type { Setup } from '../setup';

export interface Pool {
  /** Settles once every thread has started its players. */
  readonly started: Promise<unknown>;
  play(index: number): Promise<Series>;
  /** Rejects the games that are still to come, and ends the threads with their players. */
  close(reason?: unknown): Promise<void>;
}

/** The wait for every thread to be ready is kept with the waits for games, under this index. */
const START = -1;

/** Games that a thread holds at once, so that it need not wait for us between them. */
const BACKLOG = 3;

/** How long a thread has to close before it is ended. One that is searching reads no messages. */
const CLOSE_MS = 500;

/** `onSeries` hears of each series the moment it ends. */
export function createPool(job: GameThreadJob, size: number, onSeries: (series: Series) => void): Pool {
  const loads = new Map<Worker, number>();
  const queue: number[] = [];
  let readyThreads = 0;
  const waiting = new Map<number, { resolve(series: Series): void; reject(reason: unknown): void }>();
  let failure: { readonly reason: unknown } | undefined;

  function waitFor(key: number): Promise<Series> {
    const coming = new Promise<Series>((resolve, reject) => waiting.set(key, { resolve, reject }));
    // Series are awaited in order, so a later one may fail before anyone listens.
    coming.catch(() => undefined);
    return coming;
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
    thread.on('message', (delivery: Delivery) => {
      try {
        if (delivery === 'ready') return void (++readyThreads === size && waiting.get(START)?.resolve([]));
        if ('code' in delivery) throw new EngineError(delivery.code, delivery.message);
        onSeries(delivery);
        waiting.get(delivery[0].index)?.resolve(delivery);
        waiting.delete(delivery[0].index);
        loads.set(thread, (loads.get(thread) ?? 1) - 1);
        dealOut();
      } catch (error) {
        abandon(error);
      }
    });
  }

  function dealOut(): void {
    while (queue.length > 0) {
      const [thread, load] = [...loads].reduce((least, each) => (each[1] < least[1] ? each : least));
      if (load >= BACKLOG) return;
      loads.set(thread, load + 1);
      thread.postMessage(queue.shift() as Order);
    }
  }

  while (loads.size < size) addThread();
  return {
    started: waitFor(START),
    play(index) {
      const series = waitFor(index);
      queue.push(index);
      if (failure) abandon(failure.reason);
      else dealOut();
      return series;
    },
    async close(reason) {
      abandon(reason);
      const closing = [...loads.keys()].map(async (thread) => {
        thread.postMessage('close' satisfies Order);
        await Promise.race([once(thread, 'exit'), setTimeout(CLOSE_MS, null, { ref: false })]);
        void thread.terminate();
      });
      await Promise.allSettled(closing);
    },
  };
}

export interface GameThreadJob {
  readonly setup: Setup;
  readonly plan: Plan;
  readonly book: readonly string[];
  /** What was typed for each of the plan's players. Their names differ from it where one is there twice. */
  readonly typed: readonly string[];
  readonly limits: Limits;
}

/** What a thread is sent: the index of a series to play, or `close`. */
export type Order = number | 'close';

/** What a thread sends: that its players have started, a finished series, or why it cannot play. */
type Delivery = 'ready' | Series | Refusal;

export function serveGames({ setup, plan, book, typed, limits }: GameThreadJob, port: MessagePort): void {
  const managed = typed.map((name) => playerNamed(name, setup, limits));
  const arena: ArenaSetup<AnyGame> = {
    definition: ENGINES[setup.game].definition,
    plan,
    book,
    players: Object.fromEntries(plan.players.map((name, index) => [name, managed[index].play])),
    signal: new AbortController().signal,
    ready: (name) => managed[plan.players.indexOf(name)].newGame?.(),
  };
  let isClosing = false;
  let work = Promise.resolve();

  function deliver(make: () => Promise<Delivery>): void {
    work = work.then(async () => {
      const delivery = isClosing || (await make().catch(refusalOf));
      // A game that was cut short by closing is no forfeit.
      if (!isClosing) port.postMessage(delivery);
    });
  }

  deliver(async () => {
    for (const [index, player] of managed.entries()) await prepare(typed[index], player);
    return 'ready';
  });
  port.on('message', async (order: Order) => {
    if (order !== 'close') return deliver(() => playSeries(arena, order));
    isClosing = true;
    await Promise.all(managed.map((player) => player.close?.()));
    process.exit();
  });
}

function refusalOf(error: unknown): Refusal {
  if (!isEngineError(error)) throw error;
  return refuse(error.code, error.message);
}
