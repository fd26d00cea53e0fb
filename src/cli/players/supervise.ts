// Keeps an outside player, which may crash or hang, from harming the run or outliving the command.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { type Allowance, lostOnTime, type PlayerContext, type TimedPlayer, within } from '../../arena/player';
import type { AnyGame, Move } from '../../core/game';

/** A player that may need starting and stopping, as one in another process does. */
export interface ManagedPlayer {
  readonly play: TimedPlayer;
  /** Rejects if it could never play, as when its file is missing. */
  prepare?(): Promise<void>;
  /** Starts it again too, if it was ended after a fault. */
  newGame?(): Promise<void>;
  close?(): Promise<void>;
}

/** What players are given, and held to. */
export interface Limits {
  /** For one move, beyond any time that it was given. A player that takes longer has hung. */
  readonly timeoutMs: number;
  /**
   * What a UGI engine is given for each move, as `time:MS`, `depth:N` or `nodes:N`. Empty under a time control
   * alone.
   */
  readonly ugiLimit: string;
  /** The pieces in the endgame tables of the searching players. */
  readonly endgames?: number;
}

export function tooSlow(ms: number): string {
  return `Timed out: no answer within ${ms} ms.`;
}

/** An outside player's process, from its start until it ends or is ended. */
export interface Session {
  greet(): Promise<unknown>;
  newGame?(): Promise<unknown>;
  move(game: AnyGame, context: PlayerContext, allowance?: Allowance): Promise<Move | string>;
  end(): Promise<unknown>;
}

/** Starting may take this long even when moves must be quick. */
const START_MS = 5000;

/** After any fault the session is ended, and the next game starts a fresh one. */
export function supervise(start: () => Session, timeoutMs: number): ManagedPlayer {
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
interface Inbox<T> {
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

interface Watched {
  readonly child: ChildProcess;
  /** Its exit code, or the signal that ended it. */
  readonly exited: Promise<number | string | null>;
  /** Ends it, and whatever it has started. */
  kill(): void;
}

/** How a shell says that a command cannot be run, or is not there. */
export const CANNOT_RUN: readonly unknown[] = [126, 127];

const HAS_GROUPS = process.platform !== 'win32';

const WATCHER_PIPE = 4;

/**
 * Runs a shell command, or a program with its arguments, in a process group of its own. Beside it a watcher waits on
 * a pipe from us. However we end, even by a kill that we never see, the pipe closes and the watcher kills the group.
 */
export function spawnWatched(
  command: string | readonly string[],
  stdio: readonly ('pipe' | 'ignore' | number)[],
): Watched {
  const script = `(read _ <&${WATCHER_PIPE}; kill -9 0) >/dev/null 2>&1 3<&- & exec "$@" ${WATCHER_PIPE}<&-`;
  const child = HAS_GROUPS
    ? spawn('sh', ['-c', script, 'sh', ...(typeof command === 'string' ? ['sh', '-c', command] : command)], {
        detached: true,
        stdio: [...stdio, 'pipe'],
      })
    : typeof command === 'string'
      ? spawn(command, { shell: true, stdio: [...stdio] })
      : spawn(command[0], command.slice(1), { stdio: [...stdio] });
  // A write to a process that has died fails. Its exit says more.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  return {
    child,
    exited: new Promise((resolve) => {
      child.on('exit', (code, signal) => resolve(code ?? signal));
      child.on('error', () => resolve(CANNOT_RUN[0] as number));
    }),
    kill() {
      if (!HAS_GROUPS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      // The watcher cannot act if the player has stopped the whole group.
      else if (child.pid && child.exitCode === null && child.signalCode === null) {
        process.kill(-child.pid, 'SIGKILL');
      }
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    },
  };
}
