// Solves Classic backwards from the finished games.
//
// A capture resets the stand-off counter and leads to fewer pieces, so placements are solved by their number of
// pieces, fewest first. Within one number, round n decides those that need n plies left on the counter. What is
// undecided after the last round is a draw. So one value holds for every count:
//
//     0 for a draw, or ± ((plies to the end + 1) × STEP + plies needed on the counter), plus for a win

import { generate, MAX_MOVES, NODE, PLY } from '../../../engine/kernel';
import { kernel } from '../play/kernel';
import { BOARDS } from '../rules/board';
import { eachPlacement, indexOf, PLACEMENTS } from './classic-index';

const STEP = 64;

function pliesNeeded(value: number): number {
  return Math.abs(value) % STEP;
}

export function pliesToEnd(value: number): number {
  return Math.floor(Math.abs(value) / STEP) - 1;
}

/** The value of a node at its own count: a result that needs more plies than are left is a draw. */
export function valueOf(values: Int16Array, own: number, rival: number, state: number): number {
  const value = values[indexOf(own, rival)];
  return pliesNeeded(value) * PLY <= state ? value : 0;
}

/** `rules` are the low bits of a kernel's state. */
export function solve(rules: number): Int16Array {
  const { pieces, standOff } = BOARDS.classic;
  const values = new Int16Array(PLACEMENTS);
  const children = new Int32Array(MAX_MOVES * NODE);
  const parents = new Int32Array(MAX_MOVES * NODE);
  /** The bitboards of the placements decided in this round, two numbers each. */
  let decided: number[] = [];

  function examine(own: number, rival: number, round: number): void {
    const index = indexOf(own, rival);
    if (values[index] !== 0) return;
    // With `round` plies on the counter, the children's own states say which of their values count.
    const end = generate(kernel, own, rival, round * PLY + rules, children, 0);
    let quickestWin = Infinity;
    let longestLoss = -1;
    let canHold = false;
    for (let at = 0; at < end; at += NODE) {
      const value = valueOf(values, children[at], children[at + 1], children[at + 2]);
      if (value < 0) quickestWin = Math.min(quickestWin, pliesToEnd(value));
      else if (value > 0) longestLoss = Math.max(longestLoss, pliesToEnd(value));
      else canHold = true;
    }
    if (quickestWin < Infinity) values[index] = (quickestWin + 2) * STEP + round;
    else if (!canHold) values[index] = -((longestLoss + 2) * STEP + round);
    else return;
    decided.push(own, rival);
  }

  for (let total = 1; total <= 2 * pieces; total++) {
    eachPlacement(total, pieces, (own, rival) => {
      if (kernel.verdict(own, rival, rules) < 0) values[indexOf(own, rival)] = -STEP;
    });
    decided = [];
    eachPlacement(total, pieces, (own, rival) => examine(own, rival, 1));
    for (let round = 2; round <= standOff && decided.length > 0; round++) {
      const frontier = decided;
      decided = [];
      // Only a placement one slide before a newly decided one can be decided next. A slide can be slid back.
      for (let at = 0; at < frontier.length; at += 2) {
        const end = kernel.quietMoves(frontier[at + 1], frontier[at], PLY + rules, parents, 0);
        for (let parent = 0; parent < end; parent += NODE) {
          examine(parents[parent + 1], parents[parent], round);
        }
      }
    }
  }
  return values;
}
