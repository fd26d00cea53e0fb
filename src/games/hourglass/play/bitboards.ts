// Bitboard helpers for the kernel and the evaluation. rules/layout.ts has a diagram of the bits.
//
// A shift by 3 moves along one of the three long lines, and a shift by 1 moves across a row. The neck (the centre
// point) lies on all three long lines, so it has three bits, which are always set or cleared together.

import { between, slidePairs } from '../../../core/bits';
import { countBits, countBoth } from '../../../core/integers';
import {
  ABOVE_NECK,
  CLASSIC_POINTS,
  LEFT,
  MIDDLE,
  NECK,
  NECK_SIDES,
  RIGHT,
  SAFE_CENTRE,
  TALL,
  TALL_POINTS,
} from '../rules/layout';

/** Returns the empty points of the board that `state` selects. */
export function emptyPoints(own: number, rival: number, state: number): number {
  return (state & TALL ? TALL_POINTS : CLASSIC_POINTS) & ~(own | rival);
}

/**
 * Sets all three bits of the neck if any of them is set. Adding `NECK` carries into the next row only in that case, and
 * the carry is then turned into a mask:
 *
 *     bits & NECK            0 010
 *     + NECK                 1 001
 *     carry                  1 000
 *     carry - (carry >> 3)   0 111
 */
export function spreadNeck(bits: number): number {
  const carry = ((bits & NECK) + NECK) & ABOVE_NECK;
  return bits | (carry - (carry >> 3));
}

/** Counts the points in a bitboard. The neck counts once, by its middle bit. */
export function countPoints(bits: number): number {
  return countBits(bits & ~NECK_SIDES);
}

/** Counts the slides from `own` to `empty`. A pair across a row must start in the left or middle column. */
export function countSlides(own: number, empty: number): number {
  return countBoth(slidePairs(own, empty, 3), slidePairs(own, empty, 1) & (LEFT | MIDDLE));
}

/**
 * Returns the points one slide away from any of `bits`. The result can include bits just off the board, so mask it with
 * `empty`, `own` or `rival`.
 */
export function neighbours(bits: number): number {
  return spreadNeck(
    (bits << 3) | (bits >> 3) | ((bits & (LEFT | MIDDLE)) << 1) | ((bits & (MIDDLE | RIGHT)) >> 1),
  );
}

/** Returns the pieces of `rival` that may be jumped. With `safeCentre`, that excludes a piece on the neck. */
export function unprotected(rival: number, state: number): number {
  return state & SAFE_CENTRE ? rival & ~NECK : rival;
}

/** Returns the pieces of `prey` that `movers` can jump along a long line. */
export function preyAlong(movers: number, prey: number, empty: number): number {
  return between(movers, empty, 3) & prey;
}

/** Returns the pieces of `prey` that `movers` can jump across a row. Only the middle of a row can be jumped. */
export function preyAcross(movers: number, prey: number, empty: number): number {
  return between(movers, empty, 1) & prey & MIDDLE;
}

/** Returns the points where `own` could jump an enemy piece, whether or not an enemy piece is there now. */
export function attacked(own: number, rival: number, state: number): number {
  const empty = emptyPoints(own, rival, state);
  const prey = unprotected(TALL_POINTS, state);
  return spreadNeck(preyAlong(own, prey, empty) | preyAcross(own, prey, empty));
}
