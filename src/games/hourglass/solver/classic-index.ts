// Numbers every placement on Classic, for the solver: each of the 13 points is one digit in base 3.

import { countBits } from '../../../engine/bits';
import { NECK } from '../rules/layout';

const POINTS = 13;

/** 3 to the power of 13. */
export const PLACEMENTS = 1_594_323;

/** For each set of points, the number with a 1 in each of their digits. */
let digits: Int32Array | undefined;

/** From a set of points, one bit each, to a bitboard: bits 0 to 5 go below the neck, and bit 6 fills it. */
function spread(points: number): number {
  return ((points & 0o77) << 6) | (points & 0o100 ? NECK : 0) | ((points >> 7) << 15);
}

/** The reverse of `spread`: it drops the rows that Classic lacks, and two of the neck's three bits. */
function squeeze(bits: number): number {
  return ((bits >> 6) & 0o77) | ((bits >> 14) << 6);
}

export function indexOf(own: number, rival: number): number {
  digits ??= Int32Array.from({ length: 1 << POINTS }, (_, points) => parseInt(points.toString(2), 3));
  return digits[squeeze(own)] + 2 * digits[squeeze(rival)];
}

/** Calls `visit` for each way to place `total` pieces, with up to `most` a side and at least one for the rival. */
export function eachPlacement(
  total: number,
  most: number,
  visit: (own: number, rival: number) => void,
): void {
  for (let filled = 0; filled < 1 << POINTS; filled++) {
    if (countBits(filled) !== total) continue;
    // Subtracting 1 and masking steps through every subset of `filled` but the empty one.
    for (let rival = filled; rival; rival = (rival - 1) & filled) {
      const count = countBits(rival);
      if (count <= most && total - count <= most) visit(spread(filled ^ rival), spread(rival));
    }
  }
}
