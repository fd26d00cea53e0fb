// Perfect play from a solution, which gives each node that it covers a result and a distance that can be forced.

import { NO_MOVE, ONGOING, UNKNOWN } from './constants';
import type { Kernel } from './kernel';
import { childrenOf, type Node, nodesIn } from './model';
import type { Scorer } from './search/state';

/** The nodes after each legal move. A finished game has none. */
export function repliesAt(kernel: Kernel, node: Node): Node[] {
  return kernel.verdict(...node) === ONGOING ? nodesIn(childrenOf(kernel, node)) : [];
}

/**
 * How good the move to a covered node is. A winner makes progress and a loser holds out. A move that draws counts
 * the rival's ways to go wrong, which are far fewer than a win scores.
 */
export function meritOf(kernel: Kernel, lookUp: Scorer, child: Node): number {
  return 0 - lookUp(...child) || repliesAt(kernel, child).filter((reply) => lookUp(...reply) > 0).length;
}

/** The index of a move that leaves a won or lost node exactly one ply nearer to its end. Any other has `NO_MOVE`. */
export function stepToEnd(kernel: Kernel, lookUp: Scorer, node: Node): number {
  const score = lookUp(...node);
  if (score === 0 || score === UNKNOWN) return NO_MOVE;
  return repliesAt(kernel, node).findIndex((child) => lookUp(...child) === 0 - score - Math.sign(score));
}

/** The index of the move with the most merit at a covered node, or `NO_MOVE` if the game is over. */
export function bestIndex(kernel: Kernel, lookUp: Scorer, node: Node): number {
  const merits = repliesAt(kernel, node).map((child) => meritOf(kernel, lookUp, child));
  return merits.indexOf(Math.max(...merits));
}
