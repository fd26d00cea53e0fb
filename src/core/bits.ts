// Bit tricks that both games use. A bitboard is an integer with one bit per point. Every bitboard fits in 30 bits, so
// V8 stores it as a small integer without allocating.
//
// The parameter `by` is the distance in bits between neighbouring points in one direction. The diagrams show points in
// a line, `by` bits apart: O is an own piece, X an enemy piece, _ an empty point, ? anything, and ^ marks the result.

import { clz32 } from './integers';

/** Returns only the lowest set bit: 0b10100 gives 0b00100. Negating a number flips every bit above that one. */
export function lowest(bits: number): number {
  return bits & -bits;
}

/** Clears the lowest set bit: 0b10100 gives 0b10000. Subtracting 1 flips that bit and the zeros below it. */
export function withoutLowest(bits: number): number {
  return bits & (bits - 1);
}

/** Returns the index of the lowest set bit: 0b10100 gives 2. `clz32` counts the zeros above the isolated bit. */
export function lowestIndex(bits: number): number {
  return 31 - clz32(bits & -bits);
}

/**
 * Finds the slides along one axis. A slide is a pair of neighbouring points, one in `own` and one in `empty`. Each pair
 * is marked at its lower bit, so one bitboard holds the slides in both directions.
 *
 *     O _    or    _ O
 *     ^            ^
 */
export function slidePairs(own: number, empty: number, by: number): number {
  return (own & (empty >> by)) | (empty & (own >> by));
}

/**
 * Returns the points that a piece of `own` could jump over along one axis.
 *
 *     O ? _    or    _ ? O
 *       ^              ^
 */
export function between(own: number, empty: number, by: number): number {
  return ((own << by) & (empty >> by)) | ((empty << by) & (own >> by));
}

/**
 * Returns the points from which a piece could jump one of `prey` along one axis.
 *
 *     ? X _    or    _ X ?
 *     ^                  ^
 */
export function jumpOrigins(prey: number, empty: number, by: number): number {
  return ((prey & (empty >> by)) >> by) | ((prey & (empty << by)) << by);
}

/** Returns only the set bit that has `skipped` set bits below it: 0b10110 and 1 give 0b00100. */
export function nthBit(bits: number, skipped: number): number {
  for (; skipped > 0; skipped--) bits = withoutLowest(bits);
  return lowest(bits);
}
