// Retrograde analysis: solves either board by working backwards from the finished games.
//
// A placement is a position without its stand-off counter: the pieces of the side to move (`own`) and of its opponent
// (`rival`). The counter holds the plies left before the game is drawn for lack of a capture.
//
// A capture resets the stand-off counter and removes pieces, so placements are solved in order of piece count, fewest
// first. For each piece count, round n decides the placements whose result needs n plies left on the counter. Any
// placement still undecided after the last round is a draw. One packed value therefore covers every counter value:
//
//     draw          0
//     win or loss   ± ((plies to the end + 1) × DISTANCE_UNIT + plies needed on the counter), positive for a win
//
// The board has four symmetries, so a placement's value is also written to its three reflections.

import { countBits } from '../../../core/integers';
import { MAX_MOVES, NODE, PLY } from '../../../engine/constants';
import { emptyPoints, neighbours, spreadNeck } from '../play/bitboards';
import { createKernel } from '../play/kernel';
import { type BoardName, BOARDS } from '../rules/board';
import { NECK_SIDES } from '../rules/layout';
import { distinctSets, mirrored, numberingOf, pointsIn, flipped } from './placements';

/** The multiplier of the distance in a packed value. It exceeds the largest stand-off counter, 60. */
const DISTANCE_UNIT = 64;

const SYMMETRIES = 4;

/** Returns how many plies must be left on the stand-off counter for a value's win or loss to hold. */
function pliesNeeded(value: number): number {
  return Math.abs(value) % DISTANCE_UNIT;
}

/** Returns an upper bound on the plies to the end. A faster win may exist when the counter has plies to spare. */
export function pliesToEnd(value: number): number {
  return ((Math.abs(value) / DISTANCE_UNIT) | 0) - 1;
}

/** Applies a node's stand-off counter to a value: a result that needs more plies than are left becomes a draw. */
export function applyCounter(value: number, state: number): number {
  return pliesNeeded(value) * PLY <= state ? value : 0;
}

/** The set of positions to solve. */
interface Scope {
  readonly board: BoardName;
  /** The board and rule flags, as in the low bits of a kernel's `state`. */
  readonly rules: number;
  /** The maximum number of pieces on the board, counting both sides. */
  readonly pieces: number;
}

/** Returns the packed value of every placement, indexed as in placements.ts. */
export function solve({ board, rules, pieces }: Scope, onProgress?: (share: number) => void): Int16Array {
  const kernel = createKernel();
  const { pieces: piecesPerSide, standOff } = BOARDS[board];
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
    values[indexOf(flipped(own), flipped(rival))] = value;
    values[indexOf(flipped(mirrored(own)), flipped(mirrored(rival)))] = value;
  }

  /**
   * Marks a placement as lost if every move loses. Round 1 looks only at captures, and also marks the placement as won
   * if one of them wins. Wins by a slide are left to `propagate`.
   */
  function examine(own: number, rival: number, index: number, round: number): void {
    // Put `round` plies on the counter, so that each child's state says whether its stored result still holds.
    const state = round * PLY + rules;
    const captures = kernel.captures(own, rival, state, children, 0);
    const end =
      round === 1 || (captures && isForced)
        ? captures
        : kernel.quietMoves(own, rival, state, children, captures);
    // No slide is known to lose in the first round, so any legal slide avoids a loss for now.
    let canAvoidLoss =
      round === 1 && !(captures && isForced) && (neighbours(own) & emptyPoints(own, rival, rules)) !== 0;
    let quickestWin = 0;
    let longestLoss = 0;
    for (let at = 0; at < end; at += NODE) {
      // A child's value is from the opponent's point of view, so a negative value is a win for `own`.
      const value = applyCounter(values[indexOf(children[at], children[at + 1])], children[at + 2]);
      if (value <= 0 && round > 1) return;
      if (value < 0 && (quickestWin === 0 || value > quickestWin)) quickestWin = value;
      longestLoss = Math.max(longestLoss, value);
      canAvoidLoss ||= value === 0;
    }
    if (quickestWin < 0) decide(own, rival, index, parentValue(quickestWin, round));
    else if (!canAvoidLoss && end > 0) decide(own, rival, index, 0 - parentValue(longestLoss, round));
  }

  /**
   * Propagates a newly decided placement to its predecessors, the placements one slide earlier. Slides are reversible,
   * so the ordinary move generator finds them.
   */
  function propagate(own: number, rival: number, round: number): void {
    const value = values[indexOf(own, rival)];
    const end = kernel.quietMoves(rival, own, PLY + rules, parents, 0);
    for (let at = 0; at < end; at += NODE) {
      const mover = parents[at + 1];
      const index = indexOf(mover, own);
      const known = values[index];
      if (value > 0) {
        // This slide loses for the predecessor, which is lost only if all its other moves lose too.
        if (known === 0) examine(mover, own, index, round);
      } else if (known === 0 || (pliesNeeded(known) === round && known > parentValue(value, round))) {
        // This slide wins for the predecessor, unless it is illegal because the mover has to capture.
        if (!(isForced && kernel.attacked(mover, own, rules) & own)) {
          decide(mover, own, index, parentValue(value, round));
        }
      }
    }
  }

  /** Visits every legal way to divide each set's points between the sides, with at least one piece for the rival. */
  function eachPlacement(
    sets: readonly number[],
    total: number,
    visit: (own: number, rival: number) => void,
  ): void {
    for (const set of sets) {
      // The neck, the board's centre point, takes three bits. Keep one, so that each point is a single bit.
      const onePerPoint = set & ~NECK_SIDES;
      // Subtracting 1 and masking steps through every subset but the empty one.
      for (let part = onePerPoint; part; part = (part - 1) & onePerPoint) {
        const rival = spreadNeck(part);
        // Neither side may have more pieces than it starts with.
        if (total <= piecesPerSide || Math.abs(2 * countBits(part) - total) <= 2 * piecesPerSide - total) {
          visit(set ^ rival, rival);
        }
      }
    }
  }

  for (let total = 1, done = 0; total <= pieces; total++) {
    const sets = distinctSets(points, total);
    const work = 2 ** total * sets.length * SYMMETRIES;
    eachPlacement(sets, total, (own, rival) => {
      if (kernel.verdict(own, rival, rules) < 0) decide(own, rival, indexOf(own, rival), -DISTANCE_UNIT);
    });
    for (let round = 1; round <= standOff && (round === 1 || decided.length > 0); round++) {
      const frontier = decided;
      decided = [];
      for (let at = 0; at < frontier.length; at += 2) propagate(frontier[at], frontier[at + 1], round);
      if (round === 1) {
        eachPlacement(sets, total, (own, rival) => {
          const index = indexOf(own, rival);
          if (values[index] === 0) examine(own, rival, index, 1);
        });
      }
      // Progress is an estimate: each round decides fewer placements than the one before.
      onProgress?.(Math.min(1, (done + work * (1 - 0.9 ** round)) / size));
    }
    decided = [];
    done += work;
  }
  onProgress?.(1);
  return values;
}

/** Returns the magnitude of the value one ply before `value`, for a result that needs `round` plies on the counter. */
function parentValue(value: number, round: number): number {
  return (pliesToEnd(value) + 2) * DISTANCE_UNIT + round;
}
