// Keeps an outage from deciding a match. Each process has a name and a heartbeat, and its connections are named
// after it. Nothing is done at start-up: a room gets its time back just before its next event, in the same write.
// So a kill at any moment leaves each room whole.

import { randomUUID } from 'node:crypto';
import type { Room, RoomEvent } from 'hourglass-jump/referee';
import type { Database } from './database';
import { SIDES } from './games';
import { lastBeat, saveBeat, type Entry } from './store';

const BEAT_MS = 500;

/** A delay of more than this is given back to the players. */
export const LATE_MS = 1500;

/** A process whose last heartbeat is older than this is taken for dead. */
const SILENT_MS = 5000;

/**
 * How long a dead process's players have to find a live one, with their clocks stopped. After many failed dials,
 * Firefox holds the next one back for up to a minute.
 */
const RECONNECT_MS = 70_000;

export interface Self {
  id: string;
  startedAt: number;
  beatAt: number;
  /** The events that have arrived and are not yet stored, the oldest first. */
  readonly pending: Set<{ readonly now: number }>;
}

/** A process that was held up for so long that it seemed dead carries on under a new name, as after a restart. */
export async function startHeartbeat(db: Database, onRestart: () => void): Promise<Self> {
  const self: Self = { id: '', startedAt: 0, beatAt: 0, pending: new Set() };
  async function beat(): Promise<void> {
    const now = Date.now();
    const isNew = now - self.beatAt > SILENT_MS;
    const id = isNew ? randomUUID() : self.id;
    // A heartbeat says that all that arrived before it is stored, so no other process times out a move that is on its way.
    const [oldest] = self.pending;
    await saveBeat(db, id, oldest?.now ?? now);
    Object.assign(self, { id, beatAt: now, startedAt: isNew ? now : self.startedAt });
    if (isNew) onRestart();
    setTimeout(beat, BEAT_MS);
  }
  await beat();
  return self;
}

export const newConnection = (self: Self, tab: number): string => `${self.id}:${randomUUID()}:${tab}`;

export const tabOf = (connection: string): number => Number(connection.split(':')[2]);

export const serverOf = (connection: string): string => connection.split(':')[0];

/** The events that must come before any other, if a process that this room relies on has fallen silent. */
export async function outageEvents(
  db: Database,
  self: Self,
  { room, wakeAt, savedBy }: Entry,
  now: number,
): Promise<RoomEvent[]> {
  const heardFrom = async (server: string): Promise<number> =>
    server === self.id && now - self.beatAt <= LATE_MS ? now : lastBeat(db, server);
  let downSince = await heardFrom(savedBy);
  const leaves: RoomEvent[] = [];
  for (const side of SIDES) {
    const { connection } = room.seats[side];
    if (connection === null) continue;
    const beatAt = await heardFrom(serverOf(connection));
    downSince = Math.min(downSince, beatAt);
    const isGone =
      wakeAt === null ? now - beatAt > SILENT_MS : now - Math.max(beatAt, self.startedAt) > RECONNECT_MS;
    if (isGone) leaves.push({ type: 'leave', side, connection });
  }
  // A clock that ran out after the last heartbeat may have run out on a process that has just died.
  const isInDoubt = wakeAt !== null && downSince < wakeAt && wakeAt <= now;
  const isDown = now - downSince > LATE_MS || downSince < Math.min(now, self.startedAt);
  return isInDoubt || isDown ? [{ type: 'resume', downSince }, ...leaves] : leaves;
}

/** Whether a player's process has fallen silent, so that the clocks are stopped until they are back. */
export async function isWaitingFor(db: Database, self: Self, { seats }: Room, now: number): Promise<boolean> {
  for (const { connection } of Object.values(seats)) {
    const server = connection === null ? self.id : serverOf(connection);
    if (server !== self.id && now - (await lastBeat(db, server)) > LATE_MS) return true;
  }
  return false;
}
