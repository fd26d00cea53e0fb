// A perfect hash for the solver: maps each placement of up to N pieces to an array index, with no gaps. A placement
// says which points hold the pieces of the side to move, and which hold the opponent's.
//
// The board is cut into three bands of three rows. A band's contents are encoded as a base-3 number with one digit per
// point (0 empty, 1 own, 2 rival), and three small tables combine the three codes into one index:
//
//     index = firstOffsets[first code]
//           + secondOffsets[pieces left after the first band][second code]
//           + thirdOffsets[third code]
//
// `thirdOffsets` orders its codes by piece count. The codes with at most k pieces therefore come first for every k, so
// one table works however many pieces are left for the third band.

import { lowest } from '../../../core/bits';
import { spreadNeck } from '../play/bitboards';

const BAND_BITS = 9;
const BAND = 0o777;

/** Maps placements to the indexes from 0 to `size - 1`. */
export interface Numbering {
  readonly size: number;
  indexOf(own: number, rival: number): number;
}

/** Splits a bitboard into one mask for each point, lowest first. */
export function pointsIn(board: number): number[] {
  if (!board) return [];
  const point = spreadNeck(lowest(board));
  return [point, ...pointsIn(board & ~point)];
}

interface Band {
  /** Converts the band's 9 bits to a base-3 code that has the digit 1 for each occupied point. */
  readonly digits: Int32Array;
  /** The number of pieces in each base-3 code. */
  readonly counts: Uint8Array;
}

function bandOf(board: number, band: number): Band {
  const points = pointsIn(board & (BAND << (BAND_BITS * band))).map((bits) => bits >> (BAND_BITS * band));
  const digits = new Int32Array(BAND + 1).map((_, bits) =>
    points.reduce((total, point, place) => total + (bits & point ? 3 ** place : 0), 0),
  );
  const counts = new Uint8Array(3 ** points.length);
  for (let code = 1; code < counts.length; code++) {
    counts[code] = counts[(code / 3) | 0] + Math.sign(code % 3);
  }
  return { digits, counts };
}

const numberings = /* @__PURE__ */ new Map<string, Numbering>();

/** Returns the cached numbering for up to `pieces` pieces. `board` is the bitboard of all the board's points. */
export function numberingOf(board: number, pieces: number): Numbering {
  const key = `${board} ${pieces}`;
  const numbering = numberings.get(key) ?? createNumbering(board, pieces);
  numberings.set(key, numbering);
  return numbering;
}

function createNumbering(board: number, pieces: number): Numbering {
  const [first, second, third] = [0, 1, 2].map((band) => bandOf(board, band));
  const width = second.counts.length;
  const firstOffsets = new Int32Array(first.counts.length);
  const secondOffsets = new Int32Array((pieces + 1) * width);
  const thirdOffsets = new Int32Array(third.counts.length);
  // Indexed by the number of pieces left: how many placements fit on the third band, and on the last two together.
  const onThird: number[] = [];
  const onLastTwo: number[] = [];
  for (let left = 0, placed = 0; left <= pieces; left++) {
    for (let code = 0; code < thirdOffsets.length; code++) {
      if (third.counts[code] === left) thirdOffsets[code] = placed++;
    }
    onThird.push(placed);
    onLastTwo.push(layOut(secondOffsets.subarray(left * width), second.counts, left, onThird));
  }
  const size = layOut(firstOffsets, first.counts, pieces, onLastTwo);
  const { digits: firstDigits, counts: firstCounts } = first;
  const [secondDigits, thirdDigits] = [second.digits, third.digits];
  return {
    size,
    indexOf(own, rival) {
      const a = firstDigits[own & BAND] + 2 * firstDigits[rival & BAND];
      const b = secondDigits[(own >> BAND_BITS) & BAND] + 2 * secondDigits[(rival >> BAND_BITS) & BAND];
      const c = thirdDigits[own >> (2 * BAND_BITS)] + 2 * thirdDigits[rival >> (2 * BAND_BITS)];
      return firstOffsets[a] + secondOffsets[(pieces - firstCounts[a]) * width + b] + thirdOffsets[c];
    },
  };
}

/**
 * Fills `starts` with the first index for each code of a band, and returns the total number of indexes. Each code
 * reserves one index for every placement of the remaining pieces on the later bands, as counted in `following`.
 */
function layOut(starts: Int32Array, counts: Uint8Array, left: number, following: readonly number[]): number {
  let total = 0;
  for (let code = 0; code < counts.length; code++) {
    starts[code] = total;
    if (counts[code] <= left) total += following[left - counts[code]];
  }
  return total;
}

/** Mirrors a bitboard left to right, by swapping the outer columns. */
export function mirrored(bits: number): number {
  return (bits & 0o222222222) | ((bits & 0o111111111) << 2) | ((bits & 0o444444444) >> 2);
}

/** Flips a bitboard top to bottom, by swapping the outer bands and then the outer rows within each band. */
export function flipped(bits: number): number {
  const bands = (bits & 0o000777000) | ((bits & BAND) << 18) | (bits >> 18);
  return (bands & 0o070070070) | ((bands & 0o007007007) << 6) | ((bands >> 6) & 0o007007007);
}

/** Returns every set of `count` points as a bitboard, keeping only the smallest of each group of symmetric sets. */
export function distinctSets(points: readonly number[], count: number): number[] {
  const sets: number[] = [];
  function extend(set: number, from: number, left: number): void {
    if (left > 0) {
      for (let at = from; at <= points.length - left; at++) extend(set | points[at], at + 1, left - 1);
    } else if (set <= Math.min(mirrored(set), flipped(set), flipped(mirrored(set)))) sets.push(set);
  }
  extend(0, 0, count);
  return sets;
}
