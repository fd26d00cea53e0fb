import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { Bout } from '../../arena/game';
import { EngineError } from '../../core/errors';
import { startThread } from '../threads';
import type { Delivery, GameThreadJob, Order } from './game-thread';

export interface Pool {
  /** Settles once every thread has started its players. */
  readonly started: Promise<unknown>;
  play(index: number): Promise<Bout>;
  /** Rejects the games that are still to come, and ends the threads with their players. */
  close(reason?: unknown): Promise<void>;
}

/** In place of an index, for the wait until all are ready. */
const START = -1;

/** Games that a thread holds at once, so that it need not wait for us between them. */
const BACKLOG = 3;

/** A thread in the middle of a search does not hear that it should close. */
const CLOSE_MS = 500;

/** `onBout` hears of each bout the moment it ends. */
export function createPool(job: GameThreadJob, size: number, onBout: (bout: Bout) => void): Pool {
  const loads = new Map<Worker, number>();
  const queue: number[] = [];
  let readyThreads = 0;
  const waiting = new Map<number, { resolve(bout: Bout): void; reject(reason: unknown): void }>();
  let failure: { readonly reason: unknown } | undefined;

  function waitFor(key: number): Promise<Bout> {
    const coming = new Promise<Bout>((resolve, reject) => waiting.set(key, { resolve, reject }));
    // Bouts are awaited in order, so a later one may fail before anyone listens.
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
        onBout(delivery);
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
      const bout = waitFor(index);
      queue.push(index);
      if (failure) abandon(failure.reason);
      else dealOut();
      return bout;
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
