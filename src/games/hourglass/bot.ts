/**
 * The Hourglass Jump bot.
 *
 * @module hourglass-jump/bot
 */

import type { Move } from '../../core/move';
import { checkOptions, SEED } from '../../core/options';
import { mix, pick, randomSeed } from '../../core/random';
import { CONTEXT_OPTIONS, type SearchOptions, type SearchResult } from '../../core/search';
import { evaluateGame, searchFully } from '../../engine/search/bot';
import { checkOngoing, seedFor, think } from '../../engine/search/search';
import { brain } from './play/evaluation';
import { kernel, toNode } from './play/kernel';
import { LEVEL, type Level, LEVELS } from './play/levels';
import type { Point } from './rules/board';
import type { Game } from './rules/game';
import { legalMoves } from './rules/rules';

export type { Level, SearchOptions, SearchResult };

/** The options of {@link chooseMove}. */
export interface BotOptions {
  /** Default `'normal'`. */
  readonly level?: Level;
  /** Any safe integer. It is mixed with the position, so one serves a whole game. Default: a random one. */
  readonly seed?: number;
}

/**
 * The move of the Easy, Normal or Hard bot. The same game, level and seed always give the same move.
 *
 * @throws `game-over` or `bad-option`
 * @example
 * game = play(game, chooseMove(game, { level: 'hard', seed: 7 }));
 */
export function chooseMove(game: Game, options: BotOptions = {}): Move<Point> {
  checkOptions(options, { level: LEVEL, seed: SEED, timeMs: {}, signal: {}, ...CONTEXT_OPTIONS });
  const { level = LEVEL.default, seed = randomSeed() } = options;
  const { depth, randomPercent } = LEVELS[level];
  const node = toNode(game);
  checkOngoing(kernel, node);
  const dice = mix(seedFor(node, seed), -1);
  if (dice % 100 < randomPercent) return pick(legalMoves(game), dice);
  return think(brain, game, { selective: false, quiescent: false }, { depth, seed }).move;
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
