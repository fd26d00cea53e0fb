// A file for each room. Any database will do in its place.

import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BySide } from 'hourglass-jump';
import { restoreRoom, type Room } from 'hourglass-jump/referee';

export interface Entry {
  readonly id: string;
  /** The hash of each seat's token, so that a leaked store gives no seat away. */
  readonly locks: BySide<string>;
  readonly openedAt: number;
  readonly room: Room;
}

/** It is on the disk before it takes the old file's place, so a crash leaves the old or the new. */
async function write(path: string, value: unknown): Promise<void> {
  await writeFile(`${path}.draft`, JSON.stringify(value), { flush: true });
  await rename(`${path}.draft`, path);
}

export const save = (folder: string, entry: Entry): Promise<void> =>
  write(join(folder, `${entry.id}.json`), entry);

export const remove = (folder: string, id: string): Promise<void> =>
  rm(join(folder, `${id}.json`), { force: true });

export async function loadAll(folder: string): Promise<Entry[]> {
  await mkdir(folder, { recursive: true });
  const entries: Entry[] = [];
  for (const name of (await readdir(folder)).filter((name) => name.endsWith('.json'))) {
    try {
      const { id, locks, openedAt, room } = JSON.parse(await readFile(join(folder, name), 'utf8')) as Entry;
      const result = restoreRoom(room);
      if (!result.ok) throw new Error(result.message);
      entries.push({ id, locks: { red: locks.red, blue: locks.blue }, openedAt, room: result.room });
    } catch (error) {
      console.error(`Skipping ${name}: ${String(error)}`);
    }
  }
  return entries;
}

/** The last heartbeat tells the next start when the outage began. */
export const beat = (folder: string): Promise<void> => write(join(folder, 'heartbeat'), Date.now());

export const lastBeat = (folder: string): Promise<number> =>
  readFile(join(folder, 'heartbeat'), 'utf8').then(
    (text) => Number(text) || 0,
    () => 0,
  );
