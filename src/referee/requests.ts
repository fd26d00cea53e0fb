// What a client's message does to a room.

import { formatMove } from '../board/move-text';
import { refuse, type Refusal, type Result } from '../core/errors';
import { otherSide, sideName, type Side } from '../core/sides';
import { hourglass } from '../games/hourglass/rules/definition';
import { validateMove } from '../games/hourglass/rules/rules';
import { MAX_GAMES, nextGame, playMatch, type Match } from '../match/match';
import { gameAt } from '../record/record';
import { endRoom, startCountdown } from './clocks';
import { readClientMessage, type ServerMessage } from './messages';
import type { Room } from './room';

/** The next room, and what only the sender is told. */
export function answer(room: Room, side: Side, data: unknown, now: number): [Room, ServerMessage?] {
  const refused = (ply: number | null, { code, message }: Refusal): [Room, ServerMessage] => [
    room,
    { type: 'refused', ply, code, message },
  ];
  const request = readClientMessage(data);
  if (!request.ok) return refused(null, request);
  if (request.type === 'resign') {
    return room.phase === 'over' ? refused(null, matchOver()) : [endRoom(room, otherSide(side), 'resigned')];
  }
  const { ply, move } = request;
  // The first acknowledgement may have been lost.
  if (ply < room.ply && wasPlayed(room.match, side, ply, move)) return [room, { type: 'accepted', ply }];
  const result = playInRoom(room, side, ply, move, now);
  return result.ok ? [result.room, { type: 'accepted', ply }] : refused(ply, result);
}

function matchOver(): Refusal {
  return refuse('game-over', 'The match is over.');
}

function playInRoom(
  room: Room,
  side: Side,
  ply: number,
  request: unknown,
  now: number,
): Result<{ room: Room }> {
  const { game } = room.match;
  if (room.phase === 'over') return matchOver();
  if (ply !== room.ply) {
    return refuse('wrong-ply', `That move is for ply ${ply}, and the match is at ${room.ply}.`);
  }
  if (room.phase !== 'playing') return refuse('wrong-status', 'The game has not started yet.');
  if (side !== game.turn) return refuse('not-your-turn', `It is ${sideName(game.turn)}'s turn.`);
  const result = validateMove(game, request);
  if (!result.ok) return result;
  const match = playMatch(room.match, result.move);
  return { ok: true, room: goOn({ ...room, match, ply: ply + 1, deadline: now + room.turnMs }, now) };
}

function goOn(room: Room, now: number): Room {
  const { match } = room;
  if (match.status === 'playing') return room;
  if (match.status === 'over') return endRoom(room, match.winner, 'match');
  if (match.records.length === MAX_GAMES) return endRoom(room, null, 'abandoned');
  return startCountdown({ ...room, match: nextGame(match) }, now);
}

function wasPlayed(match: Match, side: Side, ply: number, request: unknown): boolean {
  const { record, index } = findPly(match, ply);
  const game = gameAt(hourglass, record, index);
  const result = validateMove(game, request);
  return game.turn === side && result.ok && formatMove(result.move) === formatMove(record.moves[index]);
}

/** The record that holds a ply of the whole match, and its place there. */
function findPly(match: Match, ply: number): { record: Match['records'][number]; index: number } {
  let game = 0;
  let index = ply;
  while (index >= match.records[game].moves.length) index -= match.records[game++].moves.length;
  return { record: match.records[game], index };
}
