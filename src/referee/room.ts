// A room, and what time does to it.

import type { GameDefinition } from '../core/game';
import { checkAgrees, checkOptions } from '../core/options';
import { bySide, type BySide, otherSide, type Side, SIDES } from '../core/sides';
import { type AnyMatch, createMatch } from '../match/match';
import { type AnyMatchOptions, PACE } from '../match/options';

/** A player's place in a room. */
export interface Seat {
  /** The host's name for the player's connection, or `null` while there is none. */
  readonly connection: string | null;
  /** When a dropped player loses. */
  readonly graceUntil: number | null;
}

/**
 * Why a room is over: the `match` was won on the board, or the loser `resigned`, let the turn timer run out
 * (`timeout`) or stayed away past the grace period (`dropped`). `abandoned`, with no winner, takes 1,000 games.
 */
export type RoomEnding = 'match' | 'resigned' | 'timeout' | 'dropped' | 'abandoned';

/** An online match with its clocks. It is plain JSON, and no function changes it. Times are in milliseconds. */
export interface AnyRoom<M extends AnyMatch = AnyMatch> {
  readonly kind: 'room';
  readonly version: 1;
  readonly match: M;
  readonly turnMs: number;
  readonly graceMs: number;
  /** Absent while it is 0. */
  readonly pauseMs?: number;
  readonly phase: 'waiting' | 'countdown' | 'playing' | 'over';
  readonly seats: BySide<Seat>;
  /** When the countdown or the turn ends. */
  readonly deadline: number | null;
  /** Unlike `match.winner`, this also counts a win off the board. */
  readonly winner: Side | null;
  readonly ending: RoomEnding | null;
  /** How many rematches came before this match. Absent from the first. */
  readonly round?: number;
  /** The side that has offered a rematch, while the other has yet to agree. */
  readonly offer?: Side;
  /** Moves played in the whole match. The next move must carry this number. */
  readonly ply: number;
  /** Rises with every change, for compare-and-swap in a store. */
  readonly revision: number;
  /** The time of the last change. An earlier `now` is taken as this. */
  readonly time: number;
}

/** The options of `createRoom`. Each time may be up to 30 days. */
export interface AnyRoomOptions<O> {
  /** The options of `createMatch`. The opponent is always `'online'`. */
  readonly match?: O;
  /** The time for each turn. Default 30,000. */
  readonly turnMs?: number;
  /** The time that a dropped player has to come back. Default 30,000. */
  readonly graceMs?: number;
  /** A pause before the countdown of each later game, to read the result in. No turn timer runs. Default 0. */
  readonly pauseMs?: number;
}

const ROOM_OPTIONS = {
  match: {},
  turnMs: { range: [1, 2_592_000_000], default: 30_000 },
  graceMs: { range: [0, 2_592_000_000], default: 30_000 },
  pauseMs: { range: [0, 2_592_000_000] },
} as const;

/** The most characters in the name of a connection. */
export const MAX_CONNECTION = 256;

export function createRoom<M extends AnyMatch>(
  definition: GameDefinition,
  options: AnyRoomOptions<AnyMatchOptions>,
): AnyRoom<M> {
  checkOptions(options, ROOM_OPTIONS);
  const { turnMs = ROOM_OPTIONS.turnMs.default, graceMs = ROOM_OPTIONS.graceMs.default } = options;
  const { options: settings } = createMatch(definition, options.match);
  checkAgrees('opponent', options.match?.opponent, 'online', 'a room');
  return {
    kind: 'room',
    version: 1,
    match: createMatch(definition, { ...settings, opponent: 'online' }),
    turnMs,
    graceMs,
    ...(!!options.pauseMs && { pauseMs: options.pauseMs }),
    phase: 'waiting',
    seats: bySide(() => ({ connection: null, graceUntil: null })),
    deadline: null,
    winner: null,
    ending: null,
    ply: 0,
    revision: 0,
    time: 0,
  };
}

/** The next time at which something runs out. */
export function nextExpiry({ deadline, seats }: AnyRoom): number | null {
  const times = [deadline, seats.red.graceUntil, seats.blue.graceUntil].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Acts on all that has run out by `now`, in the order in which it did, so a missed tick changes no result. */
export function expire(room: AnyRoom, now: number): AnyRoom {
  const due = nextExpiry(room);
  if (due === null || due > now) return room;
  const mover = room.match.game.turn;
  if (due === room.deadline) {
    if (room.phase === 'playing') return endRoom(room, otherSide(mover), 'timeout');
    return expire({ ...room, phase: 'playing', deadline: due + room.turnMs }, now);
  }
  // If both dropped at the same moment, the one who was holding up play loses.
  return endRoom(room, room.seats[mover].graceUntil === due ? otherSide(mover) : mover, 'dropped');
}

/** Stops the clocks from `downSince` to `now`. */
export function giveBackOutage(room: AnyRoom, downSince: number, now: number): AnyRoom {
  // A change after `downSince` proves that the server was up, so no stretch of time is given back twice.
  const from = Math.min(now, Math.max(downSince, room.time));
  const before = expire(room, from);
  if (from === now || nextExpiry(before) === null) return before;
  const later = (time: number | null): number | null => (time === null ? null : time + now - from);
  const seats = bySide((side) => ({
    ...before.seats[side],
    graceUntil: later(before.seats[side].graceUntil),
  }));
  return { ...before, deadline: later(before.deadline), seats };
}

export function seat(room: AnyRoom, side: Side, connection: string | null, now: number): AnyRoom {
  const isRunning = room.phase === 'countdown' || room.phase === 'playing';
  const graceUntil = connection === null && isRunning ? now + room.graceMs : null;
  // A player who leaves withdraws an offer of a rematch, which would otherwise wait for them with no clock.
  const { offer, ...withoutOffer } = room;
  const kept = connection === null && offer === side ? withoutOffer : room;
  const seated = { ...kept, seats: { ...room.seats, [side]: { connection, graceUntil } } };
  return room.phase === 'waiting' ? startIfFull(seated, now) : expire(seated, now);
}

export function startIfFull(room: AnyRoom, now: number): AnyRoom {
  return SIDES.every((side) => room.seats[side].connection !== null) ? startCountdown(room, now) : room;
}

export function startCountdown(room: AnyRoom, now: number): AnyRoom {
  return { ...room, phase: 'countdown', deadline: now + PACE.countdown.length * PACE.countMs };
}

export function endRoom(room: AnyRoom, winner: Side | null, ending: RoomEnding): AnyRoom {
  const seats = bySide((side) => ({ ...room.seats[side], graceUntil: null }));
  return { ...room, phase: 'over', seats, deadline: null, winner, ending };
}
