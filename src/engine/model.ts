// The interface through which the search sees a game, and the conversion from move indexes back to `Move` objects.

import { fail, type Result, unwrap } from '../core/errors';
import { gameOver, type Move } from '../core/game';
import { NO_MOVE, NODE, ONGOING } from './constants';
import { generate, type Kernel } from './kernel';
import type { Searcher } from './search/searcher';
import type { Scorer } from './search/state';

/** A position as three integers, seen from the side to move. kernel.ts describes them. */
export type Node = readonly [own: number, rival: number, state: number];

/** Connects a game to the search. Each game implements it in its play/model.ts. */
export interface GameModel<G, P extends string> {
  /** Returns the kernel for the game's rule options. */
  kernelFor(game: G): Kernel;
  toNode(game: G): Node;
  /**
   * Returns the moves that lead from `node` to `child` on the board of `game`. There can be several, because different
   * jump chains can reach the same position. These are called transpositions.
   */
  movesBetween(game: G, node: Node, child: Node): Move<P>[];
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P>; readonly next: G }>;
  /** Returns a searcher for the kernel, which runs in WebAssembly or in JavaScript. */
  openSearcher(kernel: Kernel): Searcher;
  /** An evaluation to use instead of the kernel's, such as the one passed to `createBot`. */
  readonly evaluateCustom?: Scorer;
  /** Returns how many more pieces the side to move has than its opponent, including pieces in hand. */
  readonly lead: Scorer;
  /**
   * Returns a function that looks up a node's exact score in a solution, or `UNKNOWN` for a node that is not covered.
   * Throws `bad-option` if the solution is for other rules. A game without a solver omits this method.
   */
  lookUpIn?(solution: object, game: G): Scorer;
}

/** Throws `game-over` if the game has ended at this node. */
export function checkOngoing(kernel: Kernel, node: Node): void {
  if (kernel.verdict(node[0], node[1], node[2]) !== ONGOING) unwrap(gameOver());
}

/** A reusable buffer for move generation. Allocating a typed array costs more than generating the moves. */
let scratch: Int32Array | undefined;

/** Returns the node after each legal move. A node's index is its move's index. */
export function childrenOf(kernel: Kernel, node: Node): Node[] {
  if (!scratch || scratch.length < kernel.maxMoves * NODE) scratch = new Int32Array(kernel.maxMoves * NODE);
  return nodesIn(scratch, generate(kernel, node[0], node[1], node[2], scratch, 0));
}

/** Reads one node of a packed array. */
export function nodeAt(nodes: Int32Array, index: number): Node {
  return [nodes[index * NODE], nodes[index * NODE + 1], nodes[index * NODE + 2]];
}

/** Unpacks the nodes of a packed array, up to the offset `end`. */
export function nodesIn(nodes: Int32Array, end: number): Node[] {
  const unpacked: Node[] = [];
  for (let index = 0; index * NODE < end; index++) unpacked.push(nodeAt(nodes, index));
  return unpacked;
}

/** Counts the earlier moves that lead to the same position as the move at `index`. */
function transpositionsBefore(children: readonly Node[], index: number): number {
  const [own, rival] = children[index];
  return children.filter((child, earlier) => earlier < index && child[0] === own && child[1] === rival)
    .length;
}

/**
 * Converts an index among the `children` of `node` to a `Move`. The kernel and `movesBetween` list transpositions in
 * the same order, so the nth child with a given position is the nth chain that reaches it.
 */
export function moveAt<G, P extends string>(
  model: Pick<GameModel<G, P>, 'movesBetween'>,
  game: G,
  node: Node,
  children: readonly Node[],
  index: number,
): Move<P> {
  const moves = model.movesBetween(game, node, children[index]);
  return (
    moves[moves.length > 1 ? transpositionsBefore(children, index) : 0] ??
    fail('bad-position', 'The game is inconsistent. Check stored games with restoreGame.')
  );
}

/** Builds a line of moves from `node`, calling `nextIndex` for each move until it returns `NO_MOVE`. */
export function lineFrom<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  node: Node,
  nextIndex: (ply: number, node: Node) => number,
): Move<P>[] {
  const line: Move<P>[] = [];
  let index = nextIndex(0, node);
  while (index !== NO_MOVE) {
    const children = childrenOf(model.kernelFor(game), node);
    line.push(moveAt(model, game, node, children, index));
    node = children[index];
    index = nextIndex(line.length, node);
  }
  return line;
}

/** Converts the index of a root move, and the indexes of its principal variation, to a line of moves. */
export type LineDecoder<P extends string> = (index: number, pv: readonly number[]) => Move<P>[];

/**
 * Returns a decoder for the lines of a search of `game`.
 *
 * @param keepsEveryChain - Several jump chains can lead to the same position. Unless this is set, they all decode to the
 *   first such chain, so that the seed does not affect the route.
 * @param extendPv - Continues a line beyond where the search stopped. Returns the next move's index, or `NO_MOVE`.
 */
export function lineDecoder<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  keepsEveryChain: boolean,
  extendPv?: (node: Node) => number,
): LineDecoder<P> {
  const root = model.toNode(game);
  const children = childrenOf(model.kernelFor(game), root);
  return (index, pv) => [
    keepsEveryChain
      ? moveAt(model, game, root, children, index)
      : model.movesBetween(game, root, children[index])[0],
    ...lineFrom(model, game, children[index], (ply, node) => pv[ply] ?? extendPv?.(node) ?? NO_MOVE),
  ];
}
