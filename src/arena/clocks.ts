// The time that players have in one game.

import { bySide, otherSide, type Side } from '../core/sides';

/** Time for a whole game, and what each move adds to it. */
export interface Clock {
  readonly baseMs: number;
  /** Default 0. */
  readonly incrementMs?: number;
}

export interface TimeControl {
  readonly clock?: Required<Clock>;
  readonly moveTimeMs?: number;
  readonly marginMs?: number;
}

/** How far a player may run over before it loses. It covers pipes, and a pause of the machine. */
export const DEFAULT_MARGIN_MS = 50;

/** A clock is spent as if this many moves were always left. */
const MOVES_LEFT = 30;

/** Kept on the clock for the pipes and the threads. */
const RESERVE_MS = 20;

export function budgetFor(leftMs: number, incrementMs: number, movesLeft = MOVES_LEFT): number {
  return Math.max(0, Math.min(leftMs / movesLeft + incrementMs / 2, leftMs - RESERVE_MS));
}

/** The time for one turn. */
export interface Allowance {
  readonly timeMs: number;
  readonly clock: { readonly leftMs: number; readonly incrementMs: number };
  /** Absent where the time is for each move. */
  readonly rivalLeftMs?: number;
  /** A player that takes longer has lost. */
  readonly limitMs: number;
}

/** What a player's moves took. */
export interface TimeTaken {
  readonly moves: number;
  readonly totalMs: number;
  readonly maxMs: number;
}

export const NO_TIME: TimeTaken = { moves: 0, totalMs: 0, maxMs: 0 };

export function addTimes(a: TimeTaken, b: TimeTaken): TimeTaken {
  return { moves: a.moves + b.moves, totalMs: a.totalMs + b.totalMs, maxMs: Math.max(a.maxMs, b.maxMs) };
}

/** The margin is given once a game and not once a move, so a player cannot live on it. */
export function allowanceFor(
  { clock, moveTimeMs, marginMs = DEFAULT_MARGIN_MS }: TimeControl,
  taken: Readonly<Record<Side, TimeTaken>>,
  turn: Side,
): Allowance | undefined {
  if (moveTimeMs) {
    return {
      timeMs: moveTimeMs,
      clock: { leftMs: moveTimeMs, incrementMs: 0 },
      limitMs: moveTimeMs + marginMs,
    };
  }
  if (!clock) return undefined;
  const { baseMs, incrementMs } = clock;
  const left = bySide((side) => baseMs + taken[side].moves * incrementMs - taken[side].totalMs);
  const shown = (side: Side): number => Math.max(0, Math.floor(left[side]));
  return {
    timeMs: Math.floor(budgetFor(left[turn], incrementMs)),
    clock: { leftMs: shown(turn), incrementMs },
    rivalLeftMs: shown(otherSide(turn)),
    limitMs: left[turn] + marginMs,
  };
}

export function lostOnTime({ clock }: Allowance): string {
  return `Lost on time: it had ${clock.leftMs} ms.`;
}
