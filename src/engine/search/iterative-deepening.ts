// The entry to the search: repeats the root search at increasing depths until a limit is reached.

import type { Move } from '../../core/game';
import { mix } from '../../core/random';
import type { SearchResult } from '../../core/search';
import { MAX_DEPTH, NO_MOVE, NODE, PAUSED, UNKNOWN, WIN } from '../constants';
import { checkOngoing, type GameModel, type LineDecoder, type Node } from '../model';
import type { Task } from '../task';
import { type Budget, type BudgetLimits, startBudget, tableSizeFor } from './budget';
import type { Searcher } from './searcher';
import type { Scorer } from './state';

/** Which techniques the search uses. `Search` in state.ts describes the first four. */
interface SearchMode<P extends string> {
  readonly selective: boolean;
  readonly quiescent: boolean;
  readonly evalNoise?: number;
  readonly lookUpEndgame?: Scorer;
  /** Without a decoder, a line holds only its first move, which saves much of the work of a shallow search. */
  readonly decodeLine?: LineDecoder<P>;
}

/** What to search, and for how long. */
export interface SearchLimits<P extends string> extends BudgetLimits {
  /** How many of the best moves to return, each with an exact score. Default 1. */
  readonly lines?: number;
  /** The indexes of the root moves to search. Default: all of them. */
  readonly indexes?: Iterable<number>;
  /** The random seed that breaks ties. Default 0. */
  readonly seed?: number;
  /** Called with the results after each completed depth. */
  readonly onDepth?: (lines: SearchResult<P>[]) => void;
}

/** A root move with its score. */
interface ScoredMove<P extends string> {
  /** The move's index in the kernel's order. */
  readonly index: number;
  readonly score: number;
  /** The principal variation after the move, as move indexes. */
  readonly pv: readonly number[];
  /** The move and its principal variation, once `lineOf` has decoded them. */
  line: Move<P>[] | undefined;
}

/** A search in progress. */
interface Root<G, P extends string> {
  readonly model: GameModel<G, P>;
  readonly game: G;
  readonly node: Node;
  readonly mode: SearchMode<P>;
  readonly searcher: Searcher;
  readonly budget: Budget;
  /** How many of the best moves need an exact score. More than one is known as multi-PV. */
  readonly lines: number;
}

/** Searches a game and returns the best `limits.lines` moves, best first. Throws `game-over` if the game has ended. */
export function* iterativeDeepening<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  mode: SearchMode<P>,
  limits: SearchLimits<P>,
): Task<SearchResult<P>[]> {
  const root = openRoot(model, game, mode, limits);
  const { searcher, budget, lines } = root;
  try {
    const { depth: maxDepth = MAX_DEPTH, indexes } = limits;
    let count = start(root, limits);
    if (indexes) count = yield* limitTo(searcher, indexes);
    searcher.shuffleRootMoves(seedFor(root.node, limits.seed ?? 0));
    let best: ScoredMove<P>[] = lines > 1 ? yield* scoreAllStatically(root, count) : [];
    let completedDepth = 0;

    // Plain alpha-beta goes straight to its depth. Earlier iterations would bias ties toward their own best move.
    for (let depth = mode.selective || mode.quiescent ? 1 : maxDepth; depth <= maxDepth; depth++) {
      const scored: ScoredMove<P>[] = [];
      while (!budget.isSpent && !continueIteration(root, depth, scored)) {
        const visited = searcher.visited();
        yield visited;
        budget.spend(visited);
        searcher.allow(budget.nextBatch());
      }
      // With one line, an interrupted iteration is usable: it began with the previous best move, and replaced that
      // only with a better one. With several lines, it would mix scores from two depths.
      if (!budget.isSpent || (lines === 1 && scored.length > 0)) best = scored;
      if (budget.isSpent) break;
      completedDepth = depth;
      limits.onDepth?.(resultsOf(root, best, depth));
      if (isProven(best, lines, depth)) break;
    }
    return resultsOf(root, best.length > 0 ? best : [scoreStatically(searcher, 0)], completedDepth);
  } finally {
    searcher.close();
  }
}

/** Mixes the position into a random seed, so that one seed gives different choices throughout a game. */
export function seedFor(node: Node, seed: number): number {
  return mix(mix(mix(seed, node[0]), node[1]), node[2]);
}

function openRoot<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  mode: SearchMode<P>,
  limits: SearchLimits<P>,
): Root<G, P> {
  const { lines = 1 } = limits;
  const budget = startBudget(limits);
  const node = model.toNode(game);
  const kernel = model.kernelFor(game);
  checkOngoing(kernel, node);
  return { model, game, node, mode, searcher: model.openSearcher(kernel), budget, lines };
}

