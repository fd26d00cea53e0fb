// Supervises external players, so that one that crashes or hangs cannot harm the run or outlive the CLI.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { type Allowance, lostOnTime, type PlayerContext, type TimedPlayer, within } from '../../arena/player';
import type { AnyGame, Move } from '../../core/game';

/** A player with optional lifecycle hooks, such as one that runs in another process. */
export interface ManagedPlayer {
  readonly play: TimedPlayer;
  /** Starts the player. Rejects if it cannot play at all, for example because its file is missing. */
  prepare?(): Promise<void>;
  /** Called before each game. Restarts the player if it was stopped after a failure. */
  newGame?(): Promise<void>;
  close?(): Promise<void>;
}

/** The limits and resources that the flags give to players. */
export interface Limits {
  /** How long a move may take, on top of any allotted time, before the player counts as hung. */
  readonly timeoutMs: number;
  /**
   * A UGI engine's limit per move: `time:MS`, `depth:N` or `nodes:N`. Empty if only a time control applies.
   */
  readonly ugiLimit: string;
  /** The piece count of the endgame tables that searching players use. */
  readonly endgames?: number;
}

/** Returns a failure that we report on a player's behalf. It is no `Error`, whose stack would show only our own code. */
export function playerError(message: string, stack?: string): object {
  return { message, stack };
}

/** Returns the message for a player that did not answer in time. */
export function tooSlow(ms: number): string {
  return `Timed out: no answer within ${ms} ms.`;
}

/** A connection to one running process of an external player. */
export interface Session {
  /** Resolves once the process is ready to play. */
  greet(): Promise<unknown>;
  newGame?(): Promise<unknown>;
  move(game: AnyGame, context: PlayerContext, allowance?: Allowance): Promise<Move | string>;
  end(): Promise<unknown>;
}

/** The minimum time allowed for starting up, however short the timeout for a move is. */
const START_MS = 5000;

/** Wraps sessions as a player with timeouts. Any failure ends the session, and the next game starts a new one. */
export function supervise(start: () => Session, timeoutMs: number): ManagedPlayer {
  let session: Session | undefined;
  let isClosed = false;
  const startMs = Math.max(START_MS, timeoutMs);

  async function end(): Promise<void> {
    const ended = session;
    session = undefined;
    await ended?.end();
  }

  async function watch<T>(ms: number, work: Promise<T>, timeoutMessage = tooSlow(ms)): Promise<T> {
    try {
      return await within(ms, work, timeoutMessage);
    } catch (error) {
      await end();
      throw error;
    }
  }

  async function running(): Promise<Session> {
    if (session) return session;
    if (isClosed) throw playerError('The run has ended.');
    const started = start();
    session = started;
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
    async prepare() {
      await running();
    },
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

/** Lets a session await messages from its process. */
interface Inbox<T> {
  /** Resolves to the next message for which `isWanted` returns true. Other messages are dropped. */
  next(isWanted?: (message: T) => boolean): Promise<T>;
  deliver(message: T): void;
  /** Rejects the pending call to `next`, and all later calls. */
  fail(error: unknown): void;
}

export function createInbox<T>(): Inbox<T> {
  let waiter:
    { isWanted(message: T): boolean; resolve(message: T): void; reject(error: unknown): void } | undefined;
  let failure: { readonly error: unknown } | undefined;
  return {
    next: (isWanted = () => true) =>
      new Promise((resolve, reject) => {
        if (failure) reject(failure.error);
        else waiter = { isWanted, resolve, reject };
      }),
    deliver: (message) => waiter?.isWanted(message) && waiter.resolve(message),
    fail(error) {
      failure ??= { error };
      waiter?.reject(failure.error);
    },
  };
}

interface Watched {
  readonly child: ChildProcess;
  /** Resolves to the exit code, or to the name of the signal that ended the process. */
  readonly exited: Promise<number | string | null>;
  /** Kills the process and its descendants. */
  kill(): void;
}

/** The exit codes with which a shell reports that a command is not executable, or not found. */
export const CANNOT_RUN: readonly unknown[] = [126, 127];

const HAS_GROUPS = process.platform !== 'win32';

const WATCHER_PIPE = 4;
function spawnInGroup(
  command: string | readonly string[],
  stdio: readonly ('pipe' | 'ignore' | number)[],
): ChildProcess {
  const script = `(read _ <&${WATCHER_PIPE}; kill -9 0) >/dev/null 2>&1 3<&- & exec "$@" ${WATCHER_PIPE}<&-`;
  const argv = typeof command === 'string' ? ['sh', '-c', command] : command;
  return spawn('sh', ['-c', script, 'sh', ...argv], { detached: true, stdio: [...stdio, 'pipe'] });
}

/**
 * Runs a shell command, or a program with its arguments, in its own process group. A watcher in that group blocks on a
 * pipe from the CLI. When the CLI ends, even by SIGKILL, the pipe closes and the watcher kills the group. Windows has
 * no process groups, so it gets no watcher.
 */
export function spawnWatched(
  command: string | readonly string[],
  stdio: readonly ('pipe' | 'ignore' | number)[],
): Watched {
  let child: ChildProcess;
  if (HAS_GROUPS) child = spawnInGroup(command, stdio);
  else if (typeof command === 'string') child = spawn(command, { shell: true, stdio: [...stdio] });
  else child = spawn(command[0], command.slice(1), { stdio: [...stdio] });
  // Ignore failed writes to a dead process, because its exit status gives a better error message.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  return {
    child,
    exited: new Promise((resolve) => {
      child.on('exit', (code, signal) => resolve(code ?? signal));
      child.on('error', () => resolve(CANNOT_RUN[0] as number));
    }),
    kill() {
      // Once the process has exited, its ID may belong to another program.
      if (child.pid && child.exitCode === null && child.signalCode === null) {
        // Kill the group directly, because the watcher cannot act if the player has suspended the whole group.
        if (HAS_GROUPS) process.kill(-child.pid, 'SIGKILL');
        else spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      }
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    },
  };
}
