// The types and helpers that both games share: moves, outcomes, board geometry and `GameDefinition`.

import { fail, type Refusal, refuse, type Result } from './errors';
import type { OptionSpecs, OptionValue } from './options';
import { type BySide, type Side, sideName } from './sides';

/** How a game ended. */
export interface Outcome {
  /** The winning side, or `null` if the game is drawn. */
  readonly winner: Side | null;
  /**
   * Why the game ended:
   *
   * - `captured`: the loser has no pieces left.
   * - `stuck`: the side to move has no legal move.
   * - `stand-off`: a draw, after too many slides without a capture in Hourglass Jump, or by `threePieceDraw` in Yoté.
   * - `move-limit`: a Yoté game reached its `moveLimit`, and the side with more pieces, if any, wins.
   */
  readonly reason: 'captured' | 'stuck' | 'stand-off' | 'move-limit';
}

/** How much longer a game can last before a stand-off or the move limit ends it. */
export interface Remaining {
  /**
   * What `count` counts: `slides` by both sides together until a stand-off (Hourglass Jump), or `moves` by the side to
   * move until the move limit (Yoté).
   */
  readonly unit: 'slides' | 'moves';
  /** How many slides or moves are left. */
  readonly count: number;
}

/** A piece on the board. */
export interface Piece<P extends string = string> {
  /** The point that the piece stands on, such as `'b2'`. */
  readonly point: P;
  /** The side that owns the piece. */
  readonly side: Side;
}

/** The fields that every game state has, in both Hourglass Jump and Yoté. */
export interface AnyGame {
  /** Which game this is: `'hourglass'` or `'yote'`. */
  readonly kind: string;
  /** The version of the JSON format. */
  readonly version: number;
  /** The side to move. */
  readonly turn: Side;
}

/** A warning about a combination of options that is allowed, but makes a poor game. */
export interface RuleWarning {
  /** A stable identifier, such as `'classic-safe-centre'`. */
  readonly code: string;
  /** An explanation of the problem and how to avoid it, suitable for showing to a player. */
  readonly message: string;
}

/** Returns the refusal for a move in a game that has ended. */
export function gameOver(): Refusal {
  return refuse('game-over', 'The game is over.');
}

/** Returns the refusal for a move out of turn. `side` is the side whose turn it is. */
export function notYourTurn(side: Side): Refusal {
  return refuse('not-your-turn', `It is ${sideName(side)}'s turn.`, { side });
}

/**
 * One complete turn, including every hop of a chain of jumps. Moves that the engine returns may be shared and frozen,
 * so copy a move before you add properties to it.
 *
 * @example
 * const move: Move = { kind: 'jump', path: ['a2', 'c2', 'a4'], captures: ['b2', 'b3'] };
 */
export interface Move<P extends string = string> {
  /** A `slide` moves to an adjacent point, a `jump` captures, and a `drop` places a piece from the hand (Yoté only). */
  readonly kind: 'slide' | 'jump' | 'drop';
  /** The points that the piece visits, from start to finish. A drop has only its destination. */
  readonly path: readonly P[];
  /** The points of the captured pieces: first the one jumped at each hop, then, in Yoté, the extra pieces removed. */
  readonly captures: readonly P[];
}

/** Returns the net material gain of the side that moves first in `line`: pieces captured minus pieces lost. */
export function piecesWon(line: readonly Move[]): number {
  return line.reduce((won, { captures }, ply) => won + (ply % 2 ? -captures.length : captures.length), 0);
}

/** Returns a string that identifies a legal move, for comparing moves. The order of the captures is ignored. */
export function moveKey({ path, captures }: Move): string {
  return `${path.join()} ${[...captures].sort().join()}`;
}

/** A point of the board, with coordinates for drawing it. */
export interface PlacedPoint<P extends string = string> {
  /** The name of the point, such as `'b2'`. */
  readonly point: P;
  /** The distance from the left edge, as Red sees the board. */
  readonly x: number;
  /** The distance from the top edge, which is Blue's end. */
  readonly y: number;
}

