/**
 * The Yoté rival.
 *
 * @module hourglass-jump/yote/bot
 */

import type { Move } from '../../core/move';
import { checkOptions, SEED } from '../../core/options';
import { randomSeed } from '../../core/random';
import { CONTEXT_OPTIONS, type SearchOptions, type SearchResult } from '../../core/search';
import { evaluateGame, searchFully } from '../../engine/search/bot';
import { brain } from './play/evaluation';
import { LEVEL } from './play/levels';
import { thinkAtLevel } from './play/rival';
import type { Point } from './rules/board';
import type { Game } from './rules/game';

export type { SearchOptions, SearchResult };

/** The options of {@link chooseMove}. */
export interface BotOptions {
  /** From 1 to 12: the most turns that it looks ahead. Default 1. */
  readonly level?: number;
  /** Any safe integer. It is mixed with the position, so one serves a whole game. Default: a random one. */
  readonly seed?: number;
}

/**
 * The rival's move at a level of the ladder. The same game, level and seed always give the same move.
 *
 * @throws `game-over` or `bad-option`
 * @example
 * game = play(game, chooseMove(game, { level: 5, seed: 7 }));
 */
export function chooseMove(game: Game, options: BotOptions = {}): Move<Point> {
  checkOptions(options, { level: LEVEL, seed: SEED, timeMs: {}, signal: {}, ...CONTEXT_OPTIONS });
  const { level = LEVEL.default, seed = randomSeed() } = options;
  return thinkAtLevel(game, level, seed).move;
}

/**
 * Searches at full strength, to the first limit. With no limit, it visits a million positions.
 *
 * @throws `game-over` or `bad-option`
 * @example
 * const { move, score, line } = search(game, { timeMs: 100 });
 */
export function search(game: Game, options: SearchOptions<Point> = {}): SearchResult<Point> {
  return searchFully(brain, game, options);
}

/**
 * The best move that a fraction of a second can find. A game always gets the same hint.
 *
 * @throws `game-over`
 */
export function hint(game: Game): Move<Point> {
  return search(game).move;
}

/** The game's worth to the side to move, with no look ahead, on the scale of {@link SearchResult.score}. */
export function evaluate(game: Game): number {
  return evaluateGame(brain, game);
}
