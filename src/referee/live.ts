// The referee in the protocol of short updates. The rules of a room are those of `receive`.

import { formatMove } from '../board/move-text';
import { isObject, type Refusal, refuse } from '../core/errors';
import type { GameDefinition } from '../core/game';
import { type Side, SIDES } from '../core/sides';
import { rematch } from '../match/match';
import { nextExpiry, startIfFull } from './clocks';
import type { AnyLiveMessage, AnyLiveState, UpdateMessage } from './live-messages';
import { progressOf } from './messages';
import { type AnyRuling, type RoomEvent, rule } from './receive';
import { answer, answerFor, findPly, type Verdict } from './requests';
import type { AnyRoom } from './room';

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
  const messagesFor = (side: Side): AnyLiveMessage[] => {
    if (side === sender && wantsState) return [{ ...wholeState(room, time), side }];
    const updates = room === before ? [] : [updateOf(before, room, time)];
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
  const match = rematch(definition, room.match);
  return startIfFull(
    { ...rest, match, round: round + 1, phase: 'waiting', ply: 0, winner: null, ending: null },
    now,
  );
}
