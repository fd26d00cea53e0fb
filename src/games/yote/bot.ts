/**
 * The Yoté rival, and analysis.
 *
 * @module hourglass-jump/yote/bot
 */

import type { Move } from '../../core/game';
import type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  PlayedGame,
  ReviewedMove,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../../core/search';
import { analysing, evaluateGame, hinting, searching } from '../../engine/analysis';
import { reviewing } from '../../engine/review';
import { sliceBot, type SlicedBot, type SliceOptions } from '../../engine/sliced';
import { finish } from '../../engine/task';
import { type BotOptions, choosing } from './play/levels';
import { model } from './play/model';
import type { Point } from './rules/board';
import type { Game } from './rules/game';

export type { AnyGame, Move } from '../../core/game';
export type { Side } from '../../core/sides';
export type { Point } from './rules/board';
export type { Game } from './rules/game';
export type * from '../../core/search';
export type { SlicedBot, SliceOptions };
export type { BotOptions } from './play/levels';
export { threats } from './rules/rules';

/**
 * The rival's move at a level of the ladder. The same game, level and seed always give the same move.
 *
 * @throws `game-over` or `bad-option`
 * @example
 * game = play(game, chooseMove(game, { level: 5, seed: 7 }));
 */
export function chooseMove(game: Game, options?: BotOptions & CallLimits): Move<Point> {
  return finish(choosing(game, options));
}

/**
 * Searches at full strength, to the first limit. With no limit, it visits a million positions.
 *
 * @throws `game-over` or `bad-option`
 * @example
 * const { move, score, line } = search(game, { timeMs: 100 });
 */
export function search(game: Game, options?: SearchOptions<Point>): SearchResult<Point> {
  return finish(searching(model, game, options));
}

/**
 * The best move that a fraction of a second can find. Unless time limits it, a game always gets the same hint.
 *
 * @throws `game-over` or `bad-option`
 */
// eslint-disable-next-line @typescript-eslint/unified-signatures -- the second lets it be a callback of `map`
export function hint(game: Game, options: HintOptions | undefined): Move<Point>;
export function hint(game: Game): Move<Point>;
export function hint(game: Game, options?: unknown): Move<Point> {
  return finish(hinting(model, game, options));
}

/**
 * A score and a line for every legal move, or for the best few, the best first.
 *
 * @throws `game-over`, `bad-option`, or the refusal of one of `moves`
 * @example
 * const [best, second] = analyse(game, { lines: 2, depth: 8 });
 */
export function analyse(game: Game, options?: AnalyseOptions<Point>): Analysis<Point>[] {
  return finish(analysing(model, game, options));
}

/**
 * Judges each move of a record, and gives the better one.
 *
 * @throws `bad-option`
 * @example
 * const blunders = review(record).filter(({ verdict }) => verdict === 'blunder');
 */
export function review(record: PlayedGame<Game>, options?: ReviewOptions): ReviewedMove<Point>[] {
  return finish(reviewing(model, record, options));
}

/** The game's worth to the side to move, with no look ahead, on the scale of {@link SearchResult.score}. */
export function evaluate(game: Game): number {
  return evaluateGame(model, game);
}

/**
 * This bot for a runtime with no worker. It thinks on the calling thread, and pauses between slices.
 *
 * @example
 * const move = await createSlicedBot().hint(game, { signal });
 */
export function createSlicedBot(options?: SliceOptions): SlicedBot<Game, Point, BotOptions & CallLimits> {
  return sliceBot(model, choosing, options);
}
