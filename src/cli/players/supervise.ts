// Keeps an outside player, which may crash or hang, from harming the run.

import { type Allowance, lostOnTime } from '../../arena/clocks';
import { type PlayerContext, within } from '../../arena/player';
import type { AnyGame, Move } from '../../core/game';
import { type Contestant, tooSlow } from './contestant';

/** One life of a process. */
export interface Session {
  greet(): Promise<unknown>;
  newGame?(): Promise<unknown>;
  move(game: AnyGame, context: PlayerContext, allowance?: Allowance): Promise<Move | string>;
  end(): Promise<unknown>;
}

/** Starting may take this long even when moves must be quick. */
const START_MS = 5000;

/** After any fault the session is ended, and the next game starts a fresh one. */
export function supervise(start: () => Session, timeoutMs: number): Contestant {
  let session: Session | undefined;
  let isClosed = false;
  const startMs = Math.max(START_MS, timeoutMs);

  async function end(): Promise<void> {
    const ended = session;
    session = undefined;
    await ended?.end();
  }

  async function watch<T>(ms: number, work: Promise<T>, complaint = tooSlow(ms)): Promise<T> {
    try {
      return await within(ms, work, complaint);
    } catch (error) {
      await end();
      throw error;
    }
  }

  async function running(): Promise<Session> {
    if (session) return session;
    if (isClosed) throw new Error('The run has ended.');
    const started = (session = start());
    await watch(startMs, started.greet());
    return started;
  }

  return {
    async play(game, context, allowance) {
      const answer = (session ?? (await running())).move(game, context, allowance);
      const hungMs = (allowance?.clock.leftMs ?? 0) + timeoutMs;
      return allowance && allowance.limitMs < hungMs
        ? watch(allowance.limitMs, answer, lostOnTime(allowance))
        : watch(hungMs, answer);
    },
    prepare: async () => void (await running()),
    async newGame() {
      const current = await running();
      if (current.newGame) await watch(startMs, current.newGame());
    },
    close() {
      isClosed = true;
      return end();
    },
  };
}

/** Where a session waits for what its process says. */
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
