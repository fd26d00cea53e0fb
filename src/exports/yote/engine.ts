/**
 * Low-level access to Yoté, for writing your own bot. Use {@link createBot} to run the built-in search with
 * your own evaluation, or {@link createCursor} to write your own search with fast make and unmake.
 *
 * Both describe a position with bitboards: integers in which each bit stands for a square of the board.
 *
 * Each rank takes six bits. A step is a shift by 6 along a file, or by 1 along a rank.
 *
 * ```text
 * a5 … f5    24 … 29
 *    ⋮          ⋮
 * a1 … f1     0 …  5
 * ```
 *
 * @module hourglass-jump/yote/engine
 * @group API: bot development
 */

import { bitsOn, pointsOn } from '../../board/board';
import { checkKind } from '../../core/errors';
import {
  type Bitboards as AnyBitboards,
  type CursorCalls,
  type Insights,
  KernelCursor,
} from '../../engine/cursor';
import { customBot, type CustomBot, type CustomBotOptions, type Writable } from '../../engine/custom-bot';
import { countBits } from '../../core/integers';
import { pliesLeft } from '../../engine/kernel';
import { emptySquares, ownHand, rivalHand } from '../../games/yote/play/bitboards';
import { model } from '../../games/yote/play/model';
import { board, type Point } from '../../games/yote/rules/board';
import type { Game } from '../../games/yote/rules/game';

export type { AnyGame, Move } from '../../core/game';
export type { Side } from '../../core/sides';
export type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  SearchOptions,
  SearchResult,
} from '../../core/search';
export type { Point } from '../../games/yote/rules/board';
export type { Game } from '../../games/yote/rules/game';
export type { Insights };
export type { CustomBot, CustomBotOptions } from '../../engine/custom-bot';
export { neighbours } from '../../games/yote/play/bitboards';

/** A mutable position for fast search. Moves are identified by index, and are made and unmade in place. */
export interface Cursor extends Bitboards, Insights, CursorCalls<Game, Point> {}

/**
 * Creates a {@link Cursor} at a game's position. Moving the cursor does not change the game.
 *
 * @example
 * // Play random moves until the game ends.
 * const cursor = createCursor(game);
 * while (cursor.verdict() === null) cursor.make(Math.floor(Math.random() * cursor.generate()));
 * cursor.verdict(); // 1, 0 or -1: a win, draw or loss for the side to move
 */
export function createCursor(game: Game): Cursor {
  return new YoteCursor(model, game);
}

/**
 * Creates a bot that runs the built-in search with your own evaluation function. The bot's methods throw `bad-option`
 * if `evaluate` returns something other than a number.
 *
 * @example
 * const bot = createBot({ evaluate: ({ score, exposed }) => score - 10 * countPoints(exposed) });
 * const { move } = bot.search(game, { nodes: 10_000 });
 */
export function createBot(options: CustomBotOptions<Bitboards & Insights>): CustomBot<Game, Point> {
  return customBot(model, fillBitboards, options);
}

/**
 * Converts point names to a bitboard for the game's board.
 *
 * @throws `malformed` if a point is not on the board.
 * @example
 * bitsOf(createGame(), ['a1', 'b1']); // 0b11
 */
export function bitsOf(game: Game, points: readonly string[]): number {
  checkKind(game, 'yote');
  return bitsOn(board(), points);
}

/**
 * Converts a bitboard to point names, row by row from Blue's end. Bits that are not on the board are ignored.
 *
 * @throws `bad-option` if `bits` is not a 32-bit integer.
 * @example
 * pointsOf(createGame(), 0b11); // ['a1', 'b1']
 */
export function pointsOf(game: Game, bits: number): Point[] {
  checkKind(game, 'yote');
  return pointsOn(board(), bits);
}

/** Returns the number of squares in a bitboard. */
export const countPoints: (bits: number) => number = countBits;

/** A position as bitboards, seen from the side to move. */
export interface Bitboards extends AnyBitboards {
  /** The number of pieces that the side to move has in hand. */
  readonly ownHand: number;
  /** The number of pieces that the opponent has in hand. */
  readonly rivalHand: number;
}

function fillBitboards(position: Writable<Bitboards>, own: number, rival: number, state: number): void {
  position.own = own;
  position.rival = rival;
  position.empty = emptySquares(own, rival);
  position.ownHand = ownHand(state);
  position.rivalHand = rivalHand(state);
  position.pliesLeft = pliesLeft(state);
}

class YoteCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptySquares(this.own, this.rival);
  }

  get ownHand(): number {
    return ownHand(this.state);
  }

  get rivalHand(): number {
    return rivalHand(this.state);
  }

  game(): Game {
    const { start, turn } = this;
    const { own, rival, ownHand, rivalHand } = this;
    const [redBits, blueBits] = turn === 'red' ? [own, rival] : [rival, own];
    const [redHand, blueHand] = turn === 'red' ? [ownHand, rivalHand] : [rivalHand, ownHand];
    const movesMade = 2 * start.moveLimit - this.pliesLeft;
    return { ...start, turn, redBits, blueBits, redHand, blueHand, movesMade };
  }
}
