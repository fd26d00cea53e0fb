import { countPieces, fileOf, listPieces, placeBoard, sideBits } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind } from '../../../core/errors';
import type { AnyGame, Piece } from '../../../core/game';
import type { Geometry } from '../../../core/geometry';
import { START_OPTIONS } from '../../../core/options';
import { bySide, otherSide, type BySide, type Side } from '../../../core/sides';
import { board, PIECES, type Point } from './board';

/** A position of Yoté with its move limit. It is plain JSON, and no function changes it. */
export interface Game extends AnyGame {
  readonly kind: 'yote';
  readonly version: 1;
  readonly moveLimit: number;
  /** The pieces, in a layout of the engine's own. Read them with {@link pieces}. */
  readonly redBits: number;
  readonly blueBits: number;
  readonly redHand: number;
  readonly blueHand: number;
  /** Moves made by both sides. The game ends at twice `moveLimit`. */
  readonly movesMade: number;
}

/** The options of {@link createGame}. */
export interface GameOptions {
  /** Moves for each side, from 1 to 1000. Default 60. */
  readonly moveLimit?: number;
  /** Default `'red'`. */
  readonly starter?: Side;
  /** Position text to start from. It settles `starter`. */
  readonly position?: string;
}

const MOVE_LIMIT = { range: [1, 1000], default: 60 } as const;

export const RULE_OPTIONS = { moveLimit: MOVE_LIMIT };

export const GAME_OPTIONS = /* @__PURE__ */ Object.assign({}, RULE_OPTIONS, START_OPTIONS);

/** The pieces on the board, Red's first. */
export function pieces(game: Game): Piece<Point>[] {
  checkKind(game, 'yote');
  return listPieces(board(), game);
}

/** How many pieces each side has yet to drop. */
export function hands(game: Game): BySide<number> {
  checkKind(game, 'yote');
  return bySide((side) => handOf(game, side));
}

/** How many pieces each side has captured. */
export function racks(game: Game): BySide<number> {
  checkKind(game, 'yote');
  return bySide((side) => PIECES - piecesLeft(game, otherSide(side)));
}

export function handOf(game: Game, side: Side): number {
  return side === 'red' ? game.redHand : game.blueHand;
}

/** On the board and in hand together. */
export function piecesLeft(game: Game, side: Side): number {
  return countPieces(board(), sideBits(game, side)) + handOf(game, side);
}

/** The centres of the squares and the lines through them, with coordinates for drawing. */
export function geometry(game: Game): Geometry<Point> {
  checkKind(game, 'yote');
  return placeBoard(board(), fileOf);
}

/** The board as text, for a terminal or a log. */
export function diagram(game: Game): string {
  return drawDiagram(geometry(game), pieces(game));
}
