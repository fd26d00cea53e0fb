// Integer operations, for JavaScript. WebAssembly is built with integers.wasm.ts in place of this file.

export type Words = Int32Array;

/** A whole number that may outgrow 32 bits. In WebAssembly, a plain `number` has only those. */
export type Count = number;

/** So many 32-bit integers, all 0. */
export function createWords(length: number): Words {
  return new Int32Array(length);
}

// Taken out of `Math` once, so that the functions that use them are short enough for V8 to inline.
export const imul = Math.imul;
export const clz32 = Math.clz32;
export const min = Math.min;
export const max = Math.max;
export const abs = Math.abs;

/** How many bits are set. */
export function countBits(bits: number): number {
  // Adds neighbouring bits, then pairs, then nibbles. The multiplication adds all four bytes into the top one.
  const pairs = (bits - ((bits >> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `countBits(a) + countBits(b)`, with the second half of the work done once. */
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
