/**
 * Hashes a seed and a number to 30 well-spread bits. All randomness is drawn this way, by counting
 * `mix(seed, 0)`, `mix(seed, 1)`…, so there is no generator to store and every platform agrees.
 */
export function mix(seed: number, value: number): number {
  return scramble(scramble(seed ^ scramble(seed / 2 ** 32)) + value) >>> 2;
}

/** Multiplying carries each bit upwards and shifting brings it back down, until all bits depend on all. */
function scramble(bits: number): number {
  bits = Math.imul((bits ^ (bits >>> 16)) + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function pick<T>(items: readonly T[], seed: number): T {
  return items[mix(seed, items.length) % items.length];
}

/** The default where a caller gives no seed, and the only use of `Math.random`. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 30);
}

export function hashText(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return mix(value, text.length);
}
