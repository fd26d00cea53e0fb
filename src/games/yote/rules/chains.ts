// Jumps with their removals, where a turn may have several of each.

import { linkTo, type Spot } from '../../../board/board';
import { extend, openHop } from '../../../board/steps';
import type { Move } from '../../../core/move';
import { lowestIndex, rest } from '../../../engine/bits';
import { board, type Point } from './board';
import { jumps } from './moves';

/** Adds every way to go on from `from`, after the hops of `sofar`. `others` are the mover's resting pieces. */
export function addChains(
  moves: Move<Point>[],
  from: Spot<Point>,
  others: number,
  rival: number,
  sofar?: Move<Point>,
): void {
  for (let prey = from.near & rival; prey; prey = rest(prey)) {
    const hop = openHop(from, prey, others | rival);
    if (!hop) continue;
    const chain = extend(sofar, hop.move);
    const spared = rival - hop.over.bits;
    const removable = board()
      .spots.filter(({ bits }) => bits & spared)
      .map(({ point }) => point)
      .sort();
    for (const removals of choose(removable, Math.min(chain.captures.length, removable.length))) {
      moves.push({ ...chain, captures: [...chain.captures, ...removals] });
    }
    addChains(moves, hop.to, others, spared, chain);
  }
}

/** Every way to take `count` of `points`, in their order. */
function choose(points: readonly Point[], count: number): Point[][] {
  if (count === 0) return [[]];
  return points.flatMap((point, index) =>
    choose(points.slice(index + 1), count - 1).map((later) => [point, ...later]),
  );
}

/** The whole move, with its removals in alphabetical order. A single jump is one that lists of moves share. */
export function withRemovals(
  chain: Move<Point>,
  path: readonly Spot<Point>[],
  removals: readonly Spot<Point>[],
): Move<Point> {
  if (removals.length === 0) return chain;
  if (path.length === 2) return jumps(path[0], linkTo(path[0], path[1].bits))[lowestIndex(removals[0].bits)];
  return { ...chain, captures: [...chain.captures, ...removals.map(({ point }) => point).sort()] };
}
