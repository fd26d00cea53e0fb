// The one way in which the command writes a file: under a lock, into a draft that then takes its place.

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
import { fail, isObject, messageOf } from '../../core/errors';
import { type Args, textFlag } from '../command';
import { failOn, writing } from './read';

/** A file that this command alone is writing. */
export interface OutputFile {
  readonly path: string;
  /** Adds to a new version, which nobody sees until `commit`. */
  write(text: string): void;
  /** Puts the new version in the old one's place, all at once. */
  commit(): void;
  /** Adds to the file itself. */
  append(text: string): void;
}

/** Locks a file for writing. Nothing is made or changed until it is written to. */
export type Claim = (path: string) => Promise<OutputFile>;

/** Lets `work` claim files other than `inputs`. However it ends, what it did not commit is thrown away. */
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
      return file;
    });
  } finally {
    await Promise.all(opened.map((file) => file.close()));
  }
}

interface OpenFile extends OutputFile {
  close(): Promise<void>;
}

/** The same for every link to a file, and for every spelling of its path. */
function identityOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false, bigint: true });
  return stats ? `${stats.dev}:${stats.ino}` : realPathOf(path);
}

/** Follows symbolic links, also to a file that is not there yet. */
function realPathOf(path: string): string {
  const folder = realpathSync.native(dirname(path));
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? realPathOf(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
}

async function openFile(path: string, taken: string[]): Promise<OpenFile> {
  const [identity, target] = writing(path, () => [identityOf(path), realPathOf(path)]);
  if (taken.includes(identity)) fail('bad-option', `${path} is named twice, and would be written over.`);
  taken.push(identity);
  if (existsSync(target)) writing(path, () => accessSync(target, constants.W_OK));
  const lock = await takeLock(target, path);
  const draft = `${target}.hourglass-jump-draft`;
  const handles: { draft?: number; target?: number } = {};
  let isFinished = false;

  function closeHandles(): void {
    for (const handle of Object.values(handles)) closeSync(handle);
    delete handles.draft;
    delete handles.target;
  }

  /** The draft may also be one that a killed command left. */
  function discard(): void {
    closeHandles();
    if (!isFinished && !lock.isLost()) rmSync(draft, { force: true });
  }

  const whileLocked = (work: () => void): void => {
    lock.check();
    writing(path, work);
  };
  writing(path, discard);
  const forget = (await import('signal-exit')).onExit(discard);
  return {
    path,
    write: (text) => whileLocked(() => writeFileSync((handles.draft ??= openSync(draft, 'wx')), text)),
    append: (text) => whileLocked(() => writeFileSync((handles.target ??= openSync(target, 'a')), text)),
    commit: () =>
      whileLocked(() => {
        handles.draft ??= openSync(draft, 'wx');
        if (existsSync(target)) fchmodSync(handles.draft, statSync(target).mode);
        fsyncSync(handles.draft);
        closeHandles();
        isFinished = true;
        moveInto(draft, target, path);
        isFinished = false;
      }),
    async close() {
      forget();
      discard();
      await lock.release();
    },
  };
}

/** On Windows, a virus scanner or an indexer often holds a new file for a moment. */
const RETRY_AFTER_MS = [20, 100, 400, 1500];

function moveInto(draft: string, target: string, path: string): void {
  for (const waitMs of [...RETRY_AFTER_MS, 0]) {
    try {
      return renameSync(draft, target);
    } catch (error) {
      if (!waitMs) {
        fail('bad-option', `Cannot write ${path}: ${messageOf(error)}. The output is kept in ${draft}.`);
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, waitMs);
    }
  }
}

/** A pipe or a device, such as `/dev/stdout`, has no old version to keep. */
function openDevice(path: string): OpenFile {
  const handle = writing(path, () => openSync(path, 'a'));
  const write = (text: string): void => writing(path, () => writeFileSync(handle, text));
  return { path, write, append: write, commit: () => undefined, close: async () => closeSync(handle) };
}

/** Replaces a file's whole text. */
export function saveText(file: OutputFile, text: string): void {
  file.write(text);
  file.commit();
}

/** The file that a flag names, if it is given. */
export async function claimFlag(args: Args, name: string, claim: Claim): Promise<OutputFile | undefined> {
  const path = textFlag(args, name);
  return path === undefined ? undefined : claim(path);
}

interface Lock {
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

/**
 * Keeps two commands from writing one file. The lock is a folder beside it, which its holder touches every second.
 * `target` is the file's real path, and `path` what the user called it.
 */
async function takeLock(target: string, path: string): Promise<Lock> {
  // Loading it installs signal handlers, which would keep Ctrl-C from ending a command that only computes.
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
      // While the folder is open, no other can be given its number.
      const handle = writing(path, () => openSync(lockfilePath, 'r'));
      const isHeld = (): boolean => stat()?.ino === fstatSync(handle).ino;
      return {
        isLost: () => stat() !== undefined && !isHeld(),
        check: () => void (isHeld() || inUse()),
        async release() {
          const wasHeld = isHeld();
          closeSync(handle);
          if (wasHeld) await release().catch(() => undefined);
        },
      };
    }
    const touchedAt = Number(stat()?.mtimeMs);
    firstSeen ??= touchedAt;
    // The holder has shown that it is alive, or has finished what this command was started beside.
    if (touchedAt !== firstSeen || Date.now() - begun > 2 * STALE_MS) inUse();
  }
}
