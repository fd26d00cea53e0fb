// Yoté's move generator, on bitboards. engine/kernel.ts documents the methods, and rules/layout.ts has a diagram of the
// bits. A child node is seen from the opponent's side, so `own` and `rival` swap when it is written.

import { between, jumpOrigins, lowest, nthBit, withoutLowest, slidePairs } from '../../../core/bits';
import { DRAWN, LOST, MAX_MOVES, NODE, ONGOING, PLY, WON } from '../../../engine/constants';
import { countBits, countBoth, imul, max, min, Words } from '../../../core/integers';
import { Kernel, putNode } from '../../../engine/kernel';
import {
  COUNT_WHEN_STUCK,
  DRAWN_PIECES,
  FILES_A_TO_E,
  FILES_B_TO_E,
  MAX_CHAIN_MOVES,
  MULTI_JUMP,
  OWN_HAND_PIECE,
  PAIR_ALONG_FILE,
  PAIR_ALONG_RANK,
  RIVAL_HAND_PIECE,
  THREE_PIECE_DRAW,
} from '../rules/layout';
import { attacks, countSteps, emptySquares, neighbours, ownHand, rivalHand } from './bitboards';
import { evaluate } from './evaluation';

/** Returns a kernel for `rules`, a combination of `MULTI_JUMP`, `THREE_PIECE_DRAW` and `COUNT_WHEN_STUCK`. */
export function createKernel(rules: number): Kernel {
  return new YoteKernel(rules);
}

class YoteKernel implements Kernel {
  readonly rules: number;
  readonly maxMoves: number;

  constructor(rules: number) {
    this.rules = rules;
    this.maxMoves = rules & MULTI_JUMP ? MAX_CHAIN_MOVES : MAX_MOVES;
  }

  captures(own: number, rival: number, state: number, nodes: Words, at: number): number {
    const empty = emptySquares(own, rival);
    if (!(attacks(own, empty) & rival)) return at;
    const next = afterMove(state);
    if (this.rules & MULTI_JUMP) return addHops(own, 1, own, rival, next, nodes, at);
    at = addJumps(between(own, empty, 6) & rival, 6, own, rival, next, nodes, at);
    return addJumps(between(own, empty, 1) & FILES_B_TO_E & rival, 1, own, rival, next, nodes, at);
  }

  quietMoves(own: number, rival: number, state: number, nodes: Words, at: number): number {
    const empty = emptySquares(own, rival);
    const next = afterMove(state);
    // A step is a pair of squares, marked at its lower bit. Multiplying that bit by a `PAIR_` pattern gives both
    // squares, and XOR with both moves the piece, whichever end it is on.
    for (let pairs = slidePairs(own, empty, 6); pairs; pairs = withoutLowest(pairs)) {
      at = putNode(nodes, at, rival, own ^ imul(lowest(pairs), PAIR_ALONG_FILE), next);
    }
    for (let pairs = slidePairs(own, empty, 1) & FILES_A_TO_E; pairs; pairs = withoutLowest(pairs)) {
      at = putNode(nodes, at, rival, own ^ imul(lowest(pairs), PAIR_ALONG_RANK), next);
    }
    const dropped = afterDrop(state);
    for (let targets = ownHand(state) ? empty : 0; targets; targets = withoutLowest(targets)) {
      at = putNode(nodes, at, rival, own | lowest(targets), dropped);
    }
    return at;
  }

  countQuietMoves(own: number, rival: number, state: number): number {
    const empty = emptySquares(own, rival);
    return countSteps(own, empty) + (ownHand(state) ? countBits(empty) : 0);
  }

  putQuietMove(index: number, own: number, rival: number, state: number, nodes: Words, at: number): void {
    const empty = emptySquares(own, rival);
    // The indexes run through the drops, then the steps along files, then the steps along ranks.
    const stepIndex = ownHand(state) ? index - countBits(empty) : index;
    if (stepIndex < 0) {
      putNode(nodes, at, rival, own | nthBit(empty, index), afterDrop(state));
      return;
    }
    const alongFiles = slidePairs(own, empty, 6);
    const rankIndex = stepIndex - countBits(alongFiles);
    const pair =
      rankIndex < 0
        ? imul(nthBit(alongFiles, stepIndex), PAIR_ALONG_FILE)
        : imul(nthBit(slidePairs(own, empty, 1) & FILES_A_TO_E, rankIndex), PAIR_ALONG_RANK);
    putNode(nodes, at, rival, own ^ pair, afterMove(state));
  }

  countMoves(nodes: Words, start: number, end: number): number {
    let moves = 0;
    for (let at = start; at < end; at += NODE) {
      const own = nodes[at];
      const rival = nodes[at + 1];
      const state = nodes[at + 2];
      if (this.isEndedByLimit(own, rival, state)) continue;
      moves += this.countQuietMoves(own, rival, state);
      const empty = emptySquares(own, rival);
      const alongFiles = between(own, empty, 6) & rival;
      const alongRanks = between(own, empty, 1) & FILES_B_TO_E & rival;
      if (!(alongFiles | alongRanks)) continue;
      // Chains have to be generated. A single jump is one move for each other enemy piece that it could remove.
      if (this.rules & MULTI_JUMP) moves += (this.captures(own, rival, state, nodes, end) - end) / NODE;
      else moves += countBoth(alongFiles, alongRanks) * max(1, countBits(rival) - 1);
    }
    return moves;
  }

