import type { GameDefinition } from '../core/definition';
import { checkKind, fail, isObject, quote } from '../core/errors';
import { checkOption } from '../core/options';
import { SIDES, type Side } from '../core/sides';
import type { AnyMatch } from '../match/match';
import { expire, giveBackOutage, nextExpiry, seat } from './clocks';
import { stateFor, type Answer, type AnyStateMessage } from './messages';
import { answer } from './requests';
import { MAX_CONNECTION, type AnyRoom } from './room';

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

export function receive(definition: GameDefinition, room: AnyRoom, event: RoomEvent, now: number): AnyRuling {
  checkKind(room, 'room');
  checkKind(room.match.game, definition.kind);
  checkEvent(event);
  const time = Math.max(readTime('now', now), room.time);
  const [next, reply] = apply(definition, room, event, time);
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
function apply(
  definition: GameDefinition,
  before: AnyRoom,
  event: RoomEvent,
  now: number,
): [AnyRoom, Answer?] {
  if (event.type === 'resume') return [giveBackOutage(before, readTime('downSince', event.downSince), now)];
  const room = expire(before, now);
  if (event.type === 'tick') return [room];
  if (event.type === 'message') return answer(definition, room, event.side, event.data, now);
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
