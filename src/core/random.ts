import { scramble } from './scramble';

/**
 * Hashes a seed and a number to 30 well-distributed bits. This is a counter-based random generator: callers draw
 * `mix(seed, 0)`, `mix(seed, 1)` and so on, so there is no state to store and every platform gets the same numbers.
 */
export function mix(seed: number, value: number): number {
  return scramble(scramble(seed ^ scramble(seed / 2 ** 32)) + value) >>> 2;
}

/** Picks a pseudo-random item. The same seed always picks the same one. */
export function pick<T>(items: readonly T[], seed: number): T {
  return items[mix(seed, items.length) % items.length];
}

/** Returns a seed for callers that supply none. This is the library's only use of `Math.random`. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 30);
}

/** Hashes a string to 30 bits. */
export function hashText(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return mix(value, text.length);
}