  capturesForced(_state: number): boolean {
    return false;
  }

  attacked(own: number, rival: number, _state: number): number {
    return attacks(own, emptySquares(own, rival));
  }

  jumpStarts(own: number, rival: number, _state: number): number {
    const empty = emptySquares(own, rival);
    return jumpOrigins(rival, empty, 6) | jumpOrigins(rival & FILES_B_TO_E, empty, 1);
  }

  evasions(own: number, rival: number): number {
    // A counter-threat is no defence in Yoté, because the jump also removes the piece that makes it.
    const empty = emptySquares(own, rival);
    const threatened = attacks(rival, empty) & own;
    // A jump that starts at an enemy piece lands where a jump toward that piece would start.
    const landings = jumpOrigins(threatened, rival, 6) | jumpOrigins(threatened & FILES_B_TO_E, rival, 1);
    return threatened | (landings & empty);
  }

  isEndedByLimit(own: number, rival: number, state: number): boolean {
    return state < PLY || ((this.rules & THREE_PIECE_DRAW) !== 0 && hasFewPieces(own, rival, state));
  }

  verdict(own: number, rival: number, state: number): number {
    if (this.rules & THREE_PIECE_DRAW && hasFewPieces(own, rival, state)) return DRAWN;
    if (state < PLY) return verdictByCount(own, rival, state);
    if (ownHand(state)) return ONGOING;
    const empty = emptySquares(own, rival);
    if (neighbours(own) & empty || attacks(own, empty) & rival) return ONGOING;
    // The side to move is stuck. If it has no pieces at all, it loses under either rule.
    return this.rules & COUNT_WHEN_STUCK ? verdictByCount(own, rival, state) : LOST;
  }

  evaluate(own: number, rival: number, state: number): number {
    return evaluate(own, rival, state);
  }
}

/** Returns the state after a move, with one ply fewer and the hands swapped. `& -PLY` clears the old hands. */
function afterMove(state: number): number {
  return (state & -PLY) - PLY + rivalHand(state) * OWN_HAND_PIECE + ownHand(state);
}

/** Returns the state after a drop. The hands have been swapped, so the piece comes out of the rival hand. */
function afterDrop(state: number): number {
  return afterMove(state) - RIVAL_HAND_PIECE;
}

/** Decides the game by counting pieces, on the board and in hand. */
function verdictByCount(own: number, rival: number, state: number): number {
  const lead = countBits(own) + ownHand(state) - countBits(rival) - rivalHand(state);
  return lead > 0 ? WON : lead < 0 ? LOST : DRAWN;
}

/** Whether each side has three pieces or fewer. A side with none has lost instead. */
function hasFewPieces(own: number, rival: number, state: number): boolean {
  const ownTotal = countBits(own) + ownHand(state);
  return ownTotal > 0 && ownTotal <= DRAWN_PIECES && countBits(rival) + rivalHand(state) <= DRAWN_PIECES;
}

/**
 * Generates each single jump over a piece in `jumped`, once for every extra piece that it could remove. `by` is the
 * shift for the jump's axis, and `next` is the state after the move.
 */
function addJumps(
  jumped: number,
  by: number,
  own: number,
  rival: number,
  next: number,
  nodes: Words,
  at: number,
): number {
  for (; jumped; jumped = withoutLowest(jumped)) {
    const over = lowest(jumped);
    // XOR with the squares on both sides of the jumped piece moves the jumper, whichever side it starts on.
    const moved = own ^ (over << by) ^ (over >> by);
    let removable = rival ^ over;
    // With nothing left to remove, this runs once and removes nothing.
    do {
      at = putNode(nodes, at, rival ^ over ^ lowest(removable), moved, next);
      removable = withoutLowest(removable);
    } while (removable);
  }
  return at;
}

/**
 * Generates the jump chains of `multiJump` in which one of `movers` makes the next hop. `hops` is the number of that
 * hop, counting from 1. A chain may stop after any hop, and then removes one extra piece per hop.
 */
function addHops(
  movers: number,
  hops: number,
  own: number,
  rival: number,
  next: number,
  nodes: Words,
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
    // XOR with the squares on both sides of the jumped piece moves the jumper, whichever side it starts on.
    const moved = own ^ (over << by) ^ (over >> by);
    const survivors = rival ^ over;
    // Only the piece that just landed, `moved & ~own`, may continue the chain.
    at = addHops(moved & ~own, hops + 1, moved, survivors, next, nodes, at);
    at = addRemovals(min(hops, countBits(survivors)), survivors, moved, survivors, next, nodes, at);
  }
  return at;
}

/** Generates one move for each way to remove `count` of the opponent's `removable` pieces. */
function addRemovals(
  count: number,
  removable: number,
  own: number,
  rival: number,
  next: number,
  nodes: Words,
  at: number,
): number {
  if (count === 0) return putNode(nodes, at, rival, own, next);
  // Choosing only from the higher bits each time generates every combination once.
  for (let candidates = removable; candidates; candidates = withoutLowest(candidates)) {
    at = addRemovals(count - 1, withoutLowest(candidates), own, rival ^ lowest(candidates), next, nodes, at);
  }
  return at;
}
