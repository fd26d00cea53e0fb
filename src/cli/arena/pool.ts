import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import type { ArenaGame } from '../../arena/play';
import { EngineError } from '../../core/errors';
import { startThread } from '../threads';
import type { Delivery, GameThreadJob, Order } from './game-thread';

export interface Pool {
  play(index: number): Promise<ArenaGame>;
  /** Rejects the games that are still to come, and ends the threads with their players. */
  close(reason?: unknown): Promise<void>;
}

/** Games that a thread holds at once, so that it need not wait for us between them. */
const BACKLOG = 3;

/** A thread in the middle of a search does not hear that it should close. */
const CLOSE_MS = 500;

/** Threads are started as they are needed. `onGame` hears of each game the moment it ends. */
export function createPool(job: GameThreadJob, size: number, onGame: (game: ArenaGame) => void): Pool {
  const loads = new Map<Worker, number>();
  const queue: number[] = [];
  const waiting = new Map<number, { resolve(game: ArenaGame): void; reject(reason: unknown): void }>();
  let failure: { readonly reason: unknown } | undefined;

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
        if ('code' in delivery) throw new EngineError(delivery.code, delivery.message);
        onGame(delivery);
        waiting.get(delivery.index)?.resolve(delivery);
        waiting.delete(delivery.index);
        loads.set(thread, (loads.get(thread) ?? 1) - 1);
        dealOut();
      } catch (error) {
        abandon(error);
      }
    });
  }

  function dealOut(): void {
    while (queue.length > 0) {
      if (loads.size < size) addThread();
      const [thread, load] = [...loads].reduce((least, each) => (each[1] < least[1] ? each : least));
      if (load >= BACKLOG) return;
      loads.set(thread, load + 1);
      thread.postMessage(queue.shift() as Order);
    }
  }

  return {
    play(index) {
      const game = new Promise<ArenaGame>((resolve, reject) => waiting.set(index, { resolve, reject }));
      // Games are awaited in order, so a later one may fail before anyone listens.
      game.catch(() => undefined);
      queue.push(index);
      if (failure) abandon(failure.reason);
      else dealOut();
      return game;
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
