// Writes the CLI's output files. A file is locked, written to a temporary file, and then replaced atomically.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { fail, isObject, messageOf } from '../../core/errors';
import { type Args, textFlag } from '../command';
import { harmless, noteOutputFile } from '../output';
import { failOn, writing } from './read';

/** A file that this process has locked for writing. */
export interface OutputFile {
  readonly path: string;
  /** Appends to the temporary file. The target is unchanged until `commit`. */
  write(text: string): void;
  /** Atomically replaces the target with the temporary file. */
  commit(): void;
  /** Appends directly to the target. */
  append(text: string): void;
}

/** Locks a file for writing. The file is not created or changed until it is written to. */
export type Claim = (path: string) => Promise<OutputFile>;

/**
 * Runs `work` with a function that claims output files, refusing any file that is also in `inputs`. Afterwards, even on
 * an error, it discards uncommitted output and releases the locks.
 */
export async function withFiles<T>(
  inputs: readonly string[],
  work: (claim: Claim) => Promise<T>,
): Promise<T> {
  const taken = inputs.filter((path) => existsSync(path)).map(identityOf);
  const opened: OpenFile[] = [];
  try {
    return await work(async (path) => {
      if (path === '') fail('bad-option', 'The name of a file cannot be empty.');
      const stats = writing(path, () => statSync(path, { throwIfNoEntry: false }));
      if (stats?.isDirectory()) fail('bad-option', `Cannot write ${path}: it is a folder.`);
      const file = stats && !stats.isFile() ? openDevice(path) : await openFile(path, taken);
      opened.push(file);
      noteOutputFile();
      return file;
    });
  } finally {
    await Promise.all(opened.map((file) => file.close()));
  }
}

interface OpenFile extends OutputFile {
  close(): Promise<void>;
}

/** Returns a key that is the same for every link to a file and every spelling of its path. */
function identityOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats ? `${stats.dev}:${stats.ino}` : realPathOf(path);
}

/** Resolves symbolic links, including a link whose target does not exist yet. */
function realPathOf(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

async function openFile(path: string, taken: string[]): Promise<OpenFile> {
  const [identity, target] = writing(path, () => [identityOf(path), realPathOf(path)]);
  if (taken.includes(identity)) {
    fail(
      'bad-option',
      `${path} is named twice, and would be overwritten. Use a different file for each output.`,
    );
  }
  taken.push(identity);
  if (existsSync(target)) writing(path, () => accessSync(target, constants.W_OK));
  const lock = await takeLock(target, path);
  const tempPath = `${target}.hourglass-jump-draft`;
  const handles: { temp?: number; target?: number } = {};
  let isFinished = false;

  function closeHandles(): void {
    for (const handle of Object.values(handles)) closeSync(handle);
    delete handles.temp;
    delete handles.target;
  }

  /** Removes the temporary file, which may also be a leftover from a killed process. */
  function discard(): void {
    closeHandles();
    if (!isFinished && !lock.isLost()) rmSync(tempPath, { force: true });
  }

  const whileLocked = (work: () => void): void => {
    lock.check();
    writing(path, work);
  };
  writing(path, discard);
  const forget = (await import('signal-exit')).onExit(discard);

  function openTemp(): number {
    handles.temp ??= openSync(tempPath, 'wx');
    return handles.temp;
  }

  function openTarget(): number {
    handles.target ??= openSync(target, 'a');
    return handles.target;
  }

  return {
    path,
    write: (text) => whileLocked(() => writeFileSync(openTemp(), text)),
    append: (text) => whileLocked(() => writeFileSync(openTarget(), text)),
    commit: () =>
      whileLocked(() => {
        const handle = openTemp();
        if (existsSync(target)) fchmodSync(handle, statSync(target).mode);
        fsyncSync(handle);
        closeHandles();
        // If the rename fails, this stays set, so that the finished output is not discarded.
        isFinished = true;
        moveInto(tempPath, target, path);
        isFinished = false;
      }),
    async close() {
      forget();
      discard();
      await lock.release();
    },
  };
}

/** The delays between attempts to rename. On Windows, a virus scanner or indexer often locks a new file briefly. */
const RETRY_AFTER_MS = [20, 100, 400, 1500];

function moveInto(tempPath: string, target: string, path: string): void {
  for (const waitMs of [...RETRY_AFTER_MS, 0]) {
    try {
      return renameSync(tempPath, target);
    } catch (error) {
      if (!waitMs) {
        fail('bad-option', `Cannot write ${path}: ${messageOf(error)}. The output is kept in ${tempPath}.`);
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** Opens a pipe or a device, such as `/dev/stdout`. It has no contents to protect, so it is written directly. */
function openDevice(path: string): OpenFile {
  const handle = writing(path, () => openSync(path, 'a'));
  const device = { isTTY: isatty(handle) };
  const write = (text: string): void => writing(path, () => writeFileSync(handle, harmless(text, device)));
  return { path, write, append: write, commit: () => undefined, close: async () => closeSync(handle) };
}

/** Replaces a file's whole text. */
export function saveText(file: OutputFile, text: string): void {
  file.write(text);
  file.commit();
}

/** Claims the file named by a flag, or returns `undefined` if the flag is absent. */
export async function claimFlag(args: Args, name: string, claim: Claim): Promise<OutputFile | undefined> {
  const path = textFlag(args, name);
  return path === undefined ? undefined : claim(path);
}

interface Lock {
  /** Throws if another process has taken over the lock, which can happen while this process is suspended. */
  check(): void;
  /** Whether another process now holds the lock. */
  isLost(): boolean;
  release(): Promise<void>;
}

const TOUCH_MS = 1000;

/** A lock that has not been touched for this long is assumed to belong to a killed process. */
const STALE_MS = 4000;

const POLL_MS = 50;

/**
 * Prevents two processes from writing the same file. The lock is a folder next to the file, which its holder touches
 * every second. `target` is the file's real path, and `path` is the name that the user gave, for error messages.
 */
async function takeLock(target: string, path: string): Promise<Lock> {
  // Imported lazily, because it installs signal handlers that would stop Ctrl-C from interrupting a long computation.
  const { default: lockfile } = await import('proper-lockfile');
  const lockfilePath = `${target}.hourglass-jump-lock`;
  const inUse = (): never => fail('bad-option', `${path} is being written by another command.`);
  const stat = (): ReturnType<typeof statSync> => statSync(lockfilePath, { throwIfNoEntry: false });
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
      // Holding the descriptor open prevents the inode number from being reused.
      const handle = writing(path, () => openSync(lockfilePath, 'r'));
      const isHeld = (): boolean => stat()?.ino === fstatSync(handle).ino;
      return {
        isLost: () => stat() !== undefined && !isHeld(),
        check() {
          if (!isHeld()) inUse();
        },
        async release() {
          const wasHeld = isHeld();
          closeSync(handle);
          if (wasHeld) await release().catch(() => undefined);
        },
      };
    }
    const touchedAt = Number(stat()?.mtimeMs);
    firstSeen ??= touchedAt;
    // If the lock was touched or removed while we waited, its holder was alive, so two commands overlapped.
    if (touchedAt !== firstSeen || Date.now() - begun > 2 * STALE_MS) inUse();
  }
}
