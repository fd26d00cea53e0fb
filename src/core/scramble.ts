// An integer hash. It has a file of its own because the search's WebAssembly uses it too.

import { imul } from './integers';

/** Hashes 32 bits. Multiplying spreads each bit upwards and shifting spreads it downwards, so all the bits mix. */
export function scramble(bits: number): number {
  bits = imul((bits ^ (bits >>> 16)) + 1, 0x85ebca6b);
  bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
