import { countPieces, fileOf, listPieces, placeBoard, sideBits } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind } from '../../../core/errors';
import type { AnyGame, Geometry, Piece } from '../../../core/game';
import { LATER_SWITCH, START_OPTIONS } from '../../../core/options';
import { bySide, type BySide, otherSide, type Side } from '../../../core/sides';
import { board, type Point } from './board';
import { PIECES } from './layout';

/** The traditional rules that are in force. One that is off is absent. */
export interface Traditions {
  readonly multiJump?: true;
  readonly threePieceDraw?: true;
  readonly countWhenStuck?: true;
}

/** A position of Yoté with the rules in force. It is plain JSON, and no function changes it. */
export interface Game extends AnyGame, Traditions {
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
  /** The piece that jumped may jump again, and earns a removal for each hop. Default `false`. */
  readonly multiJump?: boolean;
  /** Nobody wins once each side has three pieces or fewer. Default `false`. */
  readonly threePieceDraw?: boolean;
  /** When the side to move is stuck, the side with more pieces wins. Default `false`. */
  readonly countWhenStuck?: boolean;
  /** Default `'red'`. */
  readonly starter?: Side;
  /** Position text to start from. It settles `starter`. */
  readonly position?: string;
}

const MOVE_LIMIT = { range: [1, 1000], default: 60 } as const;

export const RULE_OPTIONS = {
  moveLimit: MOVE_LIMIT,
  multiJump: LATER_SWITCH,
  threePieceDraw: LATER_SWITCH,
  countWhenStuck: LATER_SWITCH,
};

export const GAME_OPTIONS = /* @__PURE__ */ Object.assign({}, RULE_OPTIONS, START_OPTIONS);

/** Preset: multiple jumps, the three-piece draw, and a count when stuck. */
export const TRADITIONAL = { multiJump: true, threePieceDraw: true, countWhenStuck: true } as const;

/** Adds the traditional rules that are on to a game that has just been made. A spread is several times slower. */
export function withTraditions(made: Game, rules: GameOptions): Game {
  const game: { -readonly [K in keyof Game]: Game[K] } = made;
  if (rules.multiJump) game.multiJump = true;
  if (rules.threePieceDraw) game.threePieceDraw = true;
  if (rules.countWhenStuck) game.countWhenStuck = true;
  return game;
}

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
