/**
 * The computer player and analysis tools for Hourglass Jump.
 *
 * Use {@link chooseMove} for an opponent at a chosen level, and {@link hint} to suggest a move to a player.
 * {@link search} and {@link analyse} examine a position at full strength, and {@link review} finds the mistakes in a
 * recorded game. These functions block until they finish. To keep a UI responsive, use {@link createSlicedBot} or
 * `hourglass-jump/worker`.
 *
 * @module hourglass-jump/bot
 * @group API: essentials
 */

import type { Move } from '../core/game';
import type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  PlayedGame,
  MoveReview,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
import { analyseTask, evaluateGame, hintTask, searchTask } from '../engine/analysis';
import { reviewTask } from '../review/review';
import { sliceBot, type SlicedBot, type SliceOptions } from '../worker/sliced';
import { runToCompletion } from '../engine/task';
import { model as searchModel } from '../games/hourglass/play/model';
import { type BotOptions, chooseMoveTask } from '../games/hourglass/play/levels';
import type { Point } from '../games/hourglass/rules/board';
import type { Game } from '../games/hourglass/rules/game';
import { withSolutions } from '../games/hourglass/solver/solution';

export type { AnyGame, Move } from '../core/game';
export type { Side } from '../core/sides';
export type { BoardName, Point } from '../games/hourglass/rules/board';
export type { Game } from '../games/hourglass/rules/game';
export type { Solution } from '../games/hourglass/solver/solution';
export type * from '../core/search';
export type { SlicedBot, SliceOptions };
export type { BotOptions, Level } from '../games/hourglass/play/levels';

const model = /* @__PURE__ */ withSolutions(searchModel);

/**
 * Returns the bot's move at a level of difficulty. Within one version of the package, the same game, level and seed
 * always give the same move, unless `timeMs` cuts the search short. A later version may play differently.
 *
 * @param options - `level` is `'easy'`, `'normal'` (the default) or `'hard'`. `seed` is random by default.
 * @throws `game-over` if the game has ended, or `bad-option` for an invalid option.
 * @example
 * game = play(game, chooseMove(game, { level: 'hard', seed: 7 }));
 */
export function chooseMove(game: Game, options?: BotOptions & CallLimits): Move<Point> {
  return runToCompletion(chooseMoveTask(game, options));
}

/**
 * Searches at full strength, and returns the best move with its score and the expected line of play.
 *
 * @param options - The search stops at the first limit it reaches: `depth`, `nodes`, `timeMs` or `shouldStop`. If none
 *   is set, it searches up to a million positions.
 * @throws `game-over` if the game has ended, or `bad-option` for an invalid option.
 * @example
 * const { move, score, line } = search(game, { timeMs: 100 });
 */
export function search(game: Game, options?: SearchOptions<Point>): SearchResult<Point> {
  return runToCompletion(searchTask(model, game, options));
}

/**
 * Returns a strong move to suggest to a player. By default, it searches up to 400,000 positions, which takes a fraction
 * of a second. The same game and options always give the same hint, unless you set `timeMs`.
 *
 * @throws `game-over` if the game has ended, or `bad-option` for an invalid option.
 * @example
 * const move = hint(game, { timeMs: 200 });
 */
export function hint(game: Game, options?: HintOptions): Move<Point> {
  return runToCompletion(hintTask(model, game, options));
}

/**
 * Returns a score and an expected line of play for each legal move, best first. Chess engines call this multi-PV.
 *
 * @param options - The limits of {@link search}, plus `lines` to return only the best few moves, and `moves` to analyse
 *   only certain moves.
 * @throws `game-over` if the game has ended, `bad-option` for an invalid option, or the code from `validateMove` if one
 *   of `moves` is illegal.
 * @example
 * const [best, second] = analyse(game, { lines: 2, depth: 8 });
 */
export function analyse(game: Game, options?: AnalyseOptions<Point>): Analysis<Point>[] {
  return runToCompletion(analyseTask(model, game, options));
}

/**
 * Reviews a recorded game. It grades each move as best, good, a mistake or a blunder, and suggests a better move where
 * it finds one. The move of a default {@link hint} is never a mistake or a blunder, given the same `solution`.
 *
 * @param record - A game record, such as one from `hourglass-jump/record` or from a match's `records`.
 * @returns One entry for each move, in the order played.
 * @throws `bad-option` for an invalid option.
 * @example
 * const blunders = review(record).filter(({ verdict }) => verdict === 'blunder');
 */
export function review(record: PlayedGame<Game>, options?: ReviewOptions): MoveReview<Point>[] {
  return runToCompletion(reviewTask(model, record, options));
}

/**
 * Returns the static evaluation of the position, without searching. It is positive when the side to move is ahead, and
 * uses the scale of {@link SearchResult.score}.
 */
export function evaluate(game: Game): number {
  return evaluateGame(model, game);
}

/**
 * Creates an asynchronous bot for runtimes without workers. It searches on the calling thread in short time slices, and
 * yields to the event loop between them so that the UI stays responsive.
 *
 * @param options - `sliceMs` is the length of a slice in milliseconds. Default 8.
 * @throws `bad-option` for an invalid option.
 * @example
 * const move = await createSlicedBot().hint(game, { signal });
 */
export function createSlicedBot(options?: SliceOptions): SlicedBot<Game, Point, BotOptions & CallLimits> {
  return sliceBot(model, chooseMoveTask, options);
}
