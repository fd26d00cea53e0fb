// Solves either board backwards from the finished games.
//
// A capture resets the stand-off counter and leads to fewer pieces, so placements are solved by their number of
// pieces, fewest first. Within one number, round n decides those that need n plies left on the counter. What is
// undecided after the last round is a draw. So one value holds for every count:
//
//     0 for a draw, or ± ((plies to the end + 1) × STEP + plies needed on the counter), plus for a win
//
// Of a placement's four images under the board's symmetries only one is examined, and its value is written to all.

import { countBits } from '../../../engine/integers';
import { MAX_MOVES, NODE, PLY } from '../../../engine/constants';
import { emptyPoints, neighbours, whole } from '../play/bitboards';
import { kernel } from '../play/model';
import { type BoardName, BOARDS } from '../rules/board';
import { NECK_SIDES } from '../rules/layout';
import { distinctSets, mirrored, numberingOf, pointsIn, turned } from './placements';

const STEP = 64;

function pliesNeeded(value: number): number {
  return Math.abs(value) % STEP;
}

/** A winner needs no more than these. It may find a shorter way while the counter has plies to spare. */
export function pliesToEnd(value: number): number {
  return ((Math.abs(value) / STEP) | 0) - 1;
}

/** A value at a node's own count: a result that needs more plies than are left is a draw. */
export function atCount(value: number, state: number): number {
  return pliesNeeded(value) * PLY <= state ? value : 0;
}

/** What is solved. */
interface Scope {
  readonly board: BoardName;
  /** The low bits of a kernel's state. */
  readonly rules: number;
  /** On the board, in all. */
  readonly pieces: number;
}

export function solve({ board, rules, pieces }: Scope, onProgress?: (share: number) => void): Int16Array {
  const { pieces: most, standOff } = BOARDS[board];
  const points = pointsIn(emptyPoints(0, 0, rules));
  const { size, indexOf } = numberingOf(emptyPoints(0, 0, rules), pieces);
  const values = new Int16Array(size);
  const children = new Int32Array(MAX_MOVES * NODE);
  const parents = new Int32Array(MAX_MOVES * NODE);
  const isForced = kernel.capturesForced(rules);
  /** The placements decided in this round, as two bitboards each. */
  let decided: number[] = [];

  function decide(own: number, rival: number, index: number, value: number): void {
    if (values[index] === 0) decided.push(own, rival);
    values[index] = value;
    values[indexOf(mirrored(own), mirrored(rival))] = value;
    values[indexOf(turned(own), turned(rival))] = value;
    values[indexOf(turned(mirrored(own)), turned(mirrored(rival)))] = value;
  }

  /** Decides a win by a capture, or a loss by every move. */
  function examine(own: number, rival: number, index: number, round: number): void {
    // With `round` plies on the counter, the children's own states say which of their values count.
    const state = round * PLY + rules;
    const captures = kernel.captures(own, rival, state, children, 0);
    const end =
      round === 1 || (captures && isForced)
        ? captures
        : kernel.quietMoves(own, rival, state, children, captures);
    // In the first round no slide can lose yet.
    let canHold =
      round === 1 && !(captures && isForced) && (neighbours(own) & emptyPoints(own, rival, rules)) !== 0;
    let quickestWin = 0;
    let longestLoss = 0;
    for (let at = 0; at < end; at += NODE) {
      const value = atCount(values[indexOf(children[at], children[at + 1])], children[at + 2]);
      if (value <= 0 && round > 1) return;
      if (value < 0 && (quickestWin === 0 || value > quickestWin)) quickestWin = value;
      longestLoss = Math.max(longestLoss, value);
      canHold ||= value === 0;
    }
    if (quickestWin < 0) decide(own, rival, index, after(quickestWin, round));
    else if (!canHold && end > 0) decide(own, rival, index, 0 - after(longestLoss, round));
  }

  /** Looks at the placements one slide before a newly decided one. A slide can be slid back. */
  function spread(own: number, rival: number, round: number): void {
    const value = values[indexOf(own, rival)];
    const end = kernel.quietMoves(rival, own, PLY + rules, parents, 0);
    for (let at = 0; at < end; at += NODE) {
      const mover = parents[at + 1];
      const index = indexOf(mover, own);
      const known = values[index];
      if (value > 0) {
        if (known === 0) examine(mover, own, index, round);
      } else if (known === 0 || (pliesNeeded(known) === round && known > after(value, round))) {
        if (!(isForced && kernel.attacked(mover, own, rules) & own)) {
          decide(mover, own, index, after(value, round));
        }
      }
    }
  }

  /** Each way to share the points of each set between the sides, with at least one for the rival. */
  function eachPlacement(
    sets: readonly number[],
    total: number,
    visit: (own: number, rival: number) => void,
  ): void {
    for (const set of sets) {
      const single = set & ~NECK_SIDES;
      // Subtracting 1 and masking steps through every subset but the empty one.
      for (let part = single; part; part = (part - 1) & single) {
        const rival = whole(part);
        if (total <= most || Math.abs(2 * countBits(part) - total) <= 2 * most - total) {
          visit(set ^ rival, rival);
        }
      }
    }
  }

  for (let total = 1, done = 0; total <= pieces; total++) {
    const sets = distinctSets(points, total);
    const work = 2 ** total * sets.length * SYMMETRIES;
    eachPlacement(sets, total, (own, rival) => {
      if (kernel.verdict(own, rival, rules) < 0) decide(own, rival, indexOf(own, rival), -STEP);
    });
    for (let round = 1; round <= standOff && (round === 1 || decided.length > 0); round++) {
      const frontier = decided;
      decided = [];
      for (let at = 0; at < frontier.length; at += 2) spread(frontier[at], frontier[at + 1], round);
      if (round === 1) {
        eachPlacement(sets, total, (own, rival) => {
          const index = indexOf(own, rival);
          if (values[index] === 0) examine(own, rival, index, 1);
        });
      }
      // The later rounds decide fewer and fewer.
      onProgress?.(Math.min(1, (done + work * (1 - 0.9 ** round)) / size));
    }
    decided = [];
    done += work;
  }
  onProgress?.(1);
  return values;
}

const SYMMETRIES = 4;

/** The size of a value one ply before `value`, for a result that needs `round` plies on the counter. */
function after(value: number, round: number): number {
  return (pliesToEnd(value) + 2) * STEP + round;
}
