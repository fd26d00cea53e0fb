// Keeps two commands from writing one file. The lock is a folder beside it, which its holder touches every second.

import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { fail, isObject } from '../../core/errors';
import { failOn } from './errors';

export interface Lock {
  /** Throws if another command has taken the lock, as it may while this one is suspended. */
  check(): void;
  /** Whether another command has it now. */
  isLost(): boolean;
  release(): Promise<void>;
}

const TOUCH_MS = 1000;

/** A lock that has not been touched for this long was left by a command that was killed. */
const STALE_MS = 4000;

const POLL_MS = 50;

/** `target` is the file's real path, and `path` what the user called it. */
export async function takeLock(target: string, path: string): Promise<Lock> {
  // Loading it installs signal handlers, which would keep Ctrl-C from ending a command that only computes.
  const { default: lockfile } = await import('proper-lockfile');
  const lockfilePath = `${target}.hourglass-jump-lock`;
  const inUse = (): never => fail('bad-option', `${path} is being written by another command.`);
  const stat = (): ReturnType<typeof statSync> => statSync(lockfilePath, { throwIfNoEntry: false });
  const identity = (): string => [stat()?.ino, stat()?.birthtimeMs].join();
  const options = {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    update: TOUCH_MS,
    onCompromised: () => undefined,
  };
  let firstSeen: number | undefined;
  for (const begun = Date.now(); ; await setTimeout(POLL_MS)) {
    const release = await lockfile
      .lock(target, options)
      .catch((error: unknown) =>
        isObject(error) && error.code === 'ELOCKED' ? null : failOn('write', path, error),
      );
    if (release) {
      const ours = identity();
      const isHeld = (): boolean => identity() === ours;
      return {
        isLost: () => stat() !== undefined && !isHeld(),
        check: () => void (isHeld() || inUse()),
        release: async () => void (isHeld() && (await release().catch(() => undefined))),
      };
    }
    const touchedAt = Number(stat()?.mtimeMs);
    firstSeen ??= touchedAt;
    // The holder has shown that it is alive, or has finished what this command was started beside.
    if (touchedAt !== firstSeen || Date.now() - begun > 2 * STALE_MS) inUse();
  }
}
