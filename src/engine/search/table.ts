// The transposition table. Each slot has four words. The first three are the position itself, so there are no false
// hits. The fourth is the entry:
//
//     score (16 bits) | index of the best move (8) | depth (6) | bound (2)

import { ENTRY } from '../constants';
import { imul, Words } from '../../core/integers';
import { ownAt, putNode, rivalAt, stateAt } from '../kernel';

/** Returns the offset of a position's slot in a table of `mask + 1` slots. */
export function slotOf(own: number, rival: number, state: number, mask: number): number {
  // Multiplying by large odd numbers spreads each word over the high bits, which the final shift selects.
  const hash = imul(own, 0x2c1b3c6d) ^ imul(rival, 0x297a2d39) ^ imul(state, 0x1b873593);
  return ((imul(hash ^ (hash >>> 15), 0x735a2d97) >>> 12) & mask) * ENTRY;
}

/** Returns a position's entry, or 0 if its slot is empty or holds another position. */
export function probe(table: Words, slot: number, own: number, rival: number, state: number): number {
  const isHit =
    ownAt(table, slot) === own && rivalAt(table, slot) === rival && stateAt(table, slot) === state;
  return isHit ? table[slot + 3] : 0;
}

/** Stores a position's entry, replacing whatever the slot held. */
export function store(
  table: Words,
  slot: number,
  own: number,
  rival: number,
  state: number,
  entry: number,
): void {
  putNode(table, slot, own, rival, state);
  table[slot + 3] = entry;
}

/** Packs an entry into one integer. From the top: score (16 bits), move index (8), depth (6) and bound (2). */
export function packEntry(score: number, move: number, depth: number, bound: number): number {
  // The move is used only for ordering, so it does no harm that the rare index above 255 wraps around.
  return (score << 16) | ((move & 255) << 8) | (depth << 2) | bound;
}

export function entryScore(entry: number): number {
  return entry >> 16;
}

export function entryMove(entry: number): number {
  return (entry >> 8) & 255;
}

export function entryDepth(entry: number): number {
  return (entry >> 2) & 63;
}
