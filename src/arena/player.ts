// What a player is, how much time it has, and how it is asked for a move.

import { messageOf } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';
import { MAX_TIMER_MS } from '../core/runtime';
import { bySide, otherSide, type Side } from '../core/sides';

/** What a player is told with each position. It can be passed on to `chooseMove`, `search` or `hint` as it is. */
export interface PlayerContext {
  /** A new one for each move. */
  readonly seed: number;
  /** That of `runArena`. The command ends the player's process instead. */
  readonly signal: AbortSignal;
  /** Under a time control, a fair budget for this move. */
  readonly timeMs?: number;
  /** Under a time control, all the time that it has. */
  readonly clock?: { readonly leftMs: number; readonly incrementMs: number };
  /** From the command: `./bot.js?depth=3` gives `{ depth: '3' }`. */
  readonly params?: Readonly<Record<string, string>>;
}

/** A bot. */
export type Player<G extends AnyGame = AnyGame> = (
  game: G,
  context: PlayerContext,
) => Move | string | Promise<Move | string>;

/** A player as the arena calls it. One that can be cut off must answer or throw within the allowance. */
export type TimedPlayer<G extends AnyGame = AnyGame> = (
  game: G,
  context: PlayerContext,
  allowance?: Allowance,
) => ReturnType<Player>;

/** The most characters kept of the reason for a forfeit. */
const MAX_REASON = 300;

export function reasonFor(error: unknown): string {
  return messageOf(error).slice(0, MAX_REASON);
}

/** A player's legal move, or what it did instead. */
export async function askPlayer<G extends AnyGame>(
  definition: GameDefinition<G>,
  player: TimedPlayer<G>,
  game: G,
  context: PlayerContext,
  allowance?: Allowance,
): Promise<{ readonly move: Move; readonly next: G } | { readonly fault: string }> {
  const told = allowance ? { ...context, timeMs: allowance.timeMs, clock: { ...allowance.clock } } : context;
  try {
    // The player gets a copy, so that it cannot change the game that is judged.
    const result = definition.validateMove(game, await player({ ...game }, told, allowance));
    return result.ok ? result : { fault: `Illegal move (${result.code}). ${result.message}` };
  } catch (error) {
    return { fault: reasonFor(error) };
  }
}

/** Rejects with `complaint` unless `work` settles in time. */
export function within<T>(ms: number, work: Promise<T>, complaint: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(complaint)), Math.min(Math.ceil(ms), MAX_TIMER_MS));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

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

/** A player budgets its clock as if it always had this many moves left to make. */
const MOVES_LEFT = 30;

/** A player leaves this much on its clock, since its answer takes time to pass through pipes and threads. */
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

/** With a clock, the margin is allowed once for the whole game. Otherwise a player could use it up on every move. */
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

export function formatMs(ms: number): string {
  return `${ms < 100 ? Number(ms.toPrecision(2)) : Math.round(ms)} ms`;
}
