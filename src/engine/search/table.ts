// The transposition table. An entry is four words: a position's own three, so a hit is never false, and
//
//     score (16 bits) | best move's index (8) | depth (6) | bound (2)

import { ENTRY } from '../constants';
import { imul, Words } from '../integers';

/** Where a position belongs in a table of `mask + 1` entries. */
export function slotOf(own: number, rival: number, state: number, mask: number): number {
  // Multiplying by large odd numbers spreads each word over the high bits, which the shift then takes.
  const hash = imul(own, 0x2c1b3c6d) ^ imul(rival, 0x297a2d39) ^ imul(state, 0x1b873593);
  return ((imul(hash ^ (hash >>> 15), 0x735a2d97) >>> 12) & mask) * ENTRY;
}

/** The last word of a position's entry, or 0 if the table does not have it. */
export function probe(table: Words, slot: number, own: number, rival: number, state: number): number {
  return table[slot] === own && table[slot + 1] === rival && table[slot + 2] === state ? table[slot + 3] : 0;
}

export function pack(score: number, move: number, depth: number, bound: number): number {
  // The move is only a hint for ordering, so the rare index past 255 may wrap.
  return (score << 16) | ((move & 255) << 8) | (depth << 2) | bound;
}

export function scoreIn(entry: number): number {
  return entry >> 16;
}

export function moveIn(entry: number): number {
  return (entry >> 8) & 255;
}

export function depthIn(entry: number): number {
  return (entry >> 2) & 63;
}
