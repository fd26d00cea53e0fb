// Our search, on a user's evaluation.

import { fail, quote } from '../core/errors';
import { checkCallback, checkOptions } from '../core/options';
import type { AnalyseOptions, Analysis, SearchOptions, SearchResult } from '../core/search';
import { analysing, type Analyst, searching } from './analysis';
import type { Mechanics } from './brain';
import type { Skin, Writable } from './cursor';
import { DECIDED } from './search/constants';
import { finish } from './task';

/** The options of `createBot`. */
export interface CustomBotOptions<B> {
  /**
   * A position's worth to the side to move, with a piece at about 100. It is rounded, and kept within ±8,999.
   * The same object is passed each time, so do not keep it.
   */
  readonly evaluate: (position: B) => number;
}

/** The `search` and `analyse` of `/bot`, on another evaluation. */
export interface CustomBot<G, P extends string> {
  /** The `search` of `/bot`, on this evaluation. */
  search(game: G, options?: SearchOptions<P>): SearchResult<P>;
  /** The `analyse` of `/bot`, on this evaluation. */
  analyse(game: G, options?: AnalyseOptions<P>): Analysis<P>[];
}

export function customBot<G, P extends string, B>(
  mechanics: Mechanics<G, P>,
  { fill }: Skin<G, B>,
  options: CustomBotOptions<B>,
  endgamesIn?: Analyst<G, P>['endgamesIn'],
): CustomBot<G, P> {
  checkOptions(options, { evaluate: {} });
  const { evaluate: judge } = options;
  checkCallback('evaluate', judge ?? null);
  const position = {} as Writable<B>;

  function evaluate(own: number, rival: number, state: number): number {
    fill(position, own, rival, state);
    const score = judge(position as B);
    if (typeof score !== 'number' || Number.isNaN(score)) {
      fail('bad-option', `evaluate must return a number, not ${quote(score)}.`);
    }
    return Math.round(Math.max(1 - DECIDED, Math.min(DECIDED - 1, score))) | 0;
  }

  const analyst = { brain: { ...mechanics, evaluate }, endgamesIn };
  return {
    search: (game, options) => finish(searching(analyst, game, options)),
    analyse: (game, options) => finish(analysing(analyst, game, options)),
  };
}