/** Sets the searcher up, and returns the number of legal moves. */
function start<G, P extends string>(
  { model, node, mode, searcher, budget }: Root<G, P>,
  limits: SearchLimits<P>,
): number {
  const { selective, quiescent, evalNoise = 0, lookUpEndgame = null } = mode;
  const noiseSeed = evalNoise && seedFor(node, limits.seed ?? 0);
  const evaluate = model.evaluateCustom ?? null;
  searcher.start(tableSizeFor(limits), selective, quiescent, evalNoise, noiseSeed, evaluate, lookUpEndgame);
  searcher.allow(budget.nextBatch());
  return searcher.listRootMoves(node[0], node[1], node[2]);
}

/** Lists only these root moves, and returns their number. It pauses, because validating thousands takes milliseconds. */
function* limitTo(searcher: Searcher, indexes: Iterable<number>): Task<number> {
  let count = 0;
  for (const index of indexes) {
    searcher.limitRootMoves(count++, index);
    yield 0;
  }
  return count;
}

/** Returns the position after the root move with this index. */
function childAt(searcher: Searcher, index: number): Node {
  const at = index * NODE;
  return [searcher.stackWord(at), searcher.stackWord(at + 1), searcher.stackWord(at + 2)];
}

/** Gives the move at a rank its static score, which stands if the budget runs out before the first iteration. */
function scoreStatically<P extends string>(searcher: Searcher, rank: number): ScoredMove<P> {
  const index = searcher.rootMove(rank);
  return { index, score: 0 - searcher.evaluate(...childAt(searcher, index)), pv: [], line: undefined };
}

/** Returns the best moves by their static scores. They are decoded now, in slices, instead of after the deadline. */
function* scoreAllStatically<G, P extends string>(root: Root<G, P>, count: number): Task<ScoredMove<P>[]> {
  const moves = Array.from({ length: count }, (_, rank) => scoreStatically<P>(root.searcher, rank));
  const best = moves.sort(byScore).slice(0, root.lines);
  for (const move of best) {
    lineOf(root, move);
    yield 0;
  }
  return best;
}

/**
 * Searches more root moves, and adds each that is among the best `lines` so far to `scored`, which stays sorted. Returns
 * `true` at the end of the iteration, and `false` if the search has paused.
 */
function continueIteration<G, P extends string>(
  root: Root<G, P>,
  depth: number,
  scored: ScoredMove<P>[],
): boolean {
  const { searcher, lines } = root;
  for (;;) {
    const score = searcher.searchRoot(depth, scored.length < lines ? -WIN : scored[lines - 1].score);
    if (score === PAUSED || score === UNKNOWN) return score === UNKNOWN;
    let rank = scored.length;
    for (; rank > 0 && scored[rank - 1].score < score; rank--) scored[rank] = scored[rank - 1];
    const pv = root.mode.decodeLine ? readPv(searcher) : [];
    scored[rank] = { index: searcher.promoteRootMove(rank), score, pv, line: undefined };
    // Decoding thousands of lines takes milliseconds, which must not be left until after the deadline.
    if (lines > 1) lineOf(root, scored[rank]);
  }
}

function readPv(searcher: Searcher): number[] {
  const pv: number[] = [];
  for (let move = searcher.pvMove(0); move !== NO_MOVE; move = searcher.pvMove(pv.length)) pv.push(move);
  return pv;
}

/** Whether each of the best `lines` moves wins or loses within `depth`, so that a deeper search would add nothing. */
function isProven(best: readonly ScoredMove<string>[], lines: number, depth: number): boolean {
  return best.every(({ score }, rank) => rank >= lines || WIN - Math.abs(score) <= depth);
}

function resultsOf<G, P extends string>(
  root: Root<G, P>,
  best: readonly ScoredMove<P>[],
  depth: number,
): SearchResult<P>[] {
  const nodes = root.budget.nodes + root.searcher.visited();
  const results: SearchResult<P>[] = [];
  for (let rank = 0; rank < Math.min(root.lines, best.length); rank++) {
    const line = lineOf(root, best[rank]);
    results.push({ move: line[0], score: best[rank].score, depth, nodes, line });
  }
  return results;
}

/** Returns a root move and its principal variation as `Move` objects. */
function lineOf<G, P extends string>(
  { model, game, node, mode, searcher }: Root<G, P>,
  scored: ScoredMove<P>,
): Move<P>[] {
  const { index, pv } = scored;
  scored.line ??= mode.decodeLine?.(index, pv) ?? [
    model.movesBetween(game, node, childAt(searcher, index))[0],
  ];
  return scored.line;
}

/** Sorts the highest score first. */
export function byScore(a: { readonly score: number }, b: { readonly score: number }): number {
  return b.score - a.score;
}
