// Handles a client's message: a move, a resignation, a rematch offer, a ping or a request for the state.

import { formatMove } from '../../board/move-text';
import { isObject, type Refusal, refuse, type Result } from '../../core/errors';
import { type GameDefinition, notYourTurn } from '../../core/game';
import { otherSide, type Side } from '../../core/sides';
import { type AnyMatch, MAX_GAMES, nextGame, playMatch, rematch } from '../../match/match';
import { gameAt } from '../../record/record';
import type { Answer } from './messages';
import { type AnyRoom, endRoom, startCountdown, startIfFull } from './room';

/** What the sender of an event is sent. A `state` and a `pong` are only named here, because they describe the new room. */
export type Reply = 'state' | 'pong' | Exclude<Answer, { type: 'pong' }>;

/** The fields of a client's message, none of which has been validated. */
type Request = Readonly<Partial<Record<'type' | 'round' | 'ply' | 'move' | 'seenPosition', unknown>>>;

/** Validates and applies a client's message. Returns the next room, and any reply for the sender. */
export function handleMessage(
  definition: GameDefinition,
  room: AnyRoom,
  side: Side,
  data: unknown,
  now: number,
): [room: AnyRoom, reply?: Reply] {
  const current = room.round ?? 0;
  const request = readRequest(data);
  const { type, round = current, ply } = request;
  if (type === 'ping') return [room, 'pong'];
  if (type === 'sync') return [room, 'state'];
  const refused = ({ code, message, details }: Refusal, ply: number | null = null): [AnyRoom, Reply] => [
    room,
    {
      type: 'refused',
      ply,
      code,
      message,
      round: isCount(round) ? round : current,
      ...(details && { details }),
    },
  ];
  if (round !== current) return refused(refuse('wrong-status', 'That is for another match in this room.'));
  if (type === 'rematch') {
    if (room.phase !== 'over') return refused(refuse('wrong-status', 'The match is not over yet.'));
    return [offerRematch(definition, room, side, now)];
  }
  if (type === 'resign') {
    return room.phase === 'over' ? refused(matchOver()) : [endRoom(room, otherSide(side), 'resigned')];
  }
  if (type !== 'move') {
    return refused(
      refuse('malformed', 'A message is an object whose type is move, resign, rematch, ping or sync.'),
    );
  }
  if (!isCount(ply)) return refused(refuse('malformed', 'The ply of a move must be a whole number.'));
  const accepted = { type: 'accepted', ply, round: current } as const;
  // Accept a repeated move again, because the first acknowledgement may have been lost.
  if (ply < room.ply && wasPlayed(definition, room.match, side, ply, request.move)) return [room, accepted];
  const result = playInRoom(definition, room, side, request, now);
  return result.ok ? [result.room, accepted] : refused(result, ply);
}

function readRequest(data: unknown): Request {
  try {
    if (!isObject(data)) return {};
    const { type, round, ply, move, seenPosition } = data;
    return { type, round, ply, move, seenPosition };
  } catch {
    // A getter or a proxy can throw on any read. Treat that as a malformed message.
    return {};
  }
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

/** Records an offer, or starts the rematch if the other side has already offered. */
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

function matchOver(): Refusal {
  return refuse('game-over', 'The match is over.');
}

function playInRoom(
  definition: GameDefinition,
  room: AnyRoom,
  side: Side,
  { ply, move, seenPosition }: Request,
  now: number,
): Result<{ room: AnyRoom }> {
  const { game } = room.match;
  if (room.phase === 'over') return matchOver();
  if (ply !== room.ply) {
    return refuse('wrong-ply', `That move is for ply ${ply}, and the match is at ${room.ply}.`);
  }
  if (seenPosition !== undefined && seenPosition !== definition.formatPosition(game)) {
    return refuse('wrong-ply', `That move was chosen in another position than the one at ply ${ply}.`);
  }
  if (room.phase !== 'playing') return refuse('wrong-status', 'The game has not started yet.');
  if (side !== game.turn) return notYourTurn(game.turn);
  const result = definition.validateMove(game, move);
  if (!result.ok) return result;
  const match = playMatch(definition, room.match, result.move);
  return {
    ok: true,
    room: advanceMatch(definition, { ...room, match, ply: room.ply + 1, deadline: now + room.turnMs }, now),
  };
}

/** If the last move ended a game, starts the next game or ends the room. */
function advanceMatch(definition: GameDefinition, room: AnyRoom, now: number): AnyRoom {
  const { match } = room;
  if (match.status === 'playing') return room;
  if (match.status === 'over') return endRoom(room, match.winner, 'match');
  if (match.records.length === MAX_GAMES) return endRoom(room, null, 'abandoned');
  return startCountdown({ ...room, match: nextGame(definition, match) }, now + (room.pauseMs ?? 0));
}

/** Whether `side` played the move `request` at `ply`, which must be an earlier ply of the match. */
export function wasPlayed(
  definition: GameDefinition,
  match: AnyMatch,
  side: Side,
  ply: number,
  request: unknown,
): boolean {
  const { record, index } = findPly(match, ply);
  const game = gameAt(definition, record, index);
  const result = definition.validateMove(game, request);
  return game.turn === side && result.ok && formatMove(result.move) === formatMove(record.moves[index]);
}

/** Converts a ply counted over the whole match to a game's record and an index into its moves. */
export function findPly(
  match: AnyMatch,
  ply: number,
): { record: AnyMatch['records'][number]; index: number } {
  let game = 0;
  let index = ply;
  while (game + 1 < match.records.length && index >= match.records[game].moves.length) {
    index -= match.records[game++].moves.length;
  }
  return { record: match.records[game], index };
}
