// From a game to its best moves: iterative deepening at the root, within limits.

import { mix } from '../../core/random';
import type { SearchOptions, SearchResult } from '../../core/search';
import { throwIfAborted } from '../../core/signal';
import { MAX_DEPTH, MAX_ENTRIES, NO_MOVE, NODE, PAUSED, WIN } from '../constants';
import { checkOngoing, childrenOf, firstTwin, type GameModel, lineOf, type Node, nodeAt } from '../model';
import { startStopwatch, type Task } from '../task';
import type { Searcher } from './searcher';
import type { Scorer } from './state';

/** How a search goes about its work. `Search` in state.ts explains each field. */
export interface SearchMode {
  readonly selective: boolean;
  readonly quiescent: boolean;
  readonly blur?: number;
  readonly lookUpEndgame?: Scorer;
}

/** What to search, and for how long. */
export interface SearchLimits<P extends string> extends Omit<
  SearchOptions<P>,
  'exact' | 'solution' | 'onDepth'
> {
  /** How many of the best moves get an exact score. Default 1. */
  readonly lines?: number;
  /** The only moves to try, by their indexes in the kernel's order. */
  readonly indexes?: readonly number[];
  readonly onDepth?: (lines: SearchResult<P>[]) => void;
}

/** A move at the root, as far as it has been searched. */
interface Candidate {
  readonly index: number;
  readonly score: number;
  /** The indexes of the moves that are expected to follow it. */
  readonly replies: readonly number[];
}

// Nodes from one look at the limits to the next. Few at first, while the code may be cold and slow.
const MIN_NODES_UNCHECKED = 64;
const MAX_NODES_UNCHECKED = 512;

// How much of the table a limit can fill.
const NODES_PER_ENTRY = 4;
const ENTRIES_PER_MS = 2000;

/** A timed search aims to finish this early, or by a quarter of its time, since V8 can pause it that long. */
const RESERVE_MS = 5;

/** Mixes the position into a seed, so that one seed serves a whole game. */
export function seedFor(node: Node, seed: number): number {
  return mix(mix(mix(seed, node[0]), node[1]), node[2]);
}

/** The best lines, the best first. */
export function* think<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  { selective, quiescent, blur = 0, lookUpEndgame }: SearchMode,
  limits: SearchLimits<P>,
): Task<SearchResult<P>[]> {
  const { depth: maxDepth = MAX_DEPTH, nodes: maxNodes = Infinity, timeMs = Infinity } = limits;
  const { lines = 1, seed = 0, indexes } = limits;
  const stopwatch = timeMs < Infinity && startStopwatch();
  const root = model.toNode(game);
  const kernel = model.kernelFor(game);
  checkOngoing(kernel, root);
  const children = childrenOf(kernel, root);
  const searcher = model.openSearcher();
  let candidates: Candidate[] = [];
  /** The nodes up to the last look at the limits. The searcher counts those since. */
  let nodes = 0;
  /** The last depth that was searched to the end. */
  let depth = 0;
  let isStopped = false;

  const results = (): SearchResult<P>[] =>
    candidates.slice(0, lines).map(({ index, score, replies }) => {
      // Of chains that reach one position, a search for the one best move gives the first, whatever the seed.
      const first = lines > 1 || indexes ? index : firstTwin(children, index);
      const line = lineOf(model, game, children, [first, ...replies]);
      return { move: line[0], score, depth, nodes: nodes + searcher.visited(), line };
    });

  function allowMore(): void {
    searcher.allow(
      Math.min(maxNodes - nodes, MAX_NODES_UNCHECKED, MIN_NODES_UNCHECKED + Math.floor(nodes / 16)),
    );
  }

  /** Looks at the limits while the search is paused. */
  function* checkLimits(): Task<void> {
    const fresh = searcher.visited();
    nodes += fresh;
    yield fresh;
    throwIfAborted(limits.signal);
    const isLate = stopwatch && stopwatch(fresh) >= timeMs - Math.min(timeMs / 4, RESERVE_MS);
    isStopped = nodes >= maxNodes || isLate || !!limits.shouldStop?.();
    allowMore();
  }

  /** One pass over the moves. A move gets an exact score only if it is among the best `lines` so far. */
  function* searchRoot(plies: number): Task<Candidate[]> {
    const best: Candidate[] = [];
    for (const { index } of candidates) {
      const at = index * NODE;
      const alpha = best.length < lines ? -WIN : best[lines - 1].score;
      // As in negamax, a later move must beat alpha with a null window before it gets the full one.
      let beta = alpha > -WIN ? alpha + 1 : WIN;
      let score: number;
      for (;;) {
        score =
          0 - searcher.run(children[at], children[at + 1], children[at + 2], plies - 1, 0 - beta, 0 - alpha);
        if (score === -PAUSED) yield* checkLimits();
        else if (score > alpha && beta < WIN) beta = WIN;
        else break;
        if (isStopped) return best;
      }
      if (score <= alpha) continue;
      const place = best.findIndex((other) => other.score < score);
      best.splice(place < 0 ? best.length : place, 0, { index, score, replies: repliesIn(searcher) });
    }
    return best;
  }

  try {
    const entries = tableSizeFor(
      Math.min(maxNodes / NODES_PER_ENTRY, timeMs * ENTRIES_PER_MS, 4 ** maxDepth),
    );
    const evaluate = model.evaluateCustom ?? null;
    searcher.start(
      kernel,
      entries,
      selective,
      quiescent,
      blur,
      mix(seed, 0),
      evaluate,
      lookUpEndgame ?? null,
    );
    allowMore();
    candidates = listCandidates(searcher, children, seedFor(root, seed), indexes);
    // Giving a result takes milliseconds the first time, which must not be after the deadline.
    if (stopwatch) results();
    // A plain search goes straight to its depth: earlier passes would favour their own move in a tie.
    for (let next = selective || quiescent ? 1 : maxDepth; next <= maxDepth; next++) {
      const best = yield* searchRoot(next);
      // For one line, a pass that was cut short counts too: it began with the old best move, and left it only for a better.
      if (isStopped && lines > 1) break;
      const scored = new Set(best.map(({ index }) => index));
      candidates = [...best, ...candidates.filter(({ index }) => !scored.has(index))];
      if (isStopped) break;
      depth = next;
      limits.onDepth?.(results());
      if (candidates.slice(0, lines).every(({ score }) => WIN - Math.abs(score) <= depth)) break;
    }
    return results();
  } finally {
    searcher.close();
  }
}

/** The next power of two, as far as the table has room. */
function tableSizeFor(wanted: number): number {
  let entries = 4;
  while (entries < MAX_ENTRIES && entries < wanted) entries *= 2;
  return entries;
}

/** The moves to try, each with its score at a glance, in an order that the seed draws. That order breaks ties. */
function listCandidates(
  searcher: Searcher,
  children: Int32Array,
  seed: number,
  indexes?: readonly number[],
): Candidate[] {
  return Array.from(indexes ?? Array(children.length / NODE).keys())
    .sort((a, b) => mix(seed, a) - mix(seed, b) || a - b)
    .map((index) => ({ index, score: 0 - searcher.evaluate(...nodeAt(children, index)), replies: [] }));
}

function repliesIn(searcher: Searcher): number[] {
  const replies: number[] = [];
  for (let index; (index = searcher.lineAt(replies.length)) !== NO_MOVE;) replies.push(index);
  return replies;
}
