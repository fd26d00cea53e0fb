// The entry to the search: repeats the root search at increasing depths until a limit is reached.

import type { Move } from '../../core/game';
import { mix } from '../../core/random';
import type { SearchResult } from '../../core/search';
import { MAX_DEPTH, NO_MOVE, WIN } from '../constants';
import { checkOngoing, childrenOf, type GameModel, lineFrom, moveAt, type Node } from '../model';
import type { Task } from '../task';
import { type BudgetLimits, startBudget, tableSizeFor } from './budget';
import { byScore, type Root, type RootMove, searchRoot, shuffled } from './root';
import type { Scorer } from './state';

/** Which techniques the search uses. `Search` in state.ts describes the first four. */
interface SearchMode {
  readonly selective: boolean;
  readonly quiescent: boolean;
  readonly evalNoise?: number;
  readonly lookUpEndgame?: Scorer;
  /** Extends a principal variation beyond where the search stopped. Returns the next move's index, or `NO_MOVE`. */
  readonly extendPv?: (node: Node) => number;
  /** Whether to leave the replies out of each line. In a shallow search, decoding them is much of the work. */
  readonly moveOnly?: boolean;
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

/** Searches a game and returns the best `limits.lines` moves, best first. Throws `game-over` if the game has ended. */
export function* iterativeDeepening<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  mode: SearchMode,
  limits: SearchLimits<P>,
): Task<SearchResult<P>[]> {
  const { depth: maxDepth = MAX_DEPTH, lines = 1, seed = 0, indexes } = limits;
  const budget = startBudget(limits);
  const node = model.toNode(game);
  const kernel = model.kernelFor(game);
  checkOngoing(kernel, node);
  const children = childrenOf(kernel, node);
  const searcher = model.openSearcher(kernel);
  try {
    const { selective, quiescent, evalNoise = 0, lookUpEndgame = null } = mode;
    const evaluate = model.evaluateCustom ?? null;
    const rootSeed = seedFor(node, seed);
    searcher.start(tableSizeFor(limits), selective, quiescent, evalNoise, rootSeed, evaluate, lookUpEndgame);
    searcher.allow(budget.nextBatch());
    // Plain alpha-beta goes straight to its depth. Earlier iterations would bias ties toward their own best move.
    const isOrdered = selective || quiescent;
    const lineOf = lineDecoder(model, game, node, children, mode, lines > 1 || indexes !== undefined);
    // Decoding thousands of lines takes milliseconds, so it is done as the search goes, and not after its deadline.
    const root: Root<P> = {
      searcher,
      budget,
      children,
      lines,
      isOrdered,
      onScored: lines > 1 ? lineOf : undefined,
    };

    const chosen = indexes ? yield* collect(indexes) : children.map((_, index) => index);
    let moves = shuffled<P>(chosen, rootSeed);
    // Static scores stand if the budget runs out before the first iteration. One line needs only the first move's.
    if (lines === 1) scoreStatically(root, moves[0]);
    else yield* prepareLines(root, moves);
    let completedDepth = 0;
    const results = (): SearchResult<P>[] =>
      moves.slice(0, lines).map((move) => {
        const line = lineOf(move);
        return {
          move: line[0],
          score: move.score,
          depth: completedDepth,
          nodes: budget.nodes + searcher.visited(),
          line,
        };
      });

    for (let depth = isOrdered ? 1 : maxDepth; depth <= maxDepth; depth++) {
      const searched = yield* searchRoot(root, moves, depth);
      if (budget.isSpent) {
        // With one line, an interrupted iteration is usable: it began with the previous best move, and replaced that
        // only with a better one. With several lines, it would mix scores from two depths.
        if (lines === 1) moves = searched;
        else if (completedDepth === 0) moves.sort(byScore);
        break;
      }
      moves = searched;
      completedDepth = depth;
      limits.onDepth?.(results());
      const isProven = moves.every(({ score }, rank) => rank >= lines || WIN - Math.abs(score) <= depth);
      if (isProven) break;
    }
    return results();
  } finally {
    searcher.close();
  }
}

/** Mixes the position into a random seed, so that one seed gives different choices throughout a game. */
export function seedFor([own, rival, state]: Node, seed: number): number {
  return mix(mix(mix(seed, own), rival), state);
}

/** Reads the values one at a time, and pauses after each, because producing thousands of them takes milliseconds. */
function* collect<T>(values: Iterable<T>): Task<T[]> {
  const list: T[] = [];
  for (const value of values) {
    list.push(value);
    yield 0;
  }
  return list;
}

function scoreStatically(
  { searcher, children }: Pick<Root<string>, 'searcher' | 'children'>,
  move: RootMove,
): void {
  const child = children[move.index];
  move.score = 0 - searcher.evaluate(child[0], child[1], child[2]);
}

/** Gives every move a result, so that a search of several lines has little to do if it runs out of time at once. */
function* prepareLines<P extends string>(root: Root<P>, moves: readonly RootMove<P>[]): Task<void> {
  for (const [rank, move] of moves.entries()) {
    scoreStatically(root, move);
    if (rank >= root.lines) continue;
    root.onScored?.(move);
    yield 0;
  }
}

/**
 * Returns a cached function from a root move to its line of `Move` objects. Several jump chains can lead to the same position.
 * Unless `keepsEveryChain` is set, they all decode to the first such chain, so the seed does not affect the route.
 */
function lineDecoder<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  node: Node,
  children: readonly Node[],
  { moveOnly, extendPv }: SearchMode,
  keepsEveryChain: boolean,
): (move: RootMove<P>) => Move<P>[] {
  function decode({ index, pv }: RootMove<P>): Move<P>[] {
    const first = keepsEveryChain
      ? moveAt(model, game, node, children, index)
      : model.movesBetween(game, node, children[index])[0];
    if (moveOnly) return [first];
    const nextIndex = (ply: number, position: Node): number => pv[ply] ?? extendPv?.(position) ?? NO_MOVE;
    return [first, ...lineFrom(model, game, children[index], nextIndex)];
  }
  return (move) => (move.line ??= decode(move));
}
