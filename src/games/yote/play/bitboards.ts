// Bitboard helpers for the kernel and the evaluation. rules/layout.ts has a diagram of the bits.
//
// A shift by 6 moves along a file, and a shift by 1 moves along a rank. The `FILES_` masks stop a shift by 1 from
// wrapping around to the next rank.

import { between, slidePairs } from '../../../core/bits';
import { countBoth } from '../../../core/integers';
import { FILES_A_TO_E, FILES_B_TO_E, HAND_BITS, HAND_MASK, SQUARES } from '../rules/layout';

/** Returns the number of pieces that the side to move has in hand. */
export function ownHand(state: number): number {
  return (state >> HAND_BITS) & HAND_MASK;
}

/** Returns the number of pieces that the opponent has in hand. */
export function rivalHand(state: number): number {
  return state & HAND_MASK;
}

export function emptySquares(own: number, rival: number): number {
  return SQUARES & ~(own | rival);
}

/** Returns the squares one step away from any of `bits`. */
export function neighbours(bits: number): number {
  return ((bits << 6) | (bits >> 6) | ((bits & FILES_A_TO_E) << 1) | ((bits >> 1) & FILES_A_TO_E)) & SQUARES;
}

/** Counts the steps that the pieces of `own` can make to `empty` squares. */
export function countSteps(own: number, empty: number): number {
  return countBoth(slidePairs(own, empty, 6), slidePairs(own, empty, 1) & FILES_A_TO_E);
}

/** Returns the squares where `own` could jump an enemy piece, whether or not an enemy piece is there now. */
export function attacks(own: number, empty: number): number {
  return between(own, empty, 6) | (between(own, empty, 1) & FILES_B_TO_E);
}
