// The root search: scores the moves of the root position at one depth.
//
// The three bot levels search only a few hundred nodes, so the root's own work is much of their time. It therefore
// allocates little, and sorts without a comparison callback.

import type { Move } from '../../core/game';
import { mix } from '../../core/random';
import { MOVE_INDEXES, NO_MOVE, PAUSED, WIN } from '../constants';
import type { Node } from '../model';
import type { Task } from '../task';
import type { Budget } from './budget';
import type { Searcher } from './searcher';

/** A move of the root position, with the latest result of searching it. */
export interface RootMove<P extends string = string> {
  /** The move's index in the kernel's order. */
  readonly index: number;
  score: number;
  /** The principal variation after the move, as move indexes. */
  readonly pv: readonly number[];
  /** The move and its principal variation, once they have been decoded. */
  line: Move<P>[] | undefined;
}

/** Everything about the root that stays the same from one depth to the next. */
export interface Root<P extends string> {
  readonly searcher: Searcher;
  readonly budget: Budget;
  /** The position after each legal move. */
  readonly children: readonly Node[];
  /** How many of the best moves need an exact score. More than one is known as multi-PV. */
  readonly lines: number;
  /** Whether the best move so far is likely to stay the best, because an earlier iteration chose it. */
  readonly isOrdered: boolean;
  /** Called with each move that gets an exact score, before the search goes on. */
  readonly onScored: ((move: RootMove<P>) => void) | undefined;
}

/**
 * Searches the moves in order. Returns those that got an exact score, best first, followed by the others in their
 * existing order. A move gets an exact score only if it is among the best `lines` so far, and the budget lasts.
 */
export function* searchRoot<P extends string>(
  root: Root<P>,
  moves: readonly RootMove<P>[],
  depth: number,
): Task<RootMove<P>[]> {
  const { searcher, budget, children, lines, isOrdered } = root;
  const best: RootMove<P>[] = [];
  const others: RootMove<P>[] = [];
  for (let at = 0; at < moves.length; at++) {
    const { index } = moves[at];
    const child = children[index];
    const alpha = best.length < lines ? -WIN : best[lines - 1].score;
    // Principal variation search, as in negamax.ts: a later move must beat alpha with a null window first.
    let beta = isOrdered && alpha > -WIN ? alpha + 1 : WIN;
    let score = alpha;
    while (!budget.isSpent) {
      score = 0 - searcher.run(child[0], child[1], child[2], depth - 1, 0 - beta, 0 - alpha);
      if (score === -PAUSED) {
        const visited = searcher.visited();
        yield visited;
        budget.spend(visited);
        searcher.allow(budget.nextBatch());
      } else if (score > alpha && beta < WIN) beta = WIN;
      else break;
    }
    if (score <= alpha) {
      others.push(moves[at]);
      continue;
    }
    const scored = { index, score, pv: readPv(searcher), line: undefined };
    root.onScored?.(scored);
    insertByScore(best, scored);
  }
  return best.concat(others);
}

function readPv(searcher: Searcher): number[] {
  const pv: number[] = [];
  for (let move = searcher.pvMove(0); move !== NO_MOVE; move = searcher.pvMove(pv.length)) pv.push(move);
  return pv;
}

/** Inserts a move after those that score at least as much. */
function insertByScore(sorted: RootMove[], move: RootMove): void {
  let at = sorted.length;
  for (; at > 0 && sorted[at - 1].score < move.score; at--) sorted[at] = sorted[at - 1];
  sorted[at] = move;
}

/** Sorts the highest score first. */
export function byScore(a: { readonly score: number }, b: { readonly score: number }): number {
  return b.score - a.score;
}

/** The buffer in which `shuffled` sorts. */
let sortKeys: Float64Array | undefined;

/**
 * Returns unsearched root moves, in the order of a hash of each index. The first of several equally good moves is the
 * one that is chosen, so this breaks ties at random.
 */
export function shuffled<P extends string>(indexes: readonly number[], seed: number): RootMove<P>[] {
  sortKeys ??= new Float64Array(MOVE_INDEXES);
  // A key holds the index below the hash, so that the numbers alone can be sorted.
  for (let at = 0; at < indexes.length; at++)
    sortKeys[at] = mix(seed, indexes[at]) * MOVE_INDEXES + indexes[at];
  const sorted = sortKeys.subarray(0, indexes.length).sort();
  return indexes.map((_, at) => ({
    index: sorted[at] & (MOVE_INDEXES - 1),
    score: 0,
    pv: [],
    line: undefined,
  }));
}
