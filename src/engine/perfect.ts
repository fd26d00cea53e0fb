// Chooses perfect moves from a solution. Throughout, `lookUp` returns a node's exact score for its side to move: 0 for
// a draw, or a mate score that holds the number of plies within which the result can be forced.

import { NO_MOVE, ONGOING, UNKNOWN } from './constants';
import type { Kernel } from './kernel';
import { childrenOf, type Node } from './model';
import type { Scorer } from './search/state';

/** Returns the node after each legal move, or an empty array if the game is over. */
export function legalChildren(kernel: Kernel, node: Node): Node[] {
  return kernel.verdict(...node) === ONGOING ? childrenOf(kernel, node) : [];
}

/**
 * Rates the move that leads to the solved node `child`. Higher is better: a quicker win, or a slower loss. A drawing
 * move is rated by how many of the opponent's replies lose, which is always far less than the score of a win.
 */
export function rateMove(kernel: Kernel, lookUp: Scorer, child: Node): number {
  const score = -lookUp(...child);
  if (score !== 0) return score;
  return legalChildren(kernel, child).filter((reply) => lookUp(...reply) > 0).length;
}

/**
 * Returns the index of a move that brings a won or lost node exactly one ply closer to the end of the game. Returns
 * `NO_MOVE` if there is no such move, or if the node is drawn or not solved.
 */
export function nextMoveToEnd(kernel: Kernel, lookUp: Scorer, node: Node): number {
  const score = lookUp(...node);
  if (score === 0 || score === UNKNOWN) return NO_MOVE;
  // One ply later, the mate score is one further from 0 and is seen from the other side.
  const childScore = -(score + Math.sign(score));
  return legalChildren(kernel, node).findIndex((child) => lookUp(...child) === childScore);
}

/** Returns the index of the best-rated move at a solved node, or `NO_MOVE` if the game is over. */
export function bestMoveIndex(kernel: Kernel, lookUp: Scorer, node: Node): number {
  const ratings = legalChildren(kernel, node).map((child) => rateMove(kernel, lookUp, child));
  return ratings.indexOf(Math.max(...ratings));
}
