/** A player's colour. Rank 1 is Red's end of the board. */
export type Side = 'red' | 'blue';

/** One value for each side. */
export type BySide<T> = Readonly<Record<Side, T>>;

/** One whole turn. Those that the engine gives may be shared and frozen, so copy one to add to it. */
export interface Move<P extends string = string> {
  /** A Yoté step is a `slide`. */
  readonly kind: 'slide' | 'jump' | 'drop';
  /** Each point that the piece stands on, in order. A drop has one. */
  readonly path: readonly P[];
  /** The piece passed over at each hop and then, in Yoté, the piece removed. */
  readonly captures: readonly P[];
}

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

/** A game as the rules of either kind keep it. */
export interface BitGame extends AnyGame {
  readonly redBits: number;
  readonly blueBits: number;
}

/** A legal choice of options that spoils the game. */
export interface RuleWarning {
  readonly code: string;
  /** What goes wrong and the ways out, fit to show a player. */
  readonly message: string;
}

export const SIDES = ['red', 'blue'] as const;

/** The rival of `side`. */
export function otherSide(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

export function sideName(side: Side): string {
  return side === 'red' ? 'Red' : 'Blue';
}

export function bySide<T>(valueOf: (side: Side) => T): BySide<T> {
  return { red: valueOf('red'), blue: valueOf('blue') };
}

export function bitsOf(game: BitGame, side: Side): number {
  return side === 'red' ? game.redBits : game.blueBits;
}
