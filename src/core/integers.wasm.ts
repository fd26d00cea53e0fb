// The WebAssembly version of integers.ts, which documents these functions. Only AssemblyScript compiles this file.

export type Words = StaticArray<i32>;

export type Count = f64;

/**
 * Allocates the array directly, because new WebAssembly memory is already zeroed. The array's constructor would zero it
 * again, and that would make the operating system commit every page.
 */
export function createWords(length: i32): Words {
  const words = changetype<Words>(__new(length * sizeof<i32>(), idof<Words>()));
  // The optimiser removes the allocator's out-of-memory trap. Writing the last word traps here, not later in a search.
  if (length > 0) words[length - 1] = 0;
  return words;
}

export function imul(a: i32, b: i32): i32 {
  return a * b;
}

export function clz32(bits: i32): i32 {
  return i32.clz(bits);
}

export function min(a: i32, b: i32): i32 {
  return a < b ? a : b;
}

export function max(a: i32, b: i32): i32 {
  return a > b ? a : b;
}

export function abs(value: i32): i32 {
  return max(value, -value);
}

export function countBits(bits: i32): i32 {
  return i32.popcnt(bits);
}

export function countBoth(a: i32, b: i32): i32 {
  return i32.popcnt(a) + i32.popcnt(b);
}
