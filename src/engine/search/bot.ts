// What the bots of both games share: the checked entry to the search at full strength.

import { fail, quote } from '../../core/errors';
import { checkCallback, checkOptions, SEED } from '../../core/options';
import type { SearchOptions, SearchResult } from '../../core/search';
import { MAX_DEPTH, ONGOING } from '../kernel';
import { WIN } from './constants';
import { think, type Brain } from './search';

/** What a search with no limit is given. It takes a fraction of a second. */
const DEFAULT_NODES = 1_000_000;

export function searchFully<G, P extends string>(
  brain: Brain<G, P>,
  game: G,
  options: SearchOptions<P>,
): SearchResult<P> {
  checkOptions(options, {
    depth: { range: [1, MAX_DEPTH] },
    nodes: { range: [1, Number.MAX_SAFE_INTEGER] },
    timeMs: {},
    shouldStop: {},
    seed: SEED,
    onDepth: {},
  });
  const { depth, nodes, timeMs, shouldStop } = options;
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    fail('bad-option', `timeMs must be a number from 0, not ${quote(timeMs)}.`);
  }
  checkCallback('shouldStop', shouldStop);
  checkCallback('onDepth', options.onDepth);
  const isLimited = (depth ?? nodes ?? timeMs ?? shouldStop) !== undefined;
  const limits = isLimited ? options : { ...options, nodes: DEFAULT_NODES };
  return think(brain, game, { selective: true, quiescent: true }, limits);
}

export function evaluateGame<G>(brain: Brain<G, string>, game: G): number {
  const node = brain.toNode(game);
  const verdict = brain.kernelFor(game).verdict(...node);
  return verdict === ONGOING ? brain.evaluate(...node) : verdict * WIN;
}
