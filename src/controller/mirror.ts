// The client's copy of a room, kept up to date by the referee's messages.

import { attempt } from '../core/errors';
import type { GameDefinition } from '../core/game';
import type { Side } from '../core/sides';
import { MAX_GAMES, nextGame, playMatch, restoreMatch } from '../match/match';
import { PACE } from '../match/options';
import { declareResult, type GameRecord, resultOf } from '../record/record';
import type { AnyLiveState, UpdateMessage } from '../referee/messages';

export interface Mirror extends Omit<AnyLiveState, 'side'> {
  /** Absent for a spectator. */
  readonly side?: Side;
  /** When its spans of time were heard, on this device's clock. */
  readonly heardAt: number;
}

/** `null` if the state is not one of this game. */
export function mirrorOf(definition: GameDefinition, state: AnyLiveState, now: number): Mirror | null {
  const restored = restoreMatch(definition, state.match);
  if (!restored.ok) return null;
  // A host that calls `receive` sends none of these three.
  const { round = 0, offer = null, pauseMs = 0 }: Partial<AnyLiveState> = state;
  return { ...state, round, offer, pauseMs, match: restored.match, heardAt: now };
}

/** `null` if the update does not follow from this copy, so that the whole state is needed. */
export function updated(
  definition: GameDefinition,
  mirror: Mirror,
  update: UpdateMessage,
  now: number,
): Mirror | null {
  if (update.revision !== mirror.revision + 1 || update.round !== mirror.round) return null;
  const { move, ...progress } = update;
  const played = attempt(() => ({ match: move ? playMatch(definition, mirror.match, move) : mirror.match }));
  if (!played.ok) return null;
  const goesOn = played.match.status === 'between-games' && played.match.records.length < MAX_GAMES;
  return {
    ...mirror,
    ...progress,
    type: 'state',
    match: goesOn ? nextGame(definition, played.match) : played.match,
    heardAt: now,
  };
}

/** What is left at `now` of a span that the mirror holds. */
export function leftOf(span: number | null, { heardAt }: Mirror, now: number): number | null {
  return span === null ? null : Math.max(0, span - Math.max(0, now - heardAt));
}

/**
 * Whether the last game's result is still on show. The result shows for the room's pause, and for at least two
 * seconds, which a short pause takes from the countdown.
 */
function showsLastGame(mirror: Mirror, now: number): boolean {
  const { phase, match, pauseMs, timeLeftMs } = mirror;
  const countingMs = Math.min(PACE.countdown.length * PACE.countMs, PACE.countMs + pauseMs);
  return (
    phase === 'countdown' && match.records.length > 1 && (leftOf(timeLeftMs, mirror, now) ?? 0) > countingMs
  );
}

/** The record to draw, with the result of a match that ended off the board. */
export function recordToShow(mirror: Mirror, now: number): GameRecord {
  const { match, phase, winner } = mirror;
  const record = match.records[match.records.length - (showsLastGame(mirror, now) ? 2 : 1)];
  return phase === 'over' && record.result === '*' ? declareResult(record, resultOf({ winner })) : record;
}
