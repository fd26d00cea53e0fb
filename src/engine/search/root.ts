// The root search: goes through the moves of the root position at one depth. Like negamax.ts, it also runs in
// WebAssembly and allocates nothing, because the root is much of the work of a shallow search.
//
// The position after each root move is at the bottom of the stack, in the kernel's order. The spare words of those
// nodes hold the list of moves to search, as move indexes. A move's rank is its place in that list.

import { FULL_WINDOW, NODE, NOT_BEGUN, PAUSED, SORT_KEY, UNKNOWN, WIN } from '../constants';
import { scramble } from '../../core/scramble';
import { generate } from '../kernel';
import { negamax } from './negamax';
import { Search } from './state';

/** Generates the root moves and lists all of them. Returns how many there are. */
export function listRootMoves(search: Search, own: number, rival: number, state: number): number {
  const end = generate(search.kernel, own, rival, state, search.stack, 0);
  search.frames[0].end = end;
  search.rootCount = (end / NODE) | 0;
  for (let index = 0; index < search.rootCount; index++) setRootMove(search, index, index);
  return search.rootCount;
}

/** Returns the index of the move at a rank. */
export function rootMove(search: Search, rank: number): number {
  return search.stack[rank * NODE + SORT_KEY];
}

function setRootMove(search: Search, rank: number, index: number): void {
  search.stack[rank * NODE + SORT_KEY] = index;
}

/** Puts a move at a rank, and ends the list there. Call it for ranks 0, 1, 2 and so on to search only some moves. */
export function limitRootMoves(search: Search, rank: number, index: number): void {
  setRootMove(search, rank, index);
  search.rootCount = rank + 1;
}

/**
 * Sorts the list by a hash of each index. The first of several equally good moves is the one that is chosen, so this
 * breaks ties at random. It is a Shell sort, which is quick for ten moves and for thousands.
 */
export function shuffleRootMoves(search: Search, seed: number): void {
  const count = search.rootCount;
  // The hashes are kept above the root's nodes, by move index. The low bits of a hash are dropped, as `mix` drops them.
  const stack = search.stack;
  const hashes = search.frames[0].end;
  const base = scramble(seed ^ scramble(0));
  for (let rank = 0; rank < count; rank++) {
    const index = rootMove(search, rank);
    stack[hashes + index] = scramble(base + index) >>> 2;
  }
  let gap = 1;
  while (gap * 12 < count) gap = 3 * gap + 1;
  for (; gap > 0; gap = (gap / 3) | 0) {
    for (let next = gap; next < count; next++) {
      const index = rootMove(search, next);
      let rank = next;
      for (; rank >= gap; rank -= gap) {
        const other = rootMove(search, rank - gap);
        const difference = stack[hashes + other] - stack[hashes + index];
        if (difference < 0 || (difference === 0 && other < index)) break;
        setRootMove(search, rank, other);
      }
      setRootMove(search, rank, index);
    }
  }
}

/**
 * Searches the listed moves from `search.rootRank` on, until one scores more than `alpha`, and returns that exact
 * score. Returns `PAUSED` if the node budget runs out, in which case the same call resumes the search. At the end of
 * the list, it returns `UNKNOWN` and goes back to the start.
 */
export function searchRoot(search: Search, depth: number, alpha: number): number {
  const frame = search.frames[0];
  // Principal variation search, as in negamax.ts. It pays only if an earlier iteration has put the best move first.
  const triesNullWindow = alpha > -WIN && (search.selective || search.quiescent);
  while (search.rootRank < search.rootCount) {
    const isNullWindow = triesNullWindow && frame.step !== FULL_WINDOW;
    const beta = isNullWindow ? alpha + 1 : WIN;
    const child = rootMove(search, search.rootRank) * NODE;
    const score = 0 - negamax(search, child, depth - 1, 0 - beta, 0 - alpha, 1);
    if (score === -PAUSED) return PAUSED;
    if (score > alpha && beta < WIN) {
      frame.step = FULL_WINDOW;
      continue;
    }
    frame.step = NOT_BEGUN;
    search.rootRank++;
    if (score > alpha) return score;
  }
  search.rootRank = 0;
  return UNKNOWN;
}

/** Moves the move that was searched last up to `rank`, and returns its index. The moves in between keep their order. */
export function promoteRootMove(search: Search, rank: number): number {
  const index = rootMove(search, search.rootRank - 1);
  for (let from = search.rootRank - 1; from > rank; from--) {
    setRootMove(search, from, rootMove(search, from - 1));
  }
  setRootMove(search, rank, index);
  return index;
}
