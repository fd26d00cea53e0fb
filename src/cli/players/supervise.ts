// Keeps an outside player, which may crash or hang, from harming the run.

import { isEngineError } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import type { Move } from '../../core/move';
import { tooSlow, type Contestant } from './contestant';

/** One life of a thread or a process. */
export interface Session {
  greet(): Promise<unknown>;
  newGame?(): Promise<unknown>;
  move(game: AnyGame, seed: number): Promise<Move | string>;
  end(): Promise<unknown>;
}

/** Starting may take this long even when moves must be quick. */
const START_MS = 5000;

/** After any fault the session is ended, and the next move starts a fresh one. */
export function supervise(start: () => Session, timeoutMs: number): Contestant {
  let session: Session | undefined;
  let isNewGame = true;
  const startMs = Math.max(START_MS, timeoutMs);

  async function close(): Promise<void> {
    const ended = session;
    session = undefined;
    await ended?.end();
  }

  async function within<T>(ms: number, work: Promise<T>): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await Promise.race([
        work,
        new Promise<never>((_, reject) => (timer = setTimeout(() => reject(tooSlow(ms)), ms))),
      ]);
    } catch (error) {
      await close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function running(): Promise<Session> {
    if (session) return session;
    const started = (session = start());
    await within(startMs, started.greet());
    return started;
  }

  return {
    async play(game, { seed }) {
      const current = await running();
      if (isNewGame && current.newGame) await within(startMs, current.newGame());
      isNewGame = false;
      return within(timeoutMs, current.move(game, seed));
    },
    async prepare() {
      // Any other fault is the player's, and will cost it its games.
      await running().catch((error: unknown) => (isEngineError(error) ? Promise.reject(error) : null));
    },
    newGame: () => (isNewGame = true),
    close,
  };
}

/** Where a session waits for what its thread or process says. */
export interface Inbox<T> {
  /** The next message that `isWanted`. Others are dropped. */
  next(isWanted?: (message: T) => boolean): Promise<T>;
  deliver(message: T): void;
  /** Rejects this wait and every later one. */
  fail(error: unknown): void;
}

export function createInbox<T>(): Inbox<T> {
  let waiter:
    { isWanted(message: T): boolean; resolve(message: T): void; reject(error: unknown): void } | undefined;
  let failure: { readonly error: unknown } | undefined;
  return {
    next: (isWanted = () => true) =>
      new Promise((resolve, reject) =>
        failure ? reject(failure.error) : (waiter = { isWanted, resolve, reject }),
      ),
    deliver: (message) => waiter?.isWanted(message) && waiter.resolve(message),
    fail(error) {
      failure ??= { error };
      waiter?.reject(failure.error);
    },
  };
}
