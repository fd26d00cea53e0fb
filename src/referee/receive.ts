import { checkKind, fail, isObject, quote } from '../core/errors';
import { checkOption } from '../core/options';
import { SIDES, type Side } from '../core/sides';
import { expire, giveBackOutage, nextExpiry, seat } from './clocks';
import { stateFor, type ServerMessage } from './messages';
import { answer } from './requests';
import { MAX_CONNECTION, type Room } from './room';

/**
 * Something that happened to a room. The host fills in all of it but `data`, which is what a client sent,
 * parsed from JSON and otherwise untouched. `resume` gives back the time since the server went down.
 */
export type RoomEvent =
  | { readonly type: 'join' | 'leave'; readonly side: Side; readonly connection: string }
  | { readonly type: 'message'; readonly side: Side; readonly data: unknown }
  | { readonly type: 'tick' }
  | { readonly type: 'resume'; readonly downSince: number };

/** What the host is to do: store the room if its revision rose, then send the messages, then set a timer. */
export interface Ruling {
  readonly room: Room;
  readonly messages: readonly { readonly to: Side; readonly data: ServerMessage }[];
  /** When the room next needs a `tick`, or `null` if no clock is running. */
  readonly wakeAt: number | null;
}

/**
 * The referee. Nothing that a client sends makes it throw.
 *
 * @param now - the time in milliseconds, on a clock that all servers share
 * @throws `bad-option` if the host's own part of the event is wrong
 * @example
 * const ruling = receive(room, { type: 'message', side, data }, Date.now());
 * await store(ruling.room);
 * for (const { to, data } of ruling.messages) sockets[to]?.send(JSON.stringify(data));
 */
export function receive(room: Room, event: RoomEvent, now: number): Ruling {
  checkKind(room, 'room');
  checkEvent(event);
  const time = Math.max(readTime('now', now), room.time);
  const [next, reply] = apply(room, event, time);
  const hasChanged = next !== room;
  const result = hasChanged ? { ...next, revision: room.revision + 1, time } : room;
  const told = hasChanged ? SIDES : event.type === 'join' ? [event.side] : [];
  const messages = [
    ...(reply && event.type === 'message' ? [{ to: event.side, data: reply }] : []),
    ...told.map((to) => ({ to, data: stateFor(to, result, time) })),
  ];
  return { room: result, messages, wakeAt: nextExpiry(result) };
}

/** Returns the very same room when nothing changed. */
function apply(before: Room, event: RoomEvent, now: number): [Room, ServerMessage?] {
  if (event.type === 'resume') return [giveBackOutage(before, readTime('downSince', event.downSince), now)];
  const room = expire(before, now);
  if (event.type === 'tick') return [room];
  if (event.type === 'message') return answer(room, event.side, event.data, now);
  const isSeated = room.seats[event.side].connection === event.connection;
  if (event.type === 'join') return [isSeated ? room : seat(room, event.side, event.connection, now)];
  return [isSeated ? seat(room, event.side, null, now) : room];
}

function checkEvent(event: unknown): void {
  if (!isObject(event)) fail('bad-option', `An event must be an object, not ${quote(event)}.`);
  const { type, side, connection } = event;
  checkOption("An event's type", type, { choices: ['join', 'leave', 'message', 'tick', 'resume'] });
  if (type !== 'tick' && type !== 'resume') checkOption('side', side, { choices: SIDES });
  if (type === 'join' || type === 'leave') checkConnection(connection);
}

export function checkConnection(connection: unknown): asserts connection is string {
  if (typeof connection !== 'string' || connection.length > MAX_CONNECTION) {
    fail(
      'bad-option',
      `connection must be text of up to ${MAX_CONNECTION} characters, not ${quote(connection)}.`,
    );
  }
}

/** Whole milliseconds, so that adding and giving back time is exact. */
function readTime(name: string, time: number): number {
  const whole = typeof time === 'number' ? Math.floor(time) : time;
  checkOption(name, whole, { range: [0, 2 ** 52] });
  return whole;
}
