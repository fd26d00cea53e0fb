// Bit tricks that the games share. Every bitboard fits in 30 bits, so V8 keeps it a small integer.

import { clz32 } from './integers';

/** The lowest set bit alone. Negating flips every bit above it. */
export function lowest(bits: number): number {
  return bits & -bits;
}

/** All but the lowest set bit. Taking 1 away borrows from that bit alone. */
export function rest(bits: number): number {
  return bits & (bits - 1);
}

/** The place of the lowest set bit, from the count of the zeros above it. */
export function lowestIndex(bits: number): number {
  return 31 - clz32(bits & -bits);
}

/**
 * Marks each pair of points `by` apart that holds one of `own` and one of `empty`, at the lower of the two.
 * Such a pair is one slide, whichever way it goes, so one bitboard counts two directions.
 */
export function slidePairs(own: number, empty: number, by: number): number {
  return (own & (empty >> by)) | (empty & (own >> by));
}

/** The points with one of `own` on one side, `by` away, and one of `empty` on the other. */
export function between(own: number, empty: number, by: number): number {
  return ((own << by) & (empty >> by)) | ((empty << by) & (own >> by));
}

/** The points that lie `by` from one of `prey`, with one of `empty` beyond it. */
export function facing(prey: number, empty: number, by: number): number {
  return ((prey & (empty >> by)) >> by) | ((prey & (empty << by)) << by);
}

/** The set bit that has `skipped` set bits below it. */
export function nthBit(bits: number, skipped: number): number {
  for (; skipped > 0; skipped--) bits = rest(bits);
  return lowest(bits);
}
