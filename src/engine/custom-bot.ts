// Runs the built-in search with an evaluation function that the user supplies.

import { fail, quote } from '../core/errors';
import { checkCallback, checkOptions } from '../core/options';
import type { AnalyseOptions, Analysis, SearchOptions, SearchResult } from '../core/search';
import { analyseTask, searchTask } from './analysis';
import { MATE_THRESHOLD } from './constants';
import type { Bitboards, Insights } from './cursor';
import { type Kernel, jumpablePieces, scoreOf } from './kernel';
import type { GameModel } from './model';
import { runToCompletion } from './task';

/** The options of `createBot`. */
export interface CustomBotOptions<B> {
  /**
   * Returns the score of a position for the side to move, where a piece is worth about 100. The score is rounded and
   * clamped to ±8,999. The `position` object is reused between calls, so copy any values that you want to keep.
   */
  readonly evaluate: (position: B) => number;
}

/** A bot that searches with your evaluation function. `createBot` returns it. */
export interface CustomBot<G, P extends string> {
  /** Works like the `search` function of `/bot`, but uses your evaluation. */
  search(game: G, options?: SearchOptions<P>): SearchResult<P>;
  /** Works like the `analyse` function of `/bot`, but uses your evaluation. */
  analyse(game: G, options?: AnalyseOptions<P>): Analysis<P>[];
}

export type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * Implements `createBot` for one game.
 *
 * @param fill - Copies a node into the position object that `options.evaluate` receives.
 * @throws `bad-option` if `options.evaluate` is not a function.
 */
export function customBot<G, P extends string, B extends Bitboards>(
  builtIn: GameModel<G, P>,
  fill: (position: Writable<B>, own: number, rival: number, state: number) => void,
  options: CustomBotOptions<B & Insights>,
): CustomBot<G, P> {
  checkOptions(options, { evaluate: {} });
  const { evaluate } = options;
  checkCallback('evaluate', evaluate ?? null);
  // These are not properties of `position`, so that users cannot come to depend on how `state` is packed.
  let kernelInUse: Kernel;
  let stateInUse = 0;
  const insights: Insights = {
    get score() {
      return scoreOf(kernelInUse, position.own, position.rival, stateInUse);
    },
    get prey() {
      return jumpablePieces(kernelInUse, position.own, position.rival, stateInUse);
    },
    get exposed() {
      return jumpablePieces(kernelInUse, position.rival, position.own, stateInUse);
    },
  };
  // The getters are on the prototype, so that copying the position with `{ ...position }` does not run them.
  const position = Object.create(insights) as B & Insights;

  function modelFor(game: G): GameModel<G, P> {
    const kernel = builtIn.kernelFor(game);
    function evaluateCustom(own: number, rival: number, state: number): number {
      fill(position, own, rival, state);
      kernelInUse = kernel;
      stateInUse = state;
      const score = evaluate(position);
      if (typeof score !== 'number' || Number.isNaN(score)) {
        fail('bad-option', `evaluate must return a number, not ${quote(score)}.`);
      }
      // Stay below the scores that mean a proven result. `| 0` turns -0 into 0.
      return Math.round(Math.max(1 - MATE_THRESHOLD, Math.min(MATE_THRESHOLD - 1, score))) | 0;
    }
    return { ...builtIn, evaluateCustom };
  }

  return {
    search: (game, options) => runToCompletion(searchTask(modelFor(game), game, options)),
    analyse: (game, options) => runToCompletion(analyseTask(modelFor(game), game, options)),
  };
}
