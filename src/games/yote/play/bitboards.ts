// Questions about sets of squares and about the hands, for the kernel and the evaluation. layout.ts has the diagram.

import { between, slidePairs } from '../../../engine/bits';
import { countBoth } from '../../../engine/integers';
import { FILES_A_TO_E, FILES_B_TO_E, HAND_BITS, HAND_MASK, SQUARES } from '../rules/layout';

export function ownHand(state: number): number {
  return (state >> HAND_BITS) & HAND_MASK;
}

export function rivalHand(state: number): number {
  return state & HAND_MASK;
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
