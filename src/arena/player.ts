// The player interface, time controls, and asking a player for a move.

import { formatMove } from '../board/move-text';
import { isObject, messageOf, quote } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';
import { MAX_TIMER_MS } from '../core/runtime';
import { bySide, otherSide, type Side } from '../core/sides';

/** The second argument of a {@link Player}. You can pass it as the options of `chooseMove`, `search` or `hint`. */
export interface PlayerContext {
  /** A random seed, different for each move. */
  readonly seed: number;
  /** The signal given to `runArena`. In the CLI it never aborts, because the CLI ends the player's process instead. */
  readonly signal: AbortSignal;
  /** A suggested time budget for this move. Present only under a time control. */
  readonly timeMs?: number;
  /** The player's remaining time and its increment per move. Present only under a time control. */
  readonly clock?: { readonly leftMs: number; readonly incrementMs: number };
  /** Parameters from the CLI: the player `./bot.js?depth=3` receives `{ depth: '3' }`. */
  readonly params?: Readonly<Record<string, string>>;
}

/**
 * A bot: a function that receives the current game and returns a move, as an object or as text. It may be async.
 *
 * @example
 * const firstMove: Player<Game> = (game) => legalMoves(game)[0];
 */
export type Player<G extends AnyGame = AnyGame> = (
  game: G,
  context: PlayerContext,
) => Move | string | Promise<Move | string>;

/** A player as the arena calls it. If it can be interrupted, it must return or throw within the allowance. */
export type TimedPlayer<G extends AnyGame = AnyGame> = (
  game: G,
  context: PlayerContext,
  allowance?: Allowance,
) => ReturnType<Player>;

/** Why a player gave no legal move. `Fault` documents the fields. */
export interface Failure {
  readonly kind: 'time' | 'error';
  readonly reason: string;
  readonly move?: string;
  readonly stack?: string;
}

// Each text of a failure is truncated to its limit, in characters.
const MAX_REASON = 300;
const MAX_STACK = 4000;

/** Describes whatever a player threw. */
export function failureOf(error: unknown): Failure {
  const { stack } = isObject(error) ? error : { stack: undefined };
  return {
    kind: 'error',
    reason: messageOf(error).slice(0, MAX_REASON),
    ...(typeof stack === 'string' && { stack: stack.slice(0, MAX_STACK) }),
  };
}

/** The value with which `within` rejects. It is no `Error`, because its stack would show only our own code. */
export class Timeout {
  constructor(readonly message: string) {}
}

/** Asks a player for a move. Returns the validated move and the next game, or the reason for a forfeit. */
export async function askPlayer<G extends AnyGame>(
  definition: GameDefinition<G>,
  player: TimedPlayer<G>,
  game: G,
  context: PlayerContext,
  allowance?: Allowance,
): Promise<
  { readonly ok: true; readonly move: Move; readonly next: G } | ({ readonly ok: false } & Failure)
> {
  const timedContext = allowance
    ? { ...context, timeMs: allowance.timeMs, clock: { ...allowance.clock } }
    : context;
  try {
    // Pass a copy, so that the player cannot modify the game that its move is validated against.
    const answer = await player({ ...game }, timedContext, allowance);
    const result = definition.validateMove(game, answer);
    if (result.ok) return result;
    const move = textOfAnswer(answer).slice(0, MAX_REASON);
    return {
      ok: false,
      kind: 'error',
      reason: `Illegal move (${result.code}): ${move}. ${result.message}`,
      move,
    };
  } catch (error) {
    return { ok: false, ...failureOf(error), ...(allowance && error instanceof Timeout && { kind: 'time' }) };
  }
}

/** Returns what a player answered as text, whether or not it has the form of a move. */
function textOfAnswer(answer: unknown): string {
  if (typeof answer === 'string') return answer;
  const isMove = isObject(answer) && typeof answer.kind === 'string' && Array.isArray(answer.path);
  return isMove ? formatMove(answer as unknown as Move) : quote(answer);
}

/** Settles as `work` does, or rejects with a `Timeout` after `ms` milliseconds. */
export function within<T>(ms: number, work: Promise<T>, timeoutMessage: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Timeout(timeoutMessage)),
      Math.min(Math.ceil(ms), MAX_TIMER_MS),
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A Fischer clock: a base time for the whole game, plus an increment after each move. */
export interface Clock {
  /** Each player's starting time, in milliseconds. */
  readonly baseMs: number;
  /** The milliseconds added after each move. Default 0. */
  readonly incrementMs?: number;
}

/** The time limits that the players of a game are held to. */
export interface TimeControl {
  readonly clock?: Required<Clock>;
  readonly moveTimeMs?: number;
  readonly marginMs?: number;
}

/** How far a player may exceed its time before it loses. This allows for pipe latency and system pauses. */
export const DEFAULT_MARGIN_MS = 50;

/** A player budgets its clock as if it always had this many moves left to make. */
const MOVES_LEFT = 30;

/** A player leaves this much time unused, because its move takes time to pass through pipes and threads. */
const RESERVE_MS = 20;

/** Returns how many milliseconds a player should spend on one move. */
export function budgetFor(leftMs: number, incrementMs: number, movesLeft = MOVES_LEFT): number {
  return Math.max(0, Math.min(leftMs / movesLeft + incrementMs / 2, leftMs - RESERVE_MS));
}

/** The time available for one move. */
export interface Allowance {
  /** The suggested budget. */
  readonly timeMs: number;
  readonly clock: { readonly leftMs: number; readonly incrementMs: number };
  /** The opponent's remaining time. Absent under a fixed time per move. */
  readonly rivalLeftMs?: number;
  /** A player that takes longer than this loses on time. */
  readonly limitMs: number;
}

/** The time that a player used. */
export interface TimeTaken {
  /** The number of moves that were timed. */
  readonly moves: number;
  /** The total for those moves, in milliseconds. */
  readonly totalMs: number;
  /** The time of the slowest move, in milliseconds. */
  readonly maxMs: number;
}

/** The time taken by a player that has not moved yet. */
export const NO_TIME: TimeTaken = { moves: 0, totalMs: 0, maxMs: 0 };

/** Combines the time statistics of two sets of moves. */
export function addTimes(a: TimeTaken, b: TimeTaken): TimeTaken {
  return { moves: a.moves + b.moves, totalMs: a.totalMs + b.totalMs, maxMs: Math.max(a.maxMs, b.maxMs) };
}

/**
 * Returns the time available to `turn`, or `undefined` without a time control. With a clock, the margin applies once
 * per game, because otherwise a player could spend it on every move.
 */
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

/** Returns the message for a player whose clock ran out. */
export function lostOnTime({ clock }: Allowance): string {
  return `Lost on time: it had ${clock.leftMs} ms.`;
}

/** Formats a duration with its unit: to two significant digits below 100 ms, and otherwise as a whole number. */
export function formatMs(ms: number): string {
  return `${ms < 100 ? Number(ms.toPrecision(2)) : Math.round(ms)} ms`;
}
