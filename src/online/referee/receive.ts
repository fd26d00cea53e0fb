// The referee: applies an event to a room, and returns the messages to send.

import { formatMove } from '../../board/move-text';
import { checkKind, fail, isObject, quote } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { checkOption } from '../../core/options';
import { bySide, type Side, SIDES } from '../../core/sides';
import type { AnyMatch } from '../../match/match';
import type { AnyServerMessage, AnyStateMessage, UpdateMessage } from './messages';
import { findPly, handleMessage, type Reply } from './requests';
import { type AnyRoom, expire, MAX_CONNECTION_LENGTH, nextExpiry, refundOutage, setConnection } from './room';

/**
 * An event for the referee. The host (your server) fills in every field except `data`, which is the client's message,
 * parsed from JSON and otherwise unchanged. Send `resume` after an outage, to add the time since `downSince` back to
 * the clocks.
 */
export type RoomEvent =
  | { readonly type: 'join' | 'leave'; readonly side: Side; readonly connection: string }
  | { readonly type: 'message'; readonly side: Side; readonly data: unknown }
  | { readonly type: 'tick' }
  | { readonly type: 'resume'; readonly downSince: number };

/**
 * The referee's result. The host stores `room` if its `revision` has increased, then sends `messages`, then sets a
 * timer for `wakeAt`.
 */
export interface AnyRuling<M extends AnyMatch = AnyMatch> {
  /** The room after the event. */
  readonly room: AnyRoom<M>;
  /** The messages to send, in order. Send each `data` as JSON to the player `to`. */
  readonly messages: readonly { readonly to: Side; readonly data: AnyServerMessage<M> }[];
  /** When the room next needs a `tick`, or `null` if no clock is running. */
  readonly wakeAt: number | null;
}

/** Implements `receiveLive` for either game. */
export function receiveLive<M extends AnyMatch>(
  definition: GameDefinition,
  before: AnyRoom<M>,
  event: RoomEvent,
  now: number,
): AnyRuling<M> {
  const { room, reply, time } = applyEvent(definition, before, event, now);
  const sender = 'side' in event ? event.side : null;
  const updates = room === before ? [] : [updateMessage(before, room, time)];
  const messagesFor = (side: Side): AnyServerMessage<M>[] => {
    if (side !== sender || !reply) return updates;
    if (reply === 'state') return [{ ...stateMessage(room, time), side }];
    if (reply === 'pong') return [...updates, { type: 'pong', revision: room.revision, time: room.time }];
    return [reply, ...updates];
  };
  const messages = SIDES.flatMap((to) => messagesFor(to).map((data) => ({ to, data })));
  return { room, messages, wakeAt: nextExpiry(room) };
}

/** Returns the `state` message for a spectator, with the clocks as they are at `now`. */
export function spectate<M extends AnyMatch>(
  definition: GameDefinition,
  room: AnyRoom<M>,
  now: number,
): Omit<AnyStateMessage<M>, 'side'> {
  const { room: settled, time } = applyEvent(definition, room, { type: 'tick' }, now);
  // The tick above is not stored, so it must not count as a change.
  return { ...stateMessage(settled, time), revision: room.revision, time: room.time };
}

/** Returns the room after an event, which is the same object if nothing changed, and any reply for the sender. */
function applyEvent<M extends AnyMatch>(
  definition: GameDefinition,
  room: AnyRoom<M>,
  event: RoomEvent,
  now: number,
): { readonly room: AnyRoom<M>; readonly reply?: Reply; readonly time: number } {
  checkKind(room, 'room');
  checkKind(room.match.game, definition.kind);
  checkEvent(event);
  const time = Math.max(readTime('now', now), room.time);
  const [next, reply] =
    event.type === 'message'
      ? handleMessage(definition, expire(room, time), event.side, event.data, time)
      : [applyHostEvent(room, event, time), event.type === 'join' ? ('state' as const) : undefined];
  if (next === room) return { room, reply, time };
  return { room: { ...(next as AnyRoom<M>), revision: room.revision + 1, time }, reply, time };
}

function applyHostEvent(
  before: AnyRoom,
  event: Exclude<RoomEvent, { type: 'message' }>,
  now: number,
): AnyRoom {
  if (event.type === 'resume') return refundOutage(before, readTime('downSince', event.downSince), now);
  const room = expire(before, now);
  if (event.type === 'tick') return room;
  const isSeated = room.seats[event.side].connection === event.connection;
  if (event.type === 'join') return isSeated ? room : setConnection(room, event.side, event.connection, now);
  return isSeated ? setConnection(room, event.side, null, now) : room;
}

function checkEvent(event: unknown): void {
  if (!isObject(event)) fail('bad-option', `An event must be an object, not ${quote(event)}.`);
  const { type, side, connection } = event;
  checkOption("An event's type", type, { choices: ['join', 'leave', 'message', 'tick', 'resume'] });
  if (type !== 'tick' && type !== 'resume') checkOption('side', side, { choices: SIDES });
  if (type === 'join' || type === 'leave') checkConnection(connection);
}

export function checkConnection(connection: unknown): asserts connection is string {
  if (typeof connection !== 'string' || connection.length > MAX_CONNECTION_LENGTH) {
    fail(
      'bad-option',
      `connection must be text of up to ${MAX_CONNECTION_LENGTH} characters, not ${quote(connection)}.`,
    );
  }
}

/** Rounds a time down to whole milliseconds, so that arithmetic on deadlines is exact. */
function readTime(name: string, time: number): number {
  const whole = typeof time === 'number' ? Math.floor(time) : time;
  checkOption(name, whole, { range: [0, 2 ** 52] });
  return whole;
}

function stateMessage<M extends AnyMatch>(room: AnyRoom<M>, now: number): Omit<AnyStateMessage<M>, 'side'> {
  return { type: 'state', ...progressOf(room, now), pauseMs: room.pauseMs ?? 0, match: room.match };
}

function updateMessage(before: AnyRoom, room: AnyRoom, now: number): UpdateMessage {
  const update: UpdateMessage = { type: 'update', ...progressOf(room, now), previousTime: before.time };
  if (room.ply <= before.ply) return update;
  const { record, index } = findPly(room.match, before.ply);
  return { ...update, move: formatMove(record.moves[index]) };
}

/** Returns the fields that a `state` and an `update` have in common. */
function progressOf(room: AnyRoom, now: number): Omit<UpdateMessage, 'type' | 'previousTime'> {
  const { revision, ply, phase, winner, ending, seats, round = 0, offer = null, time } = room;
  const left = (until: number | null): number | null => (until === null ? null : until - now);
  return {
    revision,
    ply,
    phase,
    winner,
    ending,
    timeLeftMs: left(room.deadline),
    connected: bySide((side) => seats[side].connection !== null),
    graceLeftMs: bySide((side) => left(seats[side].graceUntil)),
    round,
    offer,
    time,
  };
}
