import { refuse, type Refusal } from './errors';
import type { Side } from './sides';

/** How a game ended. */
export interface Outcome {
  /** `null` for a stand-off or a draw. */
  readonly winner: Side | null;
  readonly reason: 'captured' | 'stuck' | 'stand-off' | 'move-limit';
}

/** A piece on the board. */
export interface Piece<P extends string = string> {
  readonly point: P;
  readonly side: Side;
}

/** What a game of either kind holds. */
export interface AnyGame {
  readonly kind: string;
  readonly version: number;
  /** The side to move. */
  readonly turn: Side;
}

/** A legal choice of options that spoils the game. */
export interface RuleWarning {
  readonly code: string;
  /** What goes wrong and the ways out, fit to show a player. */
  readonly message: string;
}

export function gameOver(): Refusal {
  return refuse('game-over', 'The game is over.');
}
