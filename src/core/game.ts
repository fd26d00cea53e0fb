import { type Refusal, refuse } from './errors';
import { type Side, sideName } from './sides';

/** How a game ended. */
export interface Outcome {
  /** `null` for a stand-off or a draw. */
  readonly winner: Side | null;
  readonly reason: 'captured' | 'stuck' | 'stand-off' | 'move-limit';
}

/** What is left until a counter ends the game. */
export interface Remaining {
  /** `slides` by both sides until a stand-off, or `moves` for the side to move until the limit. */
  readonly unit: 'slides' | 'moves';
  readonly count: number;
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

export function notYourTurn(side: Side): Refusal {
  return refuse('not-your-turn', `It is ${sideName(side)}'s turn.`, { side });
}
