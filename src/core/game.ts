// What any game is made of: its moves, its endings, its board for drawing, and its rules as one value.

import { fail, type Refusal, refuse, type Result } from './errors';
import type { OptionSpecs, OptionValue } from './options';
import { type BySide, type Side, sideName } from './sides';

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

/** One whole turn. Those that the engine gives may be shared and frozen, so copy one to add to it. */
export interface Move<P extends string = string> {
  /** A Yoté step is a `slide`. */
  readonly kind: 'slide' | 'jump' | 'drop';
  /** Each point that the piece stands on, in order. A drop has one. */
  readonly path: readonly P[];
  /** The piece passed over at each hop and then, in Yoté, the pieces removed. */
  readonly captures: readonly P[];
}

/** The pieces that the side which starts a line takes in it, less those that it loses. */
export function piecesWon(line: readonly Move[]): number {
  return line.reduce((won, { captures }, ply) => won + (ply % 2 ? -captures.length : captures.length), 0);
}

/** Tells apart the moves that the rules give. */
export function keyOf({ path, captures }: Move): string {
  return `${path.join()} ${[...captures].sort().join()}`;
}

/** A point, with its place in a drawing. */
export interface PlacedPoint<P extends string = string> {
  readonly point: P;
  /** From the left, as Red sees the board. */
  readonly x: number;
  /** From the top, which is Blue's end. */
  readonly y: number;
}

/** A board, ready to draw. No two points are less than 1 apart, and the outermost lie on the edges. */
export interface Geometry<P extends string = string> {
  readonly width: number;
  readonly height: number;
  /** Row by row from Blue's end. */
  readonly points: readonly PlacedPoint<P>[];
  /** The straight lines along which pieces move, each with its points in order. */
  readonly lines: readonly (readonly P[])[];
}

/**
 * A game's rules as one value, for the code that serves any game: records, matches, the front-end kit and the arena.
 *
 * @typeParam G - its game
 * @typeParam P - its points
 * @typeParam O - the options of its `createGame`
 */
export interface GameDefinition<G extends AnyGame = AnyGame, P extends string = string, O = object> {
  /** The `kind` of its games. */
  readonly kind: G['kind'];
  /** As a record's `Game` tag has it. */
  readonly name: string;
  /** The options that change its rules. A game holds the value of each under the same key. */
  readonly ruleOptions: OptionSpecs;
  /** Whether chains and a clean sweep are called out. */
  readonly hasCallOuts: boolean;
  /** Whether its pieces stand in cells, and not on the crossings of lines. */
  readonly hasCells?: boolean;
  /** The options of its matches, the rules among them. Absent from a game without matches. */
  readonly matchOptions?: OptionSpecs;
  /** It takes a match's options too, so a preset will do. */
  createGame(options?: O): G;
  /** Checks a stored game. */
  restoreGame(data: unknown): Result<{ readonly game: G }>;
  /** Every legal turn. */
  legalMoves(game: G): Move<P>[];
  /** Checks any value as a move, and never throws. */
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P>; readonly next: G }>;
  /** How the game ended, or `null`. */
  outcome(game: G): Outcome | null;
  /** The position as text. */
  formatPosition(game: G): string;
  /** The board, ready to draw. */
  geometry(game: G): Geometry<P>;
  /** The pieces on the board. */
  pieces(game: G): Piece<P>[];
  /** How many pieces each side has captured. */
  racks(game: G): BySide<number>;
  /** How many pieces each side has yet to drop. Absent from a game without drops. */
  hands?(game: G): BySide<number>;
  /** How long the game can go on before its counter ends it. */
  remaining?(game: G): Remaining;
  /** Position text with the board turned and the colours swapped, for a match's other starter. */
  swapSides?(position: string): string;
  /** What spoils a contest that starts from `game`. Absent from a game whose options are all sound. */
  warnings?(game: G): RuleWarning[];
}

/** Catches the slip of leaving the definition out, which is easy since a game's own functions take none. */
export function checkDefinition(definition: { readonly validateMove?: unknown }): void {
  if (typeof definition?.validateMove !== 'function') {
    fail('bad-data', "The first argument must be a game's definition: hourglass or yote.");
  }
}

/** The value of a rule in a game, which may leave out one that has its default. */
export function ruleIn(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  game: AnyGame,
  key: string,
): OptionValue | undefined {
  return game[key as keyof AnyGame] ?? definition.ruleOptions[key].default;
}
