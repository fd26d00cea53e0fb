import { countPieces, fileOf, listPieces, placeBoard, rankOf, type Geometry } from '../../../board/board';
import { drawDiagram } from '../../../board/diagram';
import { checkKind, type Result } from '../../../core/errors';
import { checkAgrees, checkOption, checkOptions, STARTER, SWITCH } from '../../../core/options';
import { restore } from '../../../core/restore';
import { bitsOf, bySide, otherSide } from '../../../core/types';
import type { AnyGame, BySide, Piece, Side } from '../../../core/types';
import { boardNamed, BOARDS, neckRank, type BoardName, type Point } from './board';
import { formatPosition, parsePosition } from './notation';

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

// Spelled out, since a bundler keeps a spread even when nothing uses it.
export const GAME_OPTIONS = {
  board: BOARD,
  mustJump: SWITCH,
  safeCentre: SWITCH,
  starter: STARTER,
  position: {},
};

/**
 * Starts a game of Hourglass Jump.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const game = createGame({ board: 'tall', mustJump: true });
 * const puzzle = createGame({ position: 'b../.b./b/rb./... r 0' });
 */
export function createGame(options: GameOptions = {}): Game {
  checkOptions(options, GAME_OPTIONS);
  const {
    board = GAME_OPTIONS.board.default,
    mustJump = GAME_OPTIONS.mustJump.default,
    safeCentre = GAME_OPTIONS.safeCentre.default,
    starter = GAME_OPTIONS.starter.default,
    position = `${BOARDS[board].start} ${starter[0]} 0`,
  } = options;
  const game = parsePosition(position, mustJump, safeCentre);
  checkAgrees('board', options.board, game.board, 'the position');
  checkAgrees('starter', options.starter, game.turn, 'the position');
  return game;
}

/** Checks a game that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreGame(data: unknown): Result<{ readonly game: Game }> {
  return restore('game', 'hourglass', data, (stored) => {
    checkOption('board', stored.board, RULE_OPTIONS.board);
    checkOption('turn', stored.turn, STARTER);
    for (const key of ['redBits', 'blueBits', 'slides']) {
      checkOption(key, stored[key], { range: [0, 2 ** 30] });
    }
    const game = stored as unknown as Game;
    return createGame({
      mustJump: game.mustJump,
      safeCentre: game.safeCentre,
      position: formatPosition(game),
    });
  });
}

/** The pieces on the board, Red's first. */
export function pieces(game: Game): Piece<Point>[] {
  checkKind(game, 'hourglass');
  return listPieces(boardNamed(game.board), game);
}

/** How many pieces each side has captured. */
export function racks(game: Game): BySide<number> {
  checkKind(game, 'hourglass');
  const board = boardNamed(game.board);
  return bySide((side) => BOARDS[game.board].pieces - countPieces(board, bitsOf(game, otherSide(side))));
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
