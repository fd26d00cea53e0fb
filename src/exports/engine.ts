/**
 * Low-level access to Hourglass Jump, for writing your own bot. Use {@link createBot} to run the built-in
 * search with your own evaluation, or {@link createCursor} to write your own search with fast make and unmake.
 *
 * Both describe a position with bitboards: integers in which each bit stands for a point of the board.
 *
 * Each row takes three bits, or one octal digit. Blue's half is mirrored, and the neck (the centre point) takes all
 * three bits of its row. This makes each of the three long lines through the neck a column, so a slide is a shift by
 * 3 along a long line, or by 1 along a row.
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
 * @group API: bot development
 */

import { bitsOn, pointsOn } from '../board/board';
import { checkKind } from '../core/errors';
import { type Bitboards, type CursorCalls, type Insights, KernelCursor } from '../engine/cursor';
import { customBot, type CustomBot, type CustomBotOptions, type Writable } from '../engine/custom-bot';
import { pliesLeft } from '../engine/kernel';
import { emptyPoints } from '../games/hourglass/play/bitboards';
import { model } from '../games/hourglass/play/model';
import { withSolutions } from '../games/hourglass/solver/solution';
import { boardNamed, BOARDS, type Point } from '../games/hourglass/rules/board';
import type { Game } from '../games/hourglass/rules/game';

export type { AnyGame, Move } from '../core/game';
export type { Side } from '../core/sides';
export type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
export type { BoardName, Point } from '../games/hourglass/rules/board';
export type { Game } from '../games/hourglass/rules/game';
export type { CustomBot, CustomBotOptions } from '../engine/custom-bot';
export { countPoints, neighbours } from '../games/hourglass/play/bitboards';
export type { Bitboards, Insights };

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
  return new HourglassCursor(model, game);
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
  return customBot(withSolutions(model), fillBitboards, options);
}

/**
 * Converts point names to a bitboard for the game's board.
 *
 * @throws `malformed` if a point is not on the board.
 * @example
 * bitsOf(createGame(), ['a1', 'b1']); // 0b11_000_000
 */
export function bitsOf(game: Game, points: readonly string[]): number {
  checkKind(game, 'hourglass');
  return bitsOn(boardNamed(game.board), points);
}

/**
 * Converts a bitboard to point names, row by row from Blue's end. Bits that are not on the board are ignored.
 *
 * @throws `bad-option` if `bits` is not a 32-bit integer.
 * @example
 * pointsOf(createGame(), 0b11_000_000); // ['a1', 'b1']
 */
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
