// Validates a stored room by rebuilding it from its fields.

import { type Result, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { checkAgrees, checkOption, COUNT, type OptionSpec } from '../../core/options';
import { restore, type Stored, storedObject } from '../../core/restore';
import { bySide, type Side, SIDES } from '../../core/sides';
import { currentRecord, MAX_GAMES, restoreMatch } from '../../match/match';
import { checkConnection } from './receive';
import { type AnyRoom, createRoom, endRoom, type Seat } from './room';

/** Much longer than the real countdown, so that stored rooms stay valid if the length of the countdown changes. */
const LONGEST_COUNTDOWN_MS = 60_000;

/** Implements `restoreRoom` for either game. */
export function restoreRoom(definition: GameDefinition, data: unknown): Result<{ readonly room: AnyRoom }> {
  return restore('room', 'room', data, (stored) => {
    const { match } = unwrap(restoreMatch(definition, stored.match));
    const ply = match.records.reduce((sum, { moves }) => sum + moves.length, 0);
    const room: AnyRoom = {
      ...createRoom(definition, {
        match: match.options,
        turnMs: stored.turnMs,
        graceMs: stored.graceMs,
        pauseMs: stored.pauseMs,
      } as object),
      match,
      ply,
      phase: readField(stored, 'phase', { choices: ['waiting', 'countdown', 'playing', 'over'] }),
      revision: readField(stored, 'revision', { range: [ply, COUNT.range[1]] }),
      time: readField(stored, 'time', COUNT),
      ...(stored.round !== undefined && {
        round: readField<number>(stored, 'round', { range: [1, COUNT.range[1]] }),
      }),
      ...(stored.offer !== undefined &&
        stored.phase === 'over' && { offer: readField<Side>(stored, 'offer', { choices: SIDES }) }),
    };
    const seats = bySide((side) =>
      restoreSeat(room, storedObject(side, storedObject('seats', stored.seats)[side])),
    );
    return room.phase === 'over'
      ? restoreEnding({ ...room, seats }, stored)
      : restoreClock({ ...room, seats }, stored);
  });
}

function readField<T>(stored: Stored, key: string, spec: OptionSpec): T {
  checkOption(key, stored[key], spec);
  return stored[key] as T;
}

/** The valid range of a deadline. It must be after the room's last change, which would otherwise have applied it. */
function deadlineRange(room: AnyRoom, duration: number): OptionSpec {
  return { range: [room.time + 1, room.time + duration] };
}

function restoreSeat(room: AnyRoom, stored: Stored): Seat {
  const { connection } = stored;
  if (connection !== null) checkConnection(connection);
  const isDropped = connection === null && (room.phase === 'countdown' || room.phase === 'playing');
  return {
    connection,
    graceUntil: isDropped ? readField(stored, 'graceUntil', deadlineRange(room, room.graceMs)) : null,
  };
}

function restoreClock(room: AnyRoom, stored: Stored): AnyRoom {
  const { phase, match, seats } = room;
  const source = `the phase "${phase}"`;
  checkAgrees("the match's status", match.status, 'playing', source);
  if (phase === 'playing') {
    return { ...room, deadline: readField(stored, 'deadline', deadlineRange(room, room.turnMs)) };
  }
  checkAgrees('the number of moves in this game', currentRecord(match).moves.length, 0, source);
  if (phase === 'countdown') {
    return {
      ...room,
      deadline: readField(
        stored,
        'deadline',
        deadlineRange(room, LONGEST_COUNTDOWN_MS + (room.pauseMs ?? 0)),
      ),
    };
  }
  checkAgrees('ply', room.ply, 0, source);
  checkAgrees(
    '"both have joined"',
    SIDES.every((side) => seats[side].connection !== null),
    false,
    source,
  );
  return room;
}

function restoreEnding(room: AnyRoom, stored: Stored): AnyRoom {
  const { status, winner, records } = room.match;
  if (status === 'over') return endRoom(room, winner, 'match');
  if (status === 'between-games') {
    checkAgrees('the number of games', records.length, MAX_GAMES, 'an abandoned match');
    return endRoom(room, null, 'abandoned');
  }
  const ending = readField<'resigned'>(stored, 'ending', { choices: ['resigned', 'timeout', 'dropped'] });
  return endRoom(room, readField(stored, 'winner', { choices: SIDES }), ending);
}
