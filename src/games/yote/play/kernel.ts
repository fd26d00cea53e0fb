// The base rules on bare integers. rules/layout.ts has the diagram.

import { sideBits } from '../../../board/board';
import { checkKind } from '../../../core/errors';
import { otherSide } from '../../../core/sides';
import { between, countBits, countBoth, facing, lowest, rest, slidePairs } from '../../../engine/bits';
import { LOST, MAX_MOVES, type Node, NODE, ONGOING, PLY, putNode, WON } from '../../../engine/kernel';
import type { CountingKernel } from '../../../engine/perft';
import { type Game, handOf } from '../rules/game';
import {
  FILES_A_TO_E,
  FILES_B_TO_E,
  HAND_BITS,
  HAND_MASK,
  OWN_HAND_PIECE,
  PAIR_ALONG_FILE,
  PAIR_ALONG_RANK,
  RIVAL_HAND_PIECE,
  SQUARES,
} from '../rules/layout';

export function toNode(game: Game): Node {
  checkKind(game, 'yote');
  const waiting = otherSide(game.turn);
  const pliesLeft = 2 * game.moveLimit - game.movesMade;
  const hands = handOf(game, game.turn) * OWN_HAND_PIECE + handOf(game, waiting);
  return [sideBits(game, game.turn), sideBits(game, waiting), pliesLeft * PLY + hands];
}

export function ownHand(state: number): number {
  return (state >> HAND_BITS) & HAND_MASK;
}

export function rivalHand(state: number): number {
  return state & HAND_MASK;
}

/** One ply fewer, and the hands seen from the other side. */
export function afterMove(state: number): number {
  return (state & -PLY) - PLY + rivalHand(state) * OWN_HAND_PIECE + ownHand(state);
}

export function emptySquares(own: number, rival: number): number {
  return SQUARES & ~(own | rival);
}

/** The squares one step from any of `bits`. */
export function neighbours(bits: number): number {
  return ((bits << 6) | (bits >> 6) | ((bits & FILES_A_TO_E) << 1) | ((bits >> 1) & FILES_A_TO_E)) & SQUARES;
}

export function countSteps(own: number, empty: number): number {
  return countBoth(slidePairs(own, empty, 6), slidePairs(own, empty, 1) & FILES_A_TO_E);
}

/** The squares on which a rival piece could be jumped by one of `own`. */
export function attacks(own: number, empty: number): number {
  return between(own, empty, 6) | (between(own, empty, 1) & FILES_B_TO_E);
}

function captures(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  const empty = emptySquares(own, rival);
  if (!(attacks(own, empty) & rival)) return at;
  at = addJumps(between(own, empty, 6) & rival, 6, own, rival, afterMove(state), nodes, at);
  return addJumps(between(own, empty, 1) & FILES_B_TO_E & rival, 1, own, rival, afterMove(state), nodes, at);
}

function addJumps(
  jumped: number,
  by: number,
  own: number,
  rival: number,
  next: number,
  nodes: Int32Array,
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

function quietMoves(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  const empty = emptySquares(own, rival);
  const next = afterMove(state);
  for (let pairs = slidePairs(own, empty, 6); pairs; pairs = rest(pairs)) {
    at = putNode(nodes, at, rival, own ^ Math.imul(lowest(pairs), PAIR_ALONG_FILE), next);
  }
  for (let pairs = slidePairs(own, empty, 1) & FILES_A_TO_E; pairs; pairs = rest(pairs)) {
    at = putNode(nodes, at, rival, own ^ Math.imul(lowest(pairs), PAIR_ALONG_RANK), next);
  }
  // The child is seen from the other side, so the piece leaves its rival's hand.
  for (let targets = ownHand(state) ? empty : 0; targets; targets = rest(targets)) {
    at = putNode(nodes, at, rival, own | lowest(targets), next - RIVAL_HAND_PIECE);
  }
  return at;
}

function countMoves(nodes: Int32Array, start: number, end: number): number {
  let moves = 0;
  for (let at = start; at < end; at += NODE) {
    const own = nodes[at];
    const rival = nodes[at + 1];
    const state = nodes[at + 2];
    if (state < PLY) continue;
    const empty = emptySquares(own, rival);
    moves += countSteps(own, empty) + (ownHand(state) ? countBits(empty) : 0);
    const alongFiles = between(own, empty, 6) & rival;
    const alongRanks = between(own, empty, 1) & FILES_B_TO_E & rival;
    if (alongFiles | alongRanks) {
      moves += countBoth(alongFiles, alongRanks) * Math.max(1, countBits(rival) - 1);
    }
  }
  return moves;
}

/** The mover's pieces less the rival's, board and hand together. */
export function lead(own: number, rival: number, state: number): number {
  return countBits(own) + ownHand(state) - countBits(rival) - rivalHand(state);
}

function verdict(own: number, rival: number, state: number): number {
  if (state < PLY) return Math.max(LOST, Math.min(WON, lead(own, rival, state)));
  if (ownHand(state)) return ONGOING;
  const empty = emptySquares(own, rival);
  return neighbours(own) & empty || attacks(own, empty) & rival ? ONGOING : LOST;
}

export const kernel: CountingKernel = {
  maxMoves: MAX_MOVES,
  captures,
  quietMoves,
  capturesForced: () => false,
  attacked: (own, rival) => attacks(own, emptySquares(own, rival)),
  jumpStarts(own, rival) {
    const empty = emptySquares(own, rival);
    return facing(rival, empty, 6) | facing(rival & FILES_B_TO_E, empty, 1);
  },
  countMoves,
  verdict,
};
