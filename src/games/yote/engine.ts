/**
 * The bitboards of Yoté, for people who write bots.
 *
 * Six bits a rank. A step is a shift by 6 along a file, or by 1 along a rank.
 *
 * ```text
 * a5 … f5    24 … 29
 *    ⋮          ⋮
 * a1 … f1     0 …  5
 * ```
 *
 * @module hourglass-jump/yote/engine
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
import { countBits } from '../../engine/integers';
import { pliesLeft } from '../../engine/kernel';
import { emptySquares, ownHand, rivalHand } from './play/bitboards';
import { model } from './play/model';
import { board, type Point } from './rules/board';
import type { Game } from './rules/game';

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
export type { Point } from './rules/board';
export type { Game } from './rules/game';
export type { Insights };
export type { CustomBot, CustomBotOptions } from '../../engine/custom-bot';
export { neighbours } from './play/bitboards';

/** A position that moves are made and unmade on, in place. */
export interface Cursor extends Bitboards, Insights, CursorCalls<Game, Point> {}

/**
 * Opens a cursor at a game.
 *
 * @example
 * const cursor = createCursor(game);
 * for (let count; (count = cursor.generate()) > 0; ) cursor.make(Math.floor(Math.random() * count));
 * cursor.verdict(); // 1, 0 or -1
 */
export function createCursor(game: Game): Cursor {
  return new YoteCursor(model, game);
}

/**
 * Our search, on your evaluation. A call throws `bad-option` if that gives what is not a number.
 *
 * @example
 * const bot = createBot({ evaluate: ({ score, exposed }) => score - 10 * countPoints(exposed) });
 * const { move } = bot.search(game, { nodes: 10_000 });
 */
export function createBot(options: CustomBotOptions<Bitboards & Insights>): CustomBot<Game, Point> {
  return customBot(model, fillBitboards, options);
}

/**
 * The bitboard of some points on a game's board.
 *
 * @throws `malformed` for a point that is not on it
 */
export function bitsOf(game: Game, points: readonly string[]): number {
  checkKind(game, 'yote');
  return bitsOn(board(), points);
}

/** The points of a game's board that a bitboard marks, row by row from Blue's end. */
export function pointsOf(game: Game, bits: number): Point[] {
  checkKind(game, 'yote');
  return pointsOn(board(), bits);
}

/** How many squares some bits stand for. */
export const countPoints: (bits: number) => number = countBits;

/** A position as bitboards, seen from the side to move. */
export interface Bitboards extends AnyBitboards {
  /** Pieces still to drop. */
  readonly ownHand: number;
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
    const [mover, waiter] = [
      [this.own, this.ownHand],
      [this.rival, this.rivalHand],
    ];
    const [[redBits, redHand], [blueBits, blueHand]] = turn === 'red' ? [mover, waiter] : [waiter, mover];
    const movesMade = 2 * start.moveLimit - this.pliesLeft;
    return { ...start, turn, redBits, blueBits, redHand, blueHand, movesMade };
  }
}
