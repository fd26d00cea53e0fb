import { NODE, ONGOING, WIN } from './constants';
import { Words } from './integers';

/**
 * A game's rules and evaluation on bare integers, for the search, perft, the cursor and the solver.
 *
 * A position is a node of three integers, seen from the side to move: the bitboards `own` and `rival`, and `state`:
 *
 *     state = plies left until the stand-off or the move limit × PLY  +  8 bits for the game's own use
 *
 * With the kernel's `rules` these say everything, so they also serve as an exact key for the search's table.
 * There is no type for a move, and nothing is allocated. A generator writes the node that each move leads to into
 * `nodes`, from `at` on, and returns where it stopped. A move is then known by its index in that list.
 */
export interface Kernel {
  /** Flags for the rules that `state` does not hold. The game's `createKernel` makes the same kernel from them. */
  readonly rules: number;
  /** More than any position has. A test proves it. */
  readonly maxMoves: number;
  captures(own: number, rival: number, state: number, nodes: Words, at: number): number;
  /** Slides and drops, whether or not a capture rules them out. */
  quietMoves(own: number, rival: number, state: number, nodes: Words, at: number): number;
  /** A cursor only counts the quiet moves, since most are never played, and then writes the one that is. */
  countQuietMoves(own: number, rival: number, state: number): number;
  putQuietMove(index: number, own: number, rival: number, state: number, nodes: Words, at: number): void;
  /** Whether an open capture rules out the quiet moves. */
  capturesForced(state: number): boolean;
  /** The legal moves of all the nodes from `start` to `end`, for perft. It may write over what follows them. */
  countMoves(nodes: Words, start: number, end: number): number;
  /** The points on which `own` could jump a piece, whether or not one stands there. */
  attacked(own: number, rival: number, state: number): number;
  /** The points from which a piece of `own` could jump, whether or not one stands there. */
  jumpStarts(own: number, rival: number, state: number): number;
  /** Whether a count of plies or of pieces has ended the game. The generators do not look at that. */
  isCutOff(own: number, rival: number, state: number): boolean;
  /** `WON`, `DRAWN` or `LOST` for the side to move, or `ONGOING`. */
  verdict(own: number, rival: number, state: number): number;
  /** What an ongoing game is worth to the side to move, with a piece at about 100. */
  evaluate(own: number, rival: number, state: number): number;
}

export function putNode(nodes: Words, at: number, own: number, rival: number, state: number): number {
  nodes[at] = own;
  nodes[at + 1] = rival;
  nodes[at + 2] = state;
  return at + NODE;
}

/** Plies until the stand-off or the move limit: the bits of `state` from `PLY` up. */
export function pliesLeft(state: number): number {
  return state >> 8;
}

/** What a node is worth to the side to move, whether or not the game goes on. */
export function scoreOf(kernel: Kernel, own: number, rival: number, state: number): number {
  const verdict = kernel.verdict(own, rival, state);
  return verdict === ONGOING ? kernel.evaluate(own, rival, state) : verdict * WIN;
}

/** The pieces of `rival` that `own` can jump. */
export function preyOf(kernel: Kernel, own: number, rival: number, state: number): number {
  return kernel.attacked(own, rival, state) & rival;
}

/** Writes the node after each legal move, captures first. */
export function generate(
  kernel: Kernel,
  own: number,
  rival: number,
  state: number,
  nodes: Words,
  at: number,
): number {
  const end = kernel.captures(own, rival, state, nodes, at);
  return end > at && kernel.capturesForced(state) ? end : kernel.quietMoves(own, rival, state, nodes, end);
}
