// Numbers every placement of up to so many pieces on a board, with no gaps.
//
// The board is cut into three bands of three rows. What stands on a band is a number in base 3, and three small
// tables turn the three numbers into one:
//
//     index = near[first band] + middle[pieces left after it][second band] + far[third band]
//
// `far` sorts by the number of pieces, so whatever is left for that band, its placements are the first so many.

import { lowest } from '../../../engine/bits';
import { whole } from '../play/bitboards';

const BAND_BITS = 9;
const BAND = 0o777;

export interface Numbering {
  readonly size: number;
  indexOf(own: number, rival: number): number;
}

/** The points of a board, each as its bits, the lowest first. */
export function pointsIn(board: number): number[] {
  return board ? [whole(lowest(board)), ...pointsIn(board & ~whole(lowest(board)))] : [];
}

interface Band {
  /** For each set of its bits, the number with a 1 in the digit of each point. */
  readonly digits: Int32Array;
  /** The pieces in each number. */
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

export function numberingOf(board: number, pieces: number): Numbering {
  const made = numberings.get(`${board} ${pieces}`) ?? createNumbering(board, pieces);
  numberings.set(`${board} ${pieces}`, made);
  return made;
}

function createNumbering(board: number, pieces: number): Numbering {
  const [first, second, third] = [0, 1, 2].map((band) => bandOf(board, band));
  const width = second.counts.length;
  const near = new Int32Array(first.counts.length);
  const middle = new Int32Array((pieces + 1) * width);
  const far = new Int32Array(third.counts.length);
  // For each number of pieces left, the placements on the third band, and on the last two together.
  const [onFar, onBoth]: number[][] = [[], []];
  for (let left = 0, placed = 0; left <= pieces; left++) {
    for (let code = 0; code < far.length; code++) if (third.counts[code] === left) far[code] = placed++;
    onFar.push(placed);
    onBoth.push(layOut(middle.subarray(left * width), second.counts, left, onFar));
  }
  const size = layOut(near, first.counts, pieces, onBoth);
  const { digits: firstDigits, counts: firstCounts } = first;
  const [secondDigits, thirdDigits] = [second.digits, third.digits];
  return {
    size,
    indexOf(own, rival) {
      const a = firstDigits[own & BAND] + 2 * firstDigits[rival & BAND];
      const b = secondDigits[(own >> BAND_BITS) & BAND] + 2 * secondDigits[(rival >> BAND_BITS) & BAND];
      const c = thirdDigits[own >> (2 * BAND_BITS)] + 2 * thirdDigits[rival >> (2 * BAND_BITS)];
      return near[a] + middle[(pieces - firstCounts[a]) * width + b] + far[c];
    },
  };
}

/** Gives each placement of a band room for all that can follow it, and returns the total. */
function layOut(starts: Int32Array, counts: Uint8Array, left: number, following: readonly number[]): number {
  let total = 0;
  for (let code = 0; code < counts.length; code++) {
    starts[code] = total;
    if (counts[code] <= left) total += following[left - counts[code]];
  }
  return total;
}

/** Swaps the outer columns, which is the board seen in a mirror. */
export function mirrored(bits: number): number {
  return (bits & 0o222222222) | ((bits & 0o111111111) << 2) | ((bits & 0o444444444) >> 2);
}

/** Turns the board end for end: it swaps the outer bands, and then the outer rows of each band. */
export function turned(bits: number): number {
  const bands = (bits & 0o000777000) | ((bits & BAND) << 18) | (bits >> 18);
  return (bands & 0o070070070) | ((bands & 0o007007007) << 6) | ((bands >> 6) & 0o007007007);
}

/** Every set of `count` points, but only one of those that are images of each other. */
export function distinctSets(points: readonly number[], count: number): number[] {
  const sets: number[] = [];
  (function extend(set: number, from: number, left: number): void {
    if (left > 0) {
      for (let at = from; at <= points.length - left; at++) extend(set | points[at], at + 1, left - 1);
    } else if (set <= Math.min(mirrored(set), turned(set), turned(mirrored(set)))) sets.push(set);
  })(0, 0, count);
  return sets;
}
