// Generates the moves that only Yoté has: drops, and jumps with removals. Drops and single jumps are created on first
// use and cached, so listing them again creates no new move objects.

import { type Step, stepTo, internMove, type Spot } from '../../../board/board';
import { appendHop, openHop } from '../../../board/steps';
import type { Move } from '../../../core/game';
import { lowestIndex, withoutLowest } from '../../../core/bits';
import { board, type Point } from './board';

/** One move for each square, indexed by the square's bit. */
type BySquare = readonly Move<Point>[];

const SQUARE_COUNT = 30;

let allDrops: BySquare | undefined;
/** The cache of `jumps`, with a slot for each pair of start and landing squares. */
let allJumps: (BySquare | undefined)[] | undefined;

/** Returns the drop move for each square. */
export function drops(): BySquare {
  return (allDrops ??= mapSquares((square) => internMove(board().interned, 'drop', [square])));
}

/** Returns, for each square, the move that plays `hop` and then removes the piece on that square. */
export function jumps(from: Spot<Point>, hop: Step<Point>): BySquare {
  allJumps ??= new Array<BySquare | undefined>(SQUARE_COUNT * SQUARE_COUNT);
  const index = SQUARE_COUNT * lowestIndex(from.bits) + lowestIndex(hop.to.bits);
  return (allJumps[index] ??= listJumps(from, hop));
}

function listJumps(from: Spot<Point>, { to, over }: Step<Point>): BySquare {
  return mapSquares((removal) => internMove(board().interned, 'jump', [from, to], [over, removal]));
}

function mapSquares(moveFor: (square: Spot<Point>) => Move<Point>): BySquare {
  return board().byBit.map(moveFor);
}

/**
 * Adds to `moves` every chain of jumps that continues from `from`, after the hops in `chainSoFar`. `others` is the
 * moving side's pieces without the jumping piece.
 */
export function addChains(
  moves: Move<Point>[],
  from: Spot<Point>,
  others: number,
  rival: number,
  chainSoFar?: Move<Point>,
): void {
  for (let prey = from.adjacent & rival; prey; prey = withoutLowest(prey)) {
    const hop = openHop(from, prey, others | rival);
    if (!hop) continue;
    const chain = appendHop(chainSoFar, hop.move);
    const survivors = rival - hop.over.bits;
    const removable = board()
      .spots.filter(({ bits }) => bits & survivors)
      .map(({ point }) => point)
      .sort();
    for (const removals of combinations(removable, Math.min(chain.captures.length, removable.length))) {
      moves.push({ ...chain, captures: [...chain.captures, ...removals] });
    }
    addChains(moves, hop.to, others, survivors, chain);
  }
}

/** Returns every combination of `count` points, keeping their order. */
function combinations(points: readonly Point[], count: number): Point[][] {
  if (count === 0) return [[]];
  return points.flatMap((point, index) =>
    combinations(points.slice(index + 1), count - 1).map((later) => [point, ...later]),
  );
}

/** Returns `chain` with its removals appended in alphabetical order. A single jump comes from the cache. */
export function withRemovals(
  chain: Move<Point>,
  path: readonly Spot<Point>[],
  removals: readonly Spot<Point>[],
): Move<Point> {
  if (removals.length === 0) return chain;
  if (path.length === 2) return jumps(path[0], stepTo(path[0], path[1].bits))[lowestIndex(removals[0].bits)];
  return { ...chain, captures: [...chain.captures, ...removals.map(({ point }) => point).sort()] };
}
