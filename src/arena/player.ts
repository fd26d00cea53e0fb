// What a player is, and how one is asked for a move.

import { messageOf } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';
import { MAX_TIMER_MS } from '../core/runtime';
import type { Allowance } from './clocks';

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
export type Mover<G extends AnyGame = AnyGame> = (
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
  mover: Mover<G>,
  game: G,
  context: PlayerContext,
  allowance?: Allowance,
): Promise<{ readonly move: Move; readonly next: G } | { readonly fault: string }> {
  const told = allowance ? { ...context, timeMs: allowance.timeMs, clock: { ...allowance.clock } } : context;
  try {
    // The player gets a copy, so that it cannot change the game that is judged.
    const result = definition.validateMove(game, await mover({ ...game }, told, allowance));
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
