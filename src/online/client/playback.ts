// The position that an online player sees. It lags behind the replica while the rival's move is animated, and while a
// game's result is on show.

import type { Side } from '../../core/sides';
import { PACE } from '../../match/options';
import { declareResult, type GameRecord, resultOf } from '../../record/record';
import { findPly } from '../referee/requests';
import { remainingMs, type RoomSnapshot } from './replica';
import { type DisplayContext, showMove, startTurn, type TurnState } from '../../controller/turn';

export interface Playback {
  readonly turn: TurnState;
  /** The room's `round` and `ply` at the start of `turn`. */
  readonly round: number;
  readonly ply: number;
  /** The delay between two hops of the rival's move. */
  readonly hopMs: number;
  /** Between two games, the result of the earlier game is shown until this time. */
  readonly resultUntil: number;
  /** The index in `match.records` of the game on show. */
  readonly gameIndex: number;
  /** When the position was put on show. */
  readonly shownAt: number;
  /** The previous game, if the player did not see how it ended and has not moved since. */
  readonly missedGame: GameRecord | null;
}

/** A result is shown for the room's `pauseMs`, but at least this long. Any extra time comes out of the countdown. */
const MIN_RESULT_MS = 2000;

/** A result that was on show for less than this counts as missed. */
const MIN_READING_MS = 1000;

/** Whether the position on show is part of the room's history. After a server rollback it may not be. */
export function isInHistory({ turn, round, ply }: Playback, room: RoomSnapshot): boolean {
  const { start, moves } = turn.input.record;
  if (round !== room.round || ply > room.ply) return false;
  const { record } = findPly(room.match, ply - moves.length);
  return (
    JSON.stringify([start, moves]) === JSON.stringify([record.start, record.moves.slice(0, moves.length)])
  );
}

/**
 * Moves the playback towards the room's position. A half-entered turn is kept unless the game itself has changed.
 *
 * @param sides - the sides whose pieces respond to taps
 */
export function catchUp(
  display: DisplayContext,
  playback: Playback | null,
  room: RoomSnapshot,
  sides: readonly Side[],
  now: number,
): Playback {
  const { round, ply, match, pauseMs } = room;
  const resultMs = Math.max(pauseMs, MIN_RESULT_MS);
  const leftMs = remainingMs(room.timeLeftMs, room, now);
  const skipToRoom = (resultUntil: number, cues?: TurnState['cues']): Playback => {
    const gameIndex = gameToShow(room, now < resultUntil);
    const turn = startTurn(display, recordToShow(room, gameIndex), sides, cues);
    const missedGame = findMissedGame(playback?.round === round ? playback : null, room, gameIndex, now);
    return { round, ply, turn, hopMs: PACE.hopMs, resultUntil, gameIndex, shownAt: now, missedGame };
  };
  if (playback?.round !== round) {
    // A client that joins between two games shows the result only for the rest of its time.
    const sinceResultMs = pauseMs + PACE.countdown.length * PACE.countMs - leftMs;
    return skipToRoom(now - sinceResultMs + resultMs);
  }
  const { input, hops, cues } = playback.turn;
  if (ply === playback.ply) {
    const { result } = recordToShow(room, gameToShow(room, now < playback.resultUntil));
    const isCurrent = input.record.result === result && input.sides.length === sides.length;
    if (isCurrent) return playback;
    const next = skipToRoom(playback.resultUntil);
    // No move was played, so the last move must not be announced again.
    return { ...next, turn: { ...next.turn, announcement: playback.turn.announcement } };
  }
  // Animate only a single move that is not on the board yet.
  const shouldAnimate = ply === playback.ply + 1 && input.record.result === '*' && !input.move;
  if (!shouldAnimate) return skipToRoom(now + resultMs, cues);
  if (hops.length > 0) return playback;
  const { record, index } = findPly(match, playback.ply);
  const turn = showMove(display, playback.turn, record.moves[index]);
  if (turn.input.move) return skipToRoom(now + resultMs, turn.cues);
  // A winning chain is animated during the next countdown. Speed it up if needed, so the result gets its full time.
  const spareMs = room.phase === 'countdown' ? Math.max(0, leftMs - resultMs) : Infinity;
  return { ...playback, turn, hopMs: Math.min(PACE.hopMs, Math.floor(spareMs / turn.hops.length)) };
}

/** Returns the index of the game to draw, which is the previous game while its result is on show. */
function gameToShow({ match: { records }, phase }: RoomSnapshot, isPausing: boolean): number {
  const showsPreviousGame = isPausing && phase === 'countdown' && records.length > 1;
  return records.length - (showsPreviousGame ? 2 : 1);
}

/** Returns the record to draw. If the match ended by resignation or on time, the record gets that result. */
function recordToShow({ match, phase, winner }: RoomSnapshot, gameIndex: number): GameRecord {
  const record = match.records[gameIndex];
  return phase === 'over' && record.result === '*' ? declareResult(record, resultOf({ winner })) : record;
}

/** Returns `missedGame` for the playback that follows `before` and shows the game at `gameIndex`. */
function findMissedGame(
  before: Playback | null,
  { match: { records }, side }: RoomSnapshot,
  gameIndex: number,
  now: number,
): GameRecord | null {
  const { start, moves } = records[gameIndex];
  const hasMoved = moves.length > (start.turn === side ? 0 : 1);
  if (gameIndex === 0 || hasMoved) return null;
  if (before?.gameIndex === gameIndex) return before.missedGame;
  const hasSeenResult =
    before?.gameIndex === gameIndex - 1 &&
    before.turn.input.record.result !== '*' &&
    now - before.shownAt >= MIN_READING_MS;
  return hasSeenResult ? null : records[gameIndex - 1];
}
