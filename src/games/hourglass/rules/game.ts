import { countPieces, fileOf, listPieces, placeBoard, rankOf, sideBits } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind } from '../../../core/errors';
import type { AnyGame, Geometry, Piece } from '../../../core/game';
import { START_OPTIONS, SWITCH } from '../../../core/options';
import { bySide, type BySide, otherSide, type Side } from '../../../core/sides';
import { type BoardName, boardNamed, BOARDS, neckRank, type Point } from './board';

/** A position of Hourglass Jump with the rules in force. It is plain JSON, and no function changes it. */
export interface Game extends AnyGame {
  readonly kind: 'hourglass';
  readonly version: 1;
  readonly board: BoardName;
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  /** The pieces, in a layout of the engine's own. Read them with {@link pieces}. */
  readonly redBits: number;
  readonly blueBits: number;
  /** Slides by both sides since the last capture or the start. */
  readonly slides: number;
}

/** The options of {@link createGame}. */
export interface GameOptions {
  /** Default `'classic'`. */
  readonly board?: BoardName;
  /** An open capture must be taken, and a chain finished. Default `false`. */
  readonly mustJump?: boolean;
  /** A piece on the neck cannot be jumped. Default `false`. See `ruleWarnings` before offering it on Classic. */
  readonly safeCentre?: boolean;
  /** Default `'red'`. */
  readonly starter?: Side;
  /** Position text to start from. It settles `board` and `starter`. */
  readonly position?: string;
}

export const BOARD = { choices: ['classic', 'tall'], default: 'classic' } as const;

export const RULE_OPTIONS = { board: BOARD, mustJump: SWITCH, safeCentre: SWITCH };

export const GAME_OPTIONS = /* @__PURE__ */ Object.assign({}, RULE_OPTIONS, START_OPTIONS);

/** The pieces on the board, Red's first. */
export function pieces(game: Game): Piece<Point>[] {
  checkKind(game, 'hourglass');
  return listPieces(boardNamed(game.board), game);
}

/** How many pieces each side has captured. */
export function racks(game: Game): BySide<number> {
  checkKind(game, 'hourglass');
  const board = boardNamed(game.board);
  return bySide((side) => BOARDS[game.board].pieces - countPieces(board, sideBits(game, otherSide(side))));
}

/** The points and lines of the game's board, with coordinates for drawing. */
export function geometry(game: Game): Geometry<Point> {
  checkKind(game, 'hourglass');
  const neck = neckRank(game.board);
  // Rows widen by one step a rank, which keeps the long lines straight.
  return placeBoard(
    boardNamed(game.board),
    (point) => neck + (fileOf(point) - 1) * Math.abs(rankOf(point) - neck),
  );
}

/** The board as text, for a terminal or a log. */
export function diagram(game: Game): string {
  return drawDiagram(geometry(game), pieces(game));
}
