// What time does to a room.

import { bySide, otherSide, SIDES, type Side } from '../core/sides';
import { PACE } from '../match/pace';
import type { AnyRoom, RoomEnding } from './room';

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