/**
 * The shape of a board, for drawing it. Points are at least 1 unit apart. The outermost points lie exactly on the
 * edges, so add your own margin. It is shared and frozen, so copy it before you change it.
 */
export interface Geometry<P extends string = string> {
  /** The largest `x` of any point. The smallest is 0. */
  readonly width: number;
  /** The largest `y` of any point. The smallest is 0. */
  readonly height: number;
  /** Every point, row by row from Blue's end. */
  readonly points: readonly PlacedPoint<P>[];
  /** The straight lines along which pieces move, each with its points in order. */
  readonly lines: readonly (readonly P[])[];
}

/**
 * A game's rules bundled into one object. Functions that work with either game, such as those of `/record`, `/ui` and
 * `/arena`, take a definition as an argument. Pass `hourglass` or `yote`.
 *
 * @typeParam G - The game state.
 * @typeParam P - The names of the board's points.
 * @typeParam O - The options of `createGame`.
 */
export interface GameDefinition<G extends AnyGame = AnyGame, P extends string = string, O = object> {
  /** The `kind` field of this game's states. */
  readonly kind: G['kind'];
  /** The name of the game, as written in a record's `Game` tag. */
  readonly name: string;
  /** The options that change the rules. A game state stores each value under the same key. */
  readonly ruleOptions: OptionSpecs;
  /** Whether the game has call-outs: announcements such as "Double jump!" for chains and for a clean sweep. */
  readonly hasCallOuts: boolean;
  /** Whether pieces stand inside squares, as in chess, rather than on the intersections of lines. */
  readonly hasCells: boolean;
  /** The options of a match, including the rule options. */
  readonly matchOptions: OptionSpecs;
  /** Starts a game. It also accepts match options, so you can pass a preset such as `BEST_OF_THREE`. */
  createGame(options?: O): G;
  /** Validates a game that was parsed from stored JSON. */
  restoreGame(data: unknown): Result<{ readonly game: G }>;
  /** Returns every legal move for the side to move. */
  legalMoves(game: G): Move<P>[];
  /** Validates any value as a move. An illegal or malformed move returns a refusal instead of throwing. */
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P>; readonly next: G }>;
  /** Returns how the game ended, or `null` if it is still in progress. */
  outcome(game: G): Outcome | null;
  /** Returns the position as text, which the `position` option of `createGame` accepts. */
  formatPosition(game: G): string;
  /** Returns the board's points and lines, for drawing. */
  geometry(game: G): Geometry<P>;
  /** Returns the pieces on the board. */
  pieces(game: G): Piece<P>[];
  /** Returns how many pieces each side has captured. */
  racks(game: G): BySide<number>;
  /** Returns how many pieces each side still has in hand. Absent if the game has no drops. */
  hands?(game: G): BySide<number>;
  /** Returns how much longer the game can last before a stand-off or the move limit. */
  remaining(game: G): Remaining;
  /** Rotates position text by 180° and swaps the colours. A match uses this when the other side starts a game. */
  swapSides(position: string): string;
  /** Returns warnings about starting play from `game`. Absent if none of the game's options needs a warning. */
  warnings?(game: G): RuleWarning[];
}

/**
 * Throws `bad-data` unless the argument is a `GameDefinition`. Forgetting it is an easy mistake, because a game's own
 * functions don't take one.
 */
export function checkDefinition(definition: { readonly validateMove?: unknown }): void {
  if (typeof definition?.validateMove !== 'function') {
    fail('bad-data', "The first argument must be a game's definition: hourglass or yote.");
  }
}

/** Returns the value of a rule option in `game`, or the rule's default if the game omits it. */
export function ruleIn(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  game: AnyGame,
  key: string,
): OptionValue | undefined {
  return game[key as keyof AnyGame] ?? definition.ruleOptions[key].default;
}
