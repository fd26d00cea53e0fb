// From a game to its best moves: iterative deepening at the root, within limits.

import { mix } from '../../core/random';
import type { SearchOptions, SearchResult } from '../../core/search';
import { throwIfAborted } from '../../core/signal';
import { type Brain, checkOngoing, lineOf } from '../brain';
import { generate, MAX_DEPTH, type Node, NODE } from '../kernel';
import { startStopwatch, type Task } from '../task';
import { MAX_PLY, WIN } from './constants';
import { negamax } from './negamax';
import { endSearch, type Search, startSearch, type Style } from './state';

/** What to search, and for how long. */
export interface Brief<P extends string> extends Omit<SearchOptions<P>, 'exact' | 'solution' | 'onDepth'> {
  /** How many of the best moves get an exact score. Default 1. */
  readonly lines?: number;
  /** The only moves to try, by their indexes in the kernel's order. */
  readonly indexes?: readonly number[];
  readonly onDepth?: (lines: SearchResult<P>[]) => void;
}

/** A move at the root, as far as it has been searched. */
interface Candidate {
  readonly score: number;
  /** Indexes in the kernel's order, starting with its own. */
  readonly line: readonly number[];
}

// Nodes from one look at the limits to the next. Few at first, while the code may be cold and slow.
const MIN_NODES_UNCHECKED = 64;
const MAX_NODES_UNCHECKED = 512;

// How much of the table a limit can fill.
const NODES_PER_ENTRY = 4;
const ENTRIES_PER_MS = 2000;

/** A timed search aims to finish this early, or by a quarter of its time, since V8 can pause it that long. */
const RESERVE_MS = 5;

/** Lets one seed serve a whole game. */
export function seedFor(node: Node, seed: number): number {
  return mix(mix(mix(seed, node[0]), node[1]), node[2]);
}

/** The best lines, the best first. */
export function* think<G, P extends string>(
  brain: Brain<G, P>,
  game: G,
  style: Style,
  brief: Brief<P>,
): Task<SearchResult<P>[]> {
  const {
    depth: maxDepth = MAX_DEPTH,
    nodes: maxNodes = Infinity,
    timeMs = Infinity,
    lines = 1,
    signal,
  } = brief;
  const stopwatch = timeMs < Infinity && startStopwatch();
  const root = brain.toNode(game);
  const kernel = brain.kernelFor(game);
  checkOngoing(kernel, root);
  const search = startSearch(
    kernel,
    brain.evaluate,
    style,
    Math.min(maxNodes / NODES_PER_ENTRY, timeMs * ENTRIES_PER_MS, 4 ** maxDepth),
  );
  const top = generate(kernel, ...root, search.stack, 0);
  let candidates = listCandidates(search, top, seedFor(root, brief.seed ?? 0), brief.indexes);
  let isStopped = false;
  let checkedAt = 0;
  /** The last depth that was searched to the end. */
  let depth = 0;

  const results = (): SearchResult<P>[] =>
    candidates.slice(0, lines).map(({ score, line: indexes }) => {
      const line = lineOf(brain, game, indexes, search.stack, top);
      return { move: line[0], score, depth, nodes: search.nodes, line };
    });

  /** Looks at the limits, and says whether to go on. */
  function* checkLimits(): Task<boolean> {
    const fresh = search.nodes - checkedAt;
    checkedAt = search.nodes;
    yield fresh;
    throwIfAborted(signal);
    const isLate = stopwatch && stopwatch(fresh) >= timeMs - Math.min(timeMs / 4, RESERVE_MS);
    isStopped = search.nodes >= maxNodes || isLate || !!brief.shouldStop?.();
    search.isPaused = false;
    search.pauseAt = Math.min(
      maxNodes,
      search.nodes + Math.min(MAX_NODES_UNCHECKED, MIN_NODES_UNCHECKED + (search.nodes >> 4)),
    );
    return !isStopped;
  }

  /** One pass over the moves. A move gets an exact score only if it is among the best `lines` so far. */
  function* searchRoot(plies: number): Task<Candidate[]> {
    const best: Candidate[] = [];
    for (const {
      line: [index],
    } of candidates) {
      const alpha = best.length < lines ? -WIN : best[lines - 1].score;
      let score: number;
      for (let beta = alpha > -WIN ? alpha + 1 : WIN; ;) {
        score = 0 - negamax(search, index * NODE, plies - 1, 0 - beta, 0 - alpha, 1, top);
        if (search.isPaused) {
          if (!(yield* checkLimits())) return best;
        } else if (score > alpha && beta < WIN) beta = WIN;
        else break;
      }
      if (score <= alpha) continue;
      const line = [index];
      for (let at = MAX_PLY; search.lines[at] >= 0; at++) line.push(search.lines[at]);
      const place = best.findIndex((other) => other.score < score);
      best.splice(place < 0 ? best.length : place, 0, { score, line });
    }
    return best;
  }

  try {
    // Giving a result takes milliseconds the first time, which must not be after the deadline.
    if (stopwatch) results();
    search.pauseAt = Math.min(maxNodes, MIN_NODES_UNCHECKED);
    // A plain search goes straight to its depth: earlier passes would favour their own move in a tie.
    for (let next = style.selective || style.quiescent ? 1 : maxDepth; next <= maxDepth; next++) {
      const best = yield* searchRoot(next);
      // For one line, a pass that was cut short counts too: it began with the old best move, and left it only for a better.
      if (isStopped && lines > 1) break;
      candidates = [
        ...best,
        ...candidates.filter(({ line }) => !best.some((each) => each.line[0] === line[0])),
      ];
      if (isStopped) break;
      depth = next;
      brief.onDepth?.(results());
      if (candidates.slice(0, lines).every(({ score }) => WIN - Math.abs(score) <= depth)) break;
    }
    return results();
  } finally {
    endSearch(search);
  }
}

/** The moves to try, each with its score at a glance, in an order that the seed draws. That order breaks ties. */
function listCandidates(
  { evaluate, stack }: Search,
  top: number,
  seed: number,
  indexes?: readonly number[],
): Candidate[] {
  return Array.from(indexes ?? Array(top / NODE).keys())
    .sort((a, b) => mix(seed, a) - mix(seed, b) || a - b)
    .map((index) => ({
      score: 0 - evaluate(stack[index * NODE], stack[index * NODE + 1], stack[index * NODE + 2]),
      line: [index],
    }));
}
