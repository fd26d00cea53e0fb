import { checkKind, fail, isObject, quote } from '../core/errors';
import type { GameDefinition } from '../core/game';
import { checkOption } from '../core/options';
import { type Side, SIDES } from '../core/sides';
import type { AnyMatch } from '../match/match';
import { expire, giveBackOutage, nextExpiry, seat } from './clocks';
import { type Answer, type AnyStateMessage, stateFor } from './messages';
import { answer, answerFor } from './requests';
import { type AnyRoom, MAX_CONNECTION } from './room';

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
export interface AnyRuling<M extends AnyMatch = AnyMatch> {
  readonly room: AnyRoom<M>;
  readonly messages: readonly { readonly to: Side; readonly data: AnyStateMessage<M> | Answer }[];
  /** When the room next needs a `tick`, or `null` if no clock is running. */
  readonly wakeAt: number | null;
}

export function receive(
  definition: GameDefinition,
  before: AnyRoom,
  event: RoomEvent,
  now: number,
): AnyRuling {
  const { room, reply, time } = rule(definition, before, event, now, answer);
  const told = room !== before ? SIDES : event.type === 'join' ? [event.side] : [];
  const messages = [
    ...(reply && event.type === 'message' ? [{ to: event.side, data: answerFor(reply) }] : []),
    ...told.map((to) => ({ to, data: stateFor(to, room, time) })),
  ];
  return { room, messages, wakeAt: nextExpiry(room) };
}

/** What a protocol makes of a client's message: the next room, and the reply to its sender. */
type Respond<R> = (
  definition: GameDefinition,
  room: AnyRoom,
  side: Side,
  data: unknown,
  now: number,
) => [AnyRoom, R?];

/** What an event does under either protocol. It gives the very same room when nothing changed. */
export function rule<R>(
  definition: GameDefinition,
  room: AnyRoom,
  event: RoomEvent,
  now: number,
  respond: Respond<R>,
): { readonly room: AnyRoom; readonly reply: R | undefined; readonly time: number } {
  checkKind(room, 'room');
  checkKind(room.match.game, definition.kind);
  checkEvent(event);
  const time = Math.max(readTime('now', now), room.time);
  const [next, reply] =
    event.type === 'message'
      ? respond(definition, expire(room, time), event.side, event.data, time)
      : [apply(room, event, time)];
  return { room: next === room ? room : { ...next, revision: room.revision + 1, time }, reply, time };
}

function apply(before: AnyRoom, event: Exclude<RoomEvent, { type: 'message' }>, now: number): AnyRoom {
  if (event.type === 'resume') return giveBackOutage(before, readTime('downSince', event.downSince), now);
  const room = expire(before, now);
  if (event.type === 'tick') return room;
  const isSeated = room.seats[event.side].connection === event.connection;
  if (event.type === 'join') return isSeated ? room : seat(room, event.side, event.connection, now);
  return isSeated ? seat(room, event.side, null, now) : room;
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
