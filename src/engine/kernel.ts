/**
 * A game's rules on bare integers, for search, perft and the solver. It allocates nothing.
 *
 * A position is three integers, seen from the side to move: the bitboards `own` and `rival`, and `state`:
 *
 *     state = plies left until the stand-off or the move limit × PLY  +  8 bits for the game's own use
 *
 * With the kernel's own rules these say everything, so they also serve as an exact table key.
 * There is no move type: a generator writes each position that a move leads to into `nodes`, from `at` on,
 * and returns where it stopped.
 */
export interface Kernel {
  /** More than any position has. A test proves it. */
  readonly maxMoves: number;
  captures(own: number, rival: number, state: number, nodes: Int32Array, at: number): number;
  /** Slides and drops, whether or not a capture rules them out. */
  quietMoves(own: number, rival: number, state: number, nodes: Int32Array, at: number): number;
  /** Whether an open capture rules out the quiet moves. */
  capturesForced(state: number): boolean;
  /** The points on which `own` could jump a piece, whether or not one stands there. */
  attacked(own: number, rival: number, state: number): number;
  /** The points from which a piece of `own` could jump, whether or not one stands there. */
  jumpStarts(own: number, rival: number, state: number): number;
  /** `WON`, `DRAWN` or `LOST` for the side to move, or `ONGOING`. */
  verdict(own: number, rival: number, state: number): number;
}

export type Node = readonly [own: number, rival: number, state: number];

export const PLY = 256;

export const LOST = -1;
export const DRAWN = 0;
export const WON = 1;
export const ONGOING = 2;

/** Words from one node to the next: own, rival, state, and one that is the caller's. */
export const NODE = 4;

/** The `maxMoves` of most kernels. */
export const MAX_MOVES = 1024;

/** The deepest that a search or a perft goes. */
export const MAX_DEPTH = 60;

export function putNode(nodes: Int32Array, at: number, own: number, rival: number, state: number): number {
  nodes[at] = own;
  nodes[at + 1] = rival;
  nodes[at + 2] = state;
  return at + NODE;
}

/** Writes the position after each legal move, captures first. */
export function generate(
  kernel: Kernel,
  own: number,
  rival: number,
  state: number,
  nodes: Int32Array,
  at: number,
): number {
  const end = kernel.captures(own, rival, state, nodes, at);
  return end > at && kernel.capturesForced(state) ? end : kernel.quietMoves(own, rival, state, nodes, end);
}
