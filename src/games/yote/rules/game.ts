import { countPieces, fileOf, listPieces, placeBoard, type Geometry } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind, type Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions, STARTER } from '../../../core/options';
import { restore } from '../../../core/restore';
import { bitsOf, bySide, otherSide } from '../../../core/types';
import type { AnyGame, BySide, Piece, Side } from '../../../core/types';
import { board, PIECES, type Point } from './board';
import { formatPosition, parsePosition } from './notation';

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

export const GAME_OPTIONS = { moveLimit: MOVE_LIMIT, starter: STARTER, position: {} };

/**
 * Starts a game of Yoté.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const game = createGame({ moveLimit: 30 });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    moveLimit = GAME_OPTIONS.moveLimit.default,
    starter = GAME_OPTIONS.starter.default,
    position = `....../....../....../....../...... ${starter[0]} ${PIECES} ${PIECES} 0`,
  } = options;
  const game = parsePosition(position, moveLimit);
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/** Checks a game that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'yote', data, (stored) => {
    checkOption('turn', stored.turn, STARTER);
    for (const key of ['redBits', 'blueBits', 'redHand', 'blueHand', 'movesMade']) {
      checkOption(key, stored[key], { range: [0, 2 ** 30] });
    }
    const game = stored as unknown as Game;
    return createGame({ moveLimit: game.moveLimit, position: formatPosition(game) });
  });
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
  return countPieces(board(), bitsOf(game, side)) + handOf(game, side);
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
