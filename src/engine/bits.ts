// Bit tricks that the games share. Every bitboard fits in 30 bits, so V8 keeps it a small integer.

/** The lowest set bit alone. Negating flips every bit above it. */
export function lowest(bits: number): number {
  return bits & -bits;
}

/** All but the lowest set bit. Taking 1 away borrows from that bit alone. */
export function rest(bits: number): number {
  return bits & (bits - 1);
}

// Without the lookup, `lowestIndex` is short enough that V8 always inlines it.
const clz32 = Math.clz32;

/** The place of the lowest set bit, from the count of the zeros above it. */
export function lowestIndex(bits: number): number {
  return 31 - clz32(bits & -bits);
}

/** Adds neighbouring bits, then neighbouring pairs, so that each 4 bits hold their own count. */
function countNibbles(bits: number): number {
  const pairs = (bits - ((bits >> 1) & 0x55555555)) | 0;
  return ((pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)) | 0;
}

/** Adds nibbles into bytes. The multiplication then adds all four bytes into the top one. */
function addNibbles(counts: number): number {
  return Math.imul((counts & 0x0f0f0f0f) + ((counts >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}

export function countBits(bits: number): number {
  return addNibbles(countNibbles(bits));
}

/** `countBits(a) + countBits(b)`, with the second half of the work done once. */
export function countBoth(a: number, b: number): number {
  return addNibbles(countNibbles(a) + countNibbles(b));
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
