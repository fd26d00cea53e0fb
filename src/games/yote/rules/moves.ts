// The moves that a board's links lack. Each list is made on first use, in the order of the squares' bits.

import { shareMove, type Link, type Spot } from '../../../board/board';
import type { Move } from '../../../core/move';
import { lowestIndex } from '../../../engine/bits';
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
