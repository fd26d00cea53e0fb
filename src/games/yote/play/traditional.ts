// The kernels of the traditional rules. They wrap the base kernel, which so pays nothing for them.

import { between, countBits, lowest, rest } from '../../../engine/bits';
import { DRAWN, generate, LOST, NODE, PLY, putNode } from '../../../engine/kernel';
import { type CountingKernel, countLines } from '../../../engine/perft';
import type { Game, Traditions } from '../rules/game';
import { DRAWN_PIECES, FILES_B_TO_E } from '../rules/layout';
import { afterMove, emptySquares, kernel, lead, ownHand, rivalHand, toNode } from './kernel';

/** With `multiJump`, more than any position has. */
export const MAX_CHAIN_MOVES = 16_384;

const kernels = /* @__PURE__ */ new Map<string, CountingKernel>();

export function kernelFor({ multiJump, threePieceDraw, countWhenStuck }: Traditions): CountingKernel {
  if (!(multiJump || threePieceDraw || countWhenStuck)) return kernel;
  const key = [multiJump, threePieceDraw, countWhenStuck].join();
  const made = kernels.get(key) ?? createKernel({ multiJump, threePieceDraw, countWhenStuck });
  kernels.set(key, made);
  return made;
}

function createKernel({ multiJump, threePieceDraw, countWhenStuck }: Traditions): CountingKernel {
  const jumps = multiJump ? chains : kernel.captures;
  const isDrawn = (own: number, rival: number, state: number): boolean =>
    threePieceDraw === true && hasFewPieces(own, rival, state);
  const made: CountingKernel = {
    maxMoves: multiJump ? MAX_CHAIN_MOVES : kernel.maxMoves,
    captures: (own, rival, state, nodes, at) =>
      isDrawn(own, rival, state) ? at : jumps(own, rival, state, nodes, at),
    quietMoves: (own, rival, state, nodes, at) =>
      isDrawn(own, rival, state) ? at : kernel.quietMoves(own, rival, state, nodes, at),
    capturesForced: kernel.capturesForced,
    attacked: kernel.attacked,
    jumpStarts: kernel.jumpStarts,
    countMoves(nodes, start, end) {
      let words = 0;
      for (let at = start; at < end; at += NODE) {
        if (nodes[at + 2] >= PLY) {
          words += generate(made, nodes[at], nodes[at + 1], nodes[at + 2], nodes, end) - end;
        }
      }
      return words / NODE;
    },
    verdict(own, rival, state) {
      if (isDrawn(own, rival, state)) return DRAWN;
      const verdict = kernel.verdict(own, rival, state);
      // A side that is wiped out, or that loses at the limit, is behind on the count too.
      return countWhenStuck && verdict === LOST ? Math.sign(lead(own, rival, state)) : verdict;
    },
  };
  return made;
}

/** Whether each side has three pieces or fewer. A side with none has lost instead. */
function hasFewPieces(own: number, rival: number, state: number): boolean {
  const mine = countBits(own) + ownHand(state);
  return mine > 0 && mine <= DRAWN_PIECES && countBits(rival) + rivalHand(state) <= DRAWN_PIECES;
}

function chains(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  return addHops(own, 1, own, rival, afterMove(state), nodes, at);
}

/** Writes every chain whose hop number `hops` is made by one of `movers`. */
function addHops(
  movers: number,
  hops: number,
  own: number,
  rival: number,
  next: number,
  nodes: Int32Array,
  at: number,
): number {
  const empty = emptySquares(own, rival);
  let alongFiles = between(movers, empty, 6) & rival;
  let alongRanks = between(movers, empty, 1) & FILES_B_TO_E & rival;
  while (alongFiles | alongRanks) {
    const by = alongFiles ? 6 : 1;
    const over = lowest(alongFiles || alongRanks);
    if (alongFiles) alongFiles ^= over;
    else alongRanks ^= over;
    // Flipping the squares on both sides moves the piece, whichever side it stands on.
    const moved = own ^ (over << by) ^ (over >> by);
    const spared = rival ^ over;
    at = addHops(moved & ~own, hops + 1, moved, spared, next, nodes, at);
    at = addRemovals(Math.min(hops, countBits(spared)), spared, moved, spared, next, nodes, at);
  }
  return at;
}

/** Writes the position after each way to take `count` of `removable` from the rival. */
function addRemovals(
  count: number,
  removable: number,
  own: number,
  rival: number,
  next: number,
  nodes: Int32Array,
  at: number,
): number {
  if (count === 0) return putNode(nodes, at, rival, own, next);
  for (let left = removable; left; left = rest(left)) {
    at = addRemovals(count - 1, rest(left), own, rival ^ lowest(left), next, nodes, at);
  }
  return at;
}

/**
 * Counts the lines of exactly `depth` moves, the usual check on a move generator.
 *
 * @example
 * perft(createGame(), 3); // 27180
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernelFor(game), toNode(game), depth);
}
