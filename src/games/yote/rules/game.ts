// The game state and its options, and the functions that read the state.

import { countPieces, fileOf, listPieces, boardGeometry, sideBits } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind } from '../../../core/errors';
import type { AnyGame, Geometry, Piece } from '../../../core/game';
import { LATER_SWITCH, START_OPTIONS } from '../../../core/options';
import { bySide, type BySide, otherSide, type Side } from '../../../core/sides';
import { board, type Point } from './board';
import { PIECES } from './layout';

/** The traditional rules in force, as described in `GameOptions`. A rule that is off is absent, not `false`. */
export interface Traditions {
  readonly multiJump?: true;
  readonly threePieceDraw?: true;
  readonly countWhenStuck?: true;
}

/**
 * The state of a game of Yoté: the position and the rules in force, without the move history. It is immutable, plain
 * JSON. Save it with `JSON.stringify`, and load it with `JSON.parse` and {@link restoreGame}.
 */
export interface Game extends AnyGame, Traditions {
  readonly kind: 'yote';
  readonly version: 1;
  /** The maximum number of moves for each side. */
  readonly moveLimit: number;
  /** Red's pieces, as a bitboard. Use {@link pieces} to get them as points. */
  readonly redBits: number;
  /** Blue's pieces, as a bitboard. */
  readonly blueBits: number;
  /** The number of pieces that Red has in hand. */
  readonly redHand: number;
  /** The number of pieces that Blue has in hand. */
  readonly blueHand: number;
  /** The number of moves made by both sides together. The game ends when this reaches twice `moveLimit`. */
  readonly movesMade: number;
}

/** The options of {@link createGame}. */
export interface GameOptions {
  /**
   * The maximum number of moves for each side, from 1 to 1000. At the limit, the side with more pieces (on the board
   * and in hand) wins, and equal totals draw. Default 60.
   */
  readonly moveLimit?: number;
  /** Allows a piece to keep jumping in the same turn. Each hop removes one extra piece. Default `false`. */
  readonly multiJump?: boolean;
  /** Ends the game in a draw once both sides have three pieces or fewer. Default `false`. */
  readonly threePieceDraw?: boolean;
  /**
   * If the side to move has no legal move, the side with more pieces wins, and equal totals draw. Default `false`,
   * which means that the stuck side loses.
   */
  readonly countWhenStuck?: boolean;
  /** The side that moves first. Default `'red'`. */
  readonly starter?: Side;
  /**
   * A position to start from, in the format of {@link formatPosition}. It determines `starter`, so passing a
   * conflicting value throws `bad-option`.
   */
  readonly position?: string;
}

const MOVE_LIMIT = { range: [1, 1000], default: 60 } as const;

/** The specs of the options that change the rules, as opposed to the starting position. */
export const RULE_OPTIONS = {
  moveLimit: MOVE_LIMIT,
  multiJump: LATER_SWITCH,
  threePieceDraw: LATER_SWITCH,
  countWhenStuck: LATER_SWITCH,
};

/** The specs of every `createGame` option. Bundlers can drop an unused pure call, but not an object spread. */
export const GAME_OPTIONS = /* @__PURE__ */ Object.assign({}, RULE_OPTIONS, START_OPTIONS);

/**
 * A preset that turns on all three traditional rules: `multiJump`, `threePieceDraw` and `countWhenStuck`.
 *
 * @example
 * const game = createGame({ ...TRADITIONAL, moveLimit: 100 });
 */
export const TRADITIONAL = /* @__PURE__ */ Object.freeze({
  multiJump: true,
  threePieceDraw: true,
  countWhenStuck: true,
} as const);

/**
 * Copies the enabled traditional rules onto a newly created game. It mutates that game, because an object spread is
 * several times slower.
 */
export function copyTraditionalRules(made: Game, rules: GameOptions): Game {
  const game: { -readonly [K in keyof Game]: Game[K] } = made;
  if (rules.multiJump) game.multiJump = true;
  if (rules.threePieceDraw) game.threePieceDraw = true;
  if (rules.countWhenStuck) game.countWhenStuck = true;
  return game;
}

/**
 * Returns the pieces on the board, Red's first.
 *
 * @example
 * pieces(play(createGame(), '@c3')); // [{ point: 'c3', side: 'red' }]
 */
export function pieces(game: Game): Piece<Point>[] {
  checkKind(game, 'yote');
  return listPieces(board(), game);
}

/**
 * Returns how many pieces each side has in hand, still to be dropped on the board.
 *
 * @example
 * hands(createGame()); // { red: 12, blue: 12 }
 */
export function hands(game: Game): BySide<number> {
  checkKind(game, 'yote');
  return bySide((side) => handOf(game, side));
}

/**
 * Returns how many pieces each side has captured. A side's rack is where it keeps those pieces.
 *
 * @example
 * racks(createGame()); // { red: 0, blue: 0 }
 */
export function racks(game: Game): BySide<number> {
  checkKind(game, 'yote');
  return bySide((side) => PIECES - piecesLeft(game, otherSide(side)));
}

/** Returns the number of pieces that `side` has not yet dropped onto the board. */
export function handOf(game: Game, side: Side): number {
  return side === 'red' ? game.redHand : game.blueHand;
}

/** Returns how many pieces a side has on the board and in hand together. */
export function piecesLeft(game: Game, side: Side): number {
  return countPieces(board(), sideBits(game, side)) + handOf(game, side);
}

/**
 * Returns the centres of the squares and the lines through them, with coordinates for drawing.
 *
 * @example
 * for (const { point, x, y } of geometry(game).points) drawPoint(point, 40 + 60 * x, 40 + 60 * y);
 */
export function geometry(game: Game): Geometry<Point> {
  checkKind(game, 'yote');
  return boardGeometry(board(), fileOf);
}

/**
 * Returns a multi-line text drawing of the board, for a terminal or a log. Pieces are shown as `R` and `B`.
 *
 * @example
 * console.log(diagram(createGame()));
 */
export function diagram(game: Game): string {
  return drawDiagram(geometry(game), pieces(game));
}
