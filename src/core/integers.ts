// Integer operations for the JavaScript build. The WebAssembly build replaces this file with integers.wasm.ts.

/** An array of 32-bit integers. */
export type Words = Int32Array;

/** An integer that may exceed 32 bits. In the WebAssembly build, a plain `number` is a 32-bit integer. */
export type Count = number;

/** Returns an array of `length` zeros. */
export function createWords(length: number): Words {
  return new Int32Array(length);
}

// These are read from `Math` once, which keeps their callers short enough for V8 to inline.
export const imul = Math.imul;
export const clz32 = Math.clz32;
export const min = Math.min;
export const max = Math.max;
export const abs = Math.abs;

/** Returns the number of set bits (the population count). */
export function countBits(bits: number): number {
  // Count the bits of every 2-bit group in parallel, then of every 4-bit group, then of every byte. The multiplication
  // sums the four bytes into the top byte.
  const pairs = (bits - ((bits >> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Returns `countBits(a) + countBits(b)`. It is faster, because it merges the two counts at the 4-bit stage. */
export function countBoth(a: number, b: number): number {
  const pairsA = (a - ((a >> 1) & 0x55555555)) | 0;
  const pairsB = (b - ((b >> 1) & 0x55555555)) | 0;
  const nibbles =
    ((pairsA & 0x33333333) +
      ((pairsA >> 2) & 0x33333333) +
      (pairsB & 0x33333333) +
      ((pairsB >> 2) & 0x33333333)) |
    0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}
