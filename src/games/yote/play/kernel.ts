// The rules on bare integers. layout.ts has the diagram.

import { between, facing, lowest, nthBit, rest, slidePairs } from '../../../engine/bits';
import { DRAWN, LOST, MAX_MOVES, NODE, ONGOING, PLY, WON } from '../../../engine/constants';
import { countBits, countBoth, imul, max, min, Words } from '../../../engine/integers';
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

/** `rules` has a flag for each traditional rule that is on. */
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
    // A step is a pair of squares, marked at the lower one. Flipping both moves the piece, whichever it stands on.
    for (let pairs = slidePairs(own, empty, 6); pairs; pairs = rest(pairs)) {
      at = putNode(nodes, at, rival, own ^ imul(lowest(pairs), PAIR_ALONG_FILE), next);
    }
    for (let pairs = slidePairs(own, empty, 1) & FILES_A_TO_E; pairs; pairs = rest(pairs)) {
      at = putNode(nodes, at, rival, own ^ imul(lowest(pairs), PAIR_ALONG_RANK), next);
    }
    const dropped = afterDrop(state);
    for (let targets = ownHand(state) ? empty : 0; targets; targets = rest(targets)) {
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
      if (this.isCutOff(own, rival, state)) continue;
      moves += this.countQuietMoves(own, rival, state);
      const empty = emptySquares(own, rival);
      const alongFiles = between(own, empty, 6) & rival;
      const alongRanks = between(own, empty, 1) & FILES_B_TO_E & rival;
      if (!(alongFiles | alongRanks)) continue;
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
    return facing(rival, empty, 6) | facing(rival & FILES_B_TO_E, empty, 1);
  }

  isCutOff(own: number, rival: number, state: number): boolean {
    return state < PLY || ((this.rules & THREE_PIECE_DRAW) !== 0 && hasFewPieces(own, rival, state));
  }

  verdict(own: number, rival: number, state: number): number {
    if (this.rules & THREE_PIECE_DRAW && hasFewPieces(own, rival, state)) return DRAWN;
    if (state < PLY) return verdictByCount(own, rival, state);
    if (ownHand(state)) return ONGOING;
    const empty = emptySquares(own, rival);
    if (neighbours(own) & empty || attacks(own, empty) & rival) return ONGOING;
    // A side that has no pieces left loses on the count too.
    return this.rules & COUNT_WHEN_STUCK ? verdictByCount(own, rival, state) : LOST;
  }

  evaluate(own: number, rival: number, state: number): number {
    return evaluate(own, rival, state);
  }
}

/** The state after a move: one ply fewer, and the hands seen from the other side. */
function afterMove(state: number): number {
  return (state & -PLY) - PLY + rivalHand(state) * OWN_HAND_PIECE + ownHand(state);
}

/** A drop's child is seen from the other side, so the piece leaves the rival's hand there. */
function afterDrop(state: number): number {
  return afterMove(state) - RIVAL_HAND_PIECE;
}

/** The side with more pieces wins, board and hand together. */
function verdictByCount(own: number, rival: number, state: number): number {
  const lead = countBits(own) + ownHand(state) - countBits(rival) - rivalHand(state);
  return lead > 0 ? WON : lead < 0 ? LOST : DRAWN;
}

/** Whether each side has three pieces or fewer. A side with none has lost instead. */
function hasFewPieces(own: number, rival: number, state: number): boolean {
  const mine = countBits(own) + ownHand(state);
  return mine > 0 && mine <= DRAWN_PIECES && countBits(rival) + rivalHand(state) <= DRAWN_PIECES;
}

/** Writes each single jump over one of `jumped`, once for every piece that it may remove. */
function addJumps(
  jumped: number,
  by: number,
  own: number,
  rival: number,
  next: number,
  nodes: Words,
  at: number,
): number {
  for (; jumped; jumped = rest(jumped)) {
    const over = lowest(jumped);
    // Flipping the squares on both sides moves the piece, whichever side it stands on.
    const moved = own ^ (over << by) ^ (over >> by);
    let removable = rival ^ over;
    // With nothing left to remove, this runs once and removes nothing.
    do at = putNode(nodes, at, rival ^ over ^ lowest(removable), moved, next);
    while ((removable = rest(removable)));
  }
  return at;
}

/** Writes every chain whose hop number `hops` is made by one of `movers`. */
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
    // Flipping the squares on both sides moves the piece, whichever side it stands on.
    const moved = own ^ (over << by) ^ (over >> by);
    const spared = rival ^ over;
    at = addHops(moved & ~own, hops + 1, moved, spared, next, nodes, at);
    at = addRemovals(min(hops, countBits(spared)), spared, moved, spared, next, nodes, at);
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
  nodes: Words,
  at: number,
): number {
  if (count === 0) return putNode(nodes, at, rival, own, next);
  for (let left = removable; left; left = rest(left)) {
    at = addRemovals(count - 1, rest(left), own, rival ^ lowest(left), next, nodes, at);
  }
  return at;
}
