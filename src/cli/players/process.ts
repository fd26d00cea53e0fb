// An outside player's process, which must not outlive the command.

import { spawn, spawnSync, type ChildProcess } from 'node:child_process';

export interface Watched {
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
