// The room, which holds an online match with its seats and clocks, and the rules for those clocks.

import type { GameDefinition } from '../../core/game';
import { checkAgrees, checkOptions } from '../../core/options';
import { bySide, type BySide, otherSide, type Side, SIDES } from '../../core/sides';
import { type AnyMatch, createMatch } from '../../match/match';
import { type AnyMatchOptions, PACE } from '../../match/options';

/** A player's place in a room. */
export interface Seat {
  /** The ID that the host gave the player's connection, or `null` while the player is disconnected. */
  readonly connection: string | null;
  /** The time at which a disconnected player loses, or `null` if no grace period is running. */
  readonly graceUntil: number | null;
}

/**
 * Why an online match ended:
 *
 * - `match`: it was won on the board.
 * - `resigned`: the loser resigned.
 * - `timeout`: the loser ran out of time for a turn.
 * - `dropped`: the loser stayed disconnected past the grace period.
 * - `abandoned`: nobody had won after 1,000 games.
 */
export type RoomEnding = 'match' | 'resigned' | 'timeout' | 'dropped' | 'abandoned';

/** An online match with its seats and clocks. It is immutable, plain JSON. Times are in milliseconds. */
export interface AnyRoom<M extends AnyMatch = AnyMatch> {
  /** Identifies this kind of stored value. */
  readonly kind: 'room';
  /** The version of the stored format. */
  readonly version: 1;
  /** The current match. A rematch replaces it. */
  readonly match: M;
  /** The time allowed for each turn. */
  readonly turnMs: number;
  /** The time that a disconnected player has to come back. */
  readonly graceMs: number;
  /** The pause between a game and the next countdown. Absent if it is 0. */
  readonly pauseMs?: number;
  /** The room is `waiting` until both players have joined. Each game then starts with a `countdown`. */
  readonly phase: 'waiting' | 'countdown' | 'playing' | 'over';
  /** Each player's connection and grace period. */
  readonly seats: BySide<Seat>;
  /** When the countdown or the turn ends. */
  readonly deadline: number | null;
  /** The winner of the match. Unlike `match.winner`, it includes a win by resignation, timeout or disconnection. */
  readonly winner: Side | null;
  /** Why the match ended, or `null` while it is in progress. */
  readonly ending: RoomEnding | null;
  /** The number of rematches before this match. Absent if it is 0. */
  readonly round?: number;
  /** The side that has offered a rematch. Absent if no offer is open. */
  readonly offer?: Side;
  /** The number of moves played in the whole match. The next move must be sent with this number. */
  readonly ply: number;
  /** Increases with every change. Use it for compare-and-swap when you store the room. */
  readonly revision: number;
  /** The time of the last change. If the referee is called with an earlier `now`, it uses this time instead. */
  readonly time: number;
}

/** The options of `createRoom`. Durations are in milliseconds, and can be up to 30 days. */
export interface AnyRoomOptions<O> {
  /** The options of `createMatch`. The opponent is always `'online'`. */
  readonly match?: O;
  /** The time for each turn. Default 30,000. */
  readonly turnMs?: number;
  /** The time that a dropped player has to come back. Default 30,000. */
  readonly graceMs?: number;
  /**
   * A pause between a game and the next countdown, so players can read the result. It costs no turn time. Default 0.
   */
  readonly pauseMs?: number;
}

/** 30 days. */
const MAX_DURATION_MS = 2_592_000_000;

const ROOM_OPTIONS = {
  match: {},
  turnMs: { range: [1, MAX_DURATION_MS], default: 30_000 },
  graceMs: { range: [0, MAX_DURATION_MS], default: 30_000 },
  pauseMs: { range: [0, MAX_DURATION_MS] },
} as const;

/** The maximum length of a connection ID. */
export const MAX_CONNECTION_LENGTH = 256;

/** Implements `createRoom` for either game. */
export function createRoom<M extends AnyMatch>(
  definition: GameDefinition,
  options: AnyRoomOptions<AnyMatchOptions>,
): AnyRoom<M> {
  checkOptions(options, ROOM_OPTIONS);
  const { turnMs = ROOM_OPTIONS.turnMs.default, graceMs = ROOM_OPTIONS.graceMs.default } = options;
  // Validate the options and fill in their defaults before `opponent` is overridden.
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

/** Returns the earliest deadline of the countdown, the turn and the grace periods, or `null` if none is running. */
export function nextExpiry({ deadline, seats }: AnyRoom): number | null {
  const times = [deadline, seats.red.graceUntil, seats.blue.graceUntil].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Applies every deadline that has passed by `now`, in order, so a missed tick never changes a result. */
export function expire(room: AnyRoom, now: number): AnyRoom {
  const due = nextExpiry(room);
  if (due === null || due > now) return room;
  const mover = room.match.game.turn;
  if (due === room.deadline) {
    if (room.phase === 'playing') return endRoom(room, otherSide(mover), 'timeout');
    return expire({ ...room, phase: 'playing', deadline: due + room.turnMs }, now);
  }
  // If both players disconnected at the same moment, the side to move loses.
  return endRoom(room, room.seats[mover].graceUntil === due ? otherSide(mover) : mover, 'dropped');
}

/** Extends every deadline by the length of an outage that lasted from `downSince` to `now`. */
export function refundOutage(room: AnyRoom, downSince: number, now: number): AnyRoom {
  // A change after `downSince` proves that the server was up then. Starting there means no time is refunded twice.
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

/** Seats a player's connection or, with `null`, records that the player has disconnected. */
export function setConnection(room: AnyRoom, side: Side, connection: string | null, now: number): AnyRoom {
  const isRunning = room.phase === 'countdown' || room.phase === 'playing';
  const graceUntil = connection === null && isRunning ? now + room.graceMs : null;
  // Leaving withdraws a rematch offer. Otherwise the rival could accept it and wait for ever, with no clock running.
  const { offer, ...withoutOffer } = room;
  const kept = connection === null && offer === side ? withoutOffer : room;
  const seated = { ...kept, seats: { ...room.seats, [side]: { connection, graceUntil } } };
  return room.phase === 'waiting' ? startIfFull(seated, now) : expire(seated, now);
}

/** Starts the countdown if both players are connected. */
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
