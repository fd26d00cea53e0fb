// All that the search knows of a game, and the way back from the kernel's indexes to moves.

import { fail, type Result, unwrap } from '../core/errors';
import { gameOver } from '../core/game';
import type { Move } from '../core/move';
import type { SearchResult } from '../core/search';
import { NODE, ONGOING } from './constants';
import { generate, type Kernel } from './kernel';
import type { Searcher } from './search/searcher';
import type { Scorer } from './search/state';

/** A position as a kernel sees it. */
export type Node = readonly [own: number, rival: number, state: number];

/** A game as the search sees it. Each game has one in its model.ts. */
export interface GameModel<G, P extends string> {
  kernelFor(game: G): Kernel;
  toNode(game: G): Node;
  /** The move from a node to its child, on the board of `game`. Several chains can lead there, and are called twins. */
  movesBetween(game: G, node: Node, child: Node): Move<P>[];
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P>; readonly next: G }>;
  openSearcher(): Searcher;
  /** A user's evaluation, in place of the kernel's. */
  readonly evaluateCustom?: Scorer;
  /** Absent from a game that has no solver. It throws if the solution is for other rules. */
  endgamesIn?(solution: object, game: G): Endgames<G, P>;
}

/** A solution, made ready for one game's rules. */
export interface Endgames<G, P extends string> {
  /** The exact score of a node, or `UNKNOWN`. */
  readonly lookUp: Scorer;
  /** Each legal move with its exact score, the best first, or `null` if the game is not covered. */
  rank(game: G): { readonly move: Move<P>; line(): Pick<SearchResult<P>, 'score' | 'line'> }[] | null;
}

export function checkOngoing(kernel: Kernel, node: Node): void {
  if (kernel.verdict(...node) !== ONGOING) unwrap(gameOver());
}

/** Room for the longest list of moves so far, so that listing a few does not allocate room for thousands. */
let scratch: Int32Array | undefined;

/** The node after each legal move. */
export function childrenOf(kernel: Kernel, node: Node): Int32Array {
  if (!scratch || scratch.length < kernel.maxMoves * NODE) scratch = new Int32Array(kernel.maxMoves * NODE);
  return scratch.slice(0, generate(kernel, ...node, scratch, 0));
}

export function nodeAt(nodes: Int32Array, index: number): Node {
  return [nodes[index * NODE], nodes[index * NODE + 1], nodes[index * NODE + 2]];
}

/** The indexes, up to and including this one, of the moves that lead to the same position. */
function twinsUpTo(children: Int32Array, index: number): number[] {
  const [own, rival] = nodeAt(children, index);
  const twins: number[] = [];
  for (let other = 0; other <= index; other++) {
    if (children[other * NODE] === own && children[other * NODE + 1] === rival) twins.push(other);
  }
  return twins;
}

export function firstTwin(children: Int32Array, index: number): number {
  return twinsUpTo(children, index)[0];
}

/** The move with this index among the children of `node`. Twins take their chains in order. */
export function moveAt<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  node: Node,
  children: Int32Array,
  index: number,
): Move<P> {
  const moves = model.movesBetween(game, node, nodeAt(children, index));
  return (
    moves[moves.length > 1 ? twinsUpTo(children, index).length - 1 : 0] ??
    fail('bad-position', 'The game is inconsistent. Check stored games with restoreGame.')
  );
}

/** The moves of a line of indexes that starts at `game`, whose `children` are given since many lines share them. */
export function lineOf<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  children: Int32Array,
  indexes: readonly number[],
): Move<P>[] {
  let node = model.toNode(game);
  return indexes.map((index, ply) => {
    if (ply > 0) children = childrenOf(model.kernelFor(game), node);
    const move = moveAt(model, game, node, children, index);
    node = nodeAt(children, index);
    return move;
  });
}
