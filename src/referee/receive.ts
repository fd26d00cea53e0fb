// The referee: what an event does to a room, and who is told what.

import { formatMove } from '../board/move-text';
import { checkKind, fail, isObject, quote, type Refusal, refuse } from '../core/errors';
import type { GameDefinition } from '../core/game';
import { checkOption } from '../core/options';
import { type Side, SIDES } from '../core/sides';
import { type AnyMatch, rematch } from '../match/match';
import {
  type Answer,
  type AnyLiveMessage,
  type AnyLiveState,
  type AnyStateMessage,
  progressOf,
  stateFor,
  type UpdateMessage,
} from './messages';
import { answer, answerFor, findPly, type Verdict } from './requests';
import { type AnyRoom, expire, giveBackOutage, MAX_CONNECTION, nextExpiry, seat, startIfFull } from './room';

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

interface AnyLiveRuling extends Omit<AnyRuling, 'messages'> {
  readonly messages: readonly { readonly to: Side; readonly data: AnyLiveMessage }[];
}

type Reply = 'ping' | 'sync' | (Verdict & { readonly round: number });

export function receiveLive(
  definition: GameDefinition,
  before: AnyRoom,
  event: RoomEvent,
  now: number,
): AnyLiveRuling {
  const { room, reply, time } = rule(definition, before, event, now, respond);
  const sender = 'side' in event ? event.side : null;
  const wantsState = event.type === 'join' || reply === 'sync';
  const updates = room === before ? [] : [updateOf(before, room, time)];
  const messagesFor = (side: Side): AnyLiveMessage[] => {
    if (side === sender && wantsState) return [{ ...wholeState(room, time), side }];
    if (side !== sender || !reply || reply === 'sync') return updates;
    if (reply === 'ping') return [...updates, { type: 'pong', revision: room.revision }];
    const details = reply.refusal?.details;
    return [{ ...answerFor(reply), round: reply.round, ...(details && { details }) }, ...updates];
  };
  const messages = SIDES.flatMap((to) => messagesFor(to).map((data) => ({ to, data })));
  return { room, messages, wakeAt: nextExpiry(room) };
}

/** The room with no seat in it, as the clocks stand at `now`. */
export function spectate(definition: GameDefinition, room: AnyRoom, now: number): Omit<AnyLiveState, 'side'> {
  const { room: settled, time } = rule(definition, room, { type: 'tick' }, now, respond);
  // Only the host's own ruling may raise the revision.
  return { ...wholeState(settled, time), revision: room.revision };
}

function wholeState(room: AnyRoom, now: number): Omit<AnyLiveState, 'side'> {
  const { match, round = 0, offer = null, pauseMs = 0 } = room;
  return { type: 'state', ...progressOf(room, now), round, offer, pauseMs, match };
}

function updateOf(before: AnyRoom, room: AnyRoom, now: number): UpdateMessage {
  const { round = 0, offer = null } = room;
  const update: UpdateMessage = { type: 'update', ...progressOf(room, now), round, offer };
  if (room.ply <= before.ply) return update;
  const { record, index } = findPly(room.match, before.ply);
  return { ...update, move: formatMove(record.moves[index]) };
}

function respond(
  definition: GameDefinition,
  room: AnyRoom,
  side: Side,
  data: unknown,
  now: number,
): [AnyRoom, Reply?] {
  const current = room.round ?? 0;
  const { type, round = current } = envelopeOf(data);
  if (type === 'ping' || type === 'sync') return [room, type];
  const refused = (refusal: Refusal): [AnyRoom, Reply] => [
    room,
    { ply: null, refusal, round: Number.isSafeInteger(round) ? Number(round) : current },
  ];
  if (round !== current) return refused(refuse('wrong-status', 'That is for another match in this room.'));
  if (type === 'rematch') {
    if (room.phase !== 'over') return refused(refuse('wrong-status', 'The match is not over yet.'));
    return [offerRematch(definition, room, side, now)];
  }
  if (type !== 'move' && type !== 'resign') {
    return refused(
      refuse('malformed', 'A message is an object whose type is move, resign, rematch, ping or sync.'),
    );
  }
  const [next, verdict] = answer(definition, room, side, data, now);
  return [next, verdict && { ...verdict, round: current }];
}

function envelopeOf(data: unknown): { readonly type?: unknown; readonly round?: unknown } {
  try {
    return isObject(data) ? { type: data.type, round: data.round } : {};
  } catch {
    // A getter or a proxy can throw on any read, which is as malformed as anything else.
    return {};
  }
}

function offerRematch(definition: GameDefinition, room: AnyRoom, side: Side, now: number): AnyRoom {
  const { offer, round = 0, ...rest } = room;
  if (offer === side) return room;
  if (!offer) return { ...room, offer: side };
  const match = rematch(definition, room.match, room.winner);
  return startIfFull(
    { ...rest, match, round: round + 1, phase: 'waiting', ply: 0, winner: null, ending: null },
    now,
  );
}
