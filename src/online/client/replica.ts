// The online client's copy of the room, which the referee's messages keep up to date.

import { attempt } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import type { Side } from '../../core/sides';
import { MAX_GAMES, nextGame, playMatch, restoreMatch } from '../../match/match';
import type { AnyStateMessage, UpdateMessage } from '../referee/messages';

/** The room as the referee last described it. */
export interface RoomSnapshot extends Omit<AnyStateMessage, 'side'> {
  /** Absent for a spectator. */
  readonly side?: Side;
  /** When the last message was applied, on the client's clock. The snapshot's durations count from this time. */
  readonly receivedAt: number;
}

export interface Replica {
  /** `null` until the first `state` message. */
  readonly room: RoomSnapshot | null;
  /** Whether the snapshot may be missing something. While this is set, the client asks for the whole state. */
  readonly needsResync: boolean;
  /** When the current socket was dialled. A snapshot from before then came through an earlier socket. */
  readonly dialledAt: number;
}

export const EMPTY_REPLICA: Replica = { room: null, needsResync: false, dialledAt: 0 };

/** We assume that a message arrives at most this long after a message that was sent later. */
const MAX_REORDER_MS = 2500;

export function requestResync(replica: Replica): Replica {
  return { ...replica, needsResync: true };
}

/** Whether a `state` that arrives now is certainly newer than the snapshot, whatever its revision. */
export function isOutdated({ room, needsResync, dialledAt }: Replica, now: number): boolean {
  return !room || room.receivedAt <= dialledAt || (needsResync && now - room.receivedAt > MAX_REORDER_MS);
}

/** Applies a `state` message. Returns the same replica if the message is stale, and `null` if it is for another game. */
export function applyState(
  definition: GameDefinition,
  replica: Replica,
  state: AnyStateMessage,
  now: number,
): Replica | null {
  // A lower revision usually means a delayed message. If it cannot be that, the server was restored from a backup.
  if (replica.room && state.revision < replica.room.revision && !isOutdated(replica, now)) return replica;
  const restored = restoreMatch(definition, state.match);
  if (!restored.ok) return null;
  const room = { ...state, match: restored.match, receivedAt: now };
  return { ...replica, room, needsResync: false };
}

/** Applies an `update` message. A duplicate is ignored, and an update that does not fit asks for a resync. */
export function applyUpdate(
  definition: GameDefinition,
  replica: Replica,
  update: UpdateMessage,
  now: number,
): Replica {
  const { room } = replica;
  if (room && update.revision <= room.revision && now - room.receivedAt <= MAX_REORDER_MS) return replica;
  const next = room && nextSnapshot(definition, room, update, now);
  return next ? { ...replica, room: next } : requestResync(replica);
}

/** Asks for a resync if a pong shows that the room differs from the snapshot. */
export function applyPong(replica: Replica, pong: RoomVersion): Replica {
  return replica.room && isVersion(replica.room, pong) ? replica : requestResync(replica);
}

/** Notes that a new socket is being dialled. The room may change in any way before that socket delivers a `state`. */
export function applyDial(replica: Replica, now: number): Replica {
  return { ...replica, needsResync: true, dialledAt: now };
}

/** Identifies one version of a room. The revision alone is not enough, because a rollback reuses revisions. */
type RoomVersion = Pick<AnyStateMessage, 'revision' | 'time'>;

function isVersion(room: RoomSnapshot, { revision, time }: RoomVersion): boolean {
  return revision === room.revision && time === room.time;
}

/** Returns `null` if the update does not directly follow the snapshot. */
function nextSnapshot(
  definition: GameDefinition,
  room: RoomSnapshot,
  update: UpdateMessage,
  now: number,
): RoomSnapshot | null {
  const { move, previousTime, ...progress } = update;
  const previous = { revision: update.revision - 1, time: previousTime };
  if (!isVersion(room, previous) || update.round !== room.round) return null;
  if (update.ply !== room.ply + (move ? 1 : 0)) return null;
  const played = attempt(() => ({ match: move ? playMatch(definition, room.match, move) : room.match }));
  if (!played.ok) return null;
  const hasNextGame = played.match.status === 'between-games' && played.match.records.length < MAX_GAMES;
  const match = hasNextGame ? nextGame(definition, played.match) : played.match;
  return { ...room, ...progress, type: 'state', match, receivedAt: now };
}

/** Returns what is left at `now` of one of the snapshot's durations, or 0 if that clock is not running. */
export function remainingMs(duration: number | null, { receivedAt }: RoomSnapshot, now: number): number {
  return Math.max(0, (duration ?? 0) - Math.max(0, now - receivedAt));
}
