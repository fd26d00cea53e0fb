// Yoté's own kinds of move: drops, and jumps with their removals. A list that moves share is made on first use, in
// the order of the squares' bits.

import { type Link, linkTo, shareMove, type Spot } from '../../../board/board';
import { extend, openHop } from '../../../board/steps';
import type { Move } from '../../../core/game';
import { lowestIndex, rest } from '../../../engine/bits';
import { board, type Point } from './board';

type BySquare = readonly Move<Point>[];

let allDrops: BySquare | undefined;
const allJumps = /* @__PURE__ */ new Array<BySquare | undefined>(30 * 30);

/** The drop on each square. */
export function drops(): BySquare {
  return (allDrops ??= mapSquares((square) => shareMove(board().shared, 'drop', [square])));
}

/** A hop, followed by the removal from each square. */
export function jumps(from: Spot<Point>, hop: Link<Point>): BySquare {
  return (allJumps[30 * lowestIndex(from.bits) + lowestIndex(hop.to.bits)] ??= listJumps(from, hop));
}

function listJumps(from: Spot<Point>, { to, over }: Link<Point>): BySquare {
  return mapSquares((removal) => shareMove(board().shared, 'jump', [from, to], [over, removal]));
}

function mapSquares(moveFor: (square: Spot<Point>) => Move<Point>): BySquare {
  return board().byBit.map(moveFor);
}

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
