/**
 * The bitboards of Hourglass Jump, for people who write bots.
 *
 * Three bits a row, so one octal digit is one row. The far half is mirrored, and the neck fills its row. Each long
 * line is then a column: a slide is a shift by 3 along a long line, or by 1 along a row.
 *
 * ```text
 * Tall        Classic     bits
 * c9 b9 a9                24 25 26
 * c8 b8 a8                21 22 23
 * c7 b7 a7    c5 b5 a5    18 19 20
 * c6 b6 a6    c4 b4 a4    15 16 17
 * b5 b5 b5    b3 b3 b3    12 13 14    the neck
 * a4 b4 c4    a2 b2 c2     9 10 11
 * a3 b3 c3    a1 b1 c1     6  7  8
 * a2 b2 c2                 3  4  5
 * a1 b1 c1                 0  1  2
 * ```
 *
 * @module hourglass-jump/engine
 */

import { bitsOn, pointsOn } from '../../board/board';
import { checkKind } from '../../core/errors';
import { type Bitboards, type CursorCalls, type Insights, KernelCursor } from '../../engine/cursor';
import { customBot, type CustomBot, type CustomBotOptions, type Writable } from '../../engine/custom-bot';
import { pliesLeft } from '../../engine/kernel';
import { emptyPoints } from './play/bitboards';
import { model } from './play/full-model';
import { boardNamed, BOARDS, type Point } from './rules/board';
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
export type { BoardName, Point } from './rules/board';
export type { Game } from './rules/game';
export type { CustomBot, CustomBotOptions } from '../../engine/custom-bot';
export { countPoints, neighbours } from './play/bitboards';
export type { Bitboards, Insights };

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
  return new HourglassCursor(model, game);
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
  checkKind(game, 'hourglass');
  return bitsOn(boardNamed(game.board), points);
}

/** The points of a game's board that a bitboard marks, row by row from Blue's end. */
export function pointsOf(game: Game, bits: number): Point[] {
  checkKind(game, 'hourglass');
  return pointsOn(boardNamed(game.board), bits);
}

function fillBitboards(position: Writable<Bitboards>, own: number, rival: number, state: number): void {
  position.own = own;
  position.rival = rival;
  position.empty = emptyPoints(own, rival, state);
  position.pliesLeft = pliesLeft(state);
}

class HourglassCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptyPoints(this.own, this.rival, this.state);
  }

  game(): Game {
    const { start, turn, own, rival } = this;
    const [redBits, blueBits] = turn === 'red' ? [own, rival] : [rival, own];
    return { ...start, turn, redBits, blueBits, slides: BOARDS[start.board].standOff - this.pliesLeft };
  }
}
