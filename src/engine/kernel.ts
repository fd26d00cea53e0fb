// The interface between a game's bitboard code and the engine, and helpers for arrays of nodes.

import { NODE, ONGOING, WIN } from './constants';
import { Words } from '../core/integers';

/**
 * A game's move generator and evaluation on plain integers. The search, perft, the solver and the cursor (the
 * make/unmake API for bot authors, in cursor.ts) use it.
 *
 * A position is a node of three integers, seen from the side to move: the bitboards `own` and `rival`, and `state`:
 *
 *     state = plies left until the stand-off or the move limit (bits 8 and up) | game-specific data (8 bits)
 *
 * The stand-off is Hourglass Jump's draw after too many plies without a capture. The move limit is Yoté's.
 *
 * Together with the kernel's `rules`, a node describes a position completely, so it is also an exact key for the
 * transposition table. There is no move type, and nothing is allocated. A generator writes the node after each move
 * into `nodes`, starting at offset `at`, and returns the offset after the last one. A move is identified by its index
 * in that list.
 */
export interface Kernel {
  /** Flags for the rule options that are not in `state`. Passing them to `createKernel` gives an equivalent kernel. */
  readonly rules: number;
  /** An upper bound on the number of moves in a position. test/long/buffer-sizes.test.ts proves it. */
  readonly maxMoves: number;
  /** Generates the captures. */
  captures(own: number, rival: number, state: number, nodes: Words, at: number): number;
  /** Generates the slides and drops, even if a forced capture makes them illegal. */
  quietMoves(own: number, rival: number, state: number, nodes: Words, at: number): number;
  /** Counts the quiet moves without generating them. */
  countQuietMoves(own: number, rival: number, state: number): number;
  /** Generates only the quiet move at `index`, for the cursor, which counts many more moves than it plays. */
  putQuietMove(index: number, own: number, rival: number, state: number, nodes: Words, at: number): void;
  /** Whether the rules forbid quiet moves while a capture is available. */
  capturesForced(state: number): boolean;
  /** Counts the legal moves of all the nodes from `start` to `end`, for perft. It may overwrite what follows `end`. */
  countMoves(nodes: Words, start: number, end: number): number;
  /** Returns the points where `own` could jump an enemy piece, whether or not an enemy piece is there now. */
  attacked(own: number, rival: number, state: number): number;
  /** Returns the points from which a piece of `own` could jump, whether or not such a piece is there now. */
  jumpStarts(own: number, rival: number, state: number): number;
  /**
   * If `own` is under a threat that it cannot afford to ignore, returns the points that a quiet move must leave or fill
   * to parry it. Otherwise returns 0. The search treats such a threat as a chess engine treats check.
   */
  evasions(own: number, rival: number): number;
  /** Whether the ply counter or Yoté's `threePieceDraw` has ended the game. The generators do not check this. */
  isEndedByLimit(own: number, rival: number, state: number): boolean;
  /** Returns `WON`, `DRAWN` or `LOST` for the side to move, or `ONGOING`. */
  verdict(own: number, rival: number, state: number): number;
  /** Returns the static score of an ongoing game for the side to move. A piece is worth about 100. */
  evaluate(own: number, rival: number, state: number): number;
}

/** Writes a node at offset `at`, and returns the offset of the next node. */
export function putNode(nodes: Words, at: number, own: number, rival: number, state: number): number {
  nodes[at] = own;
  nodes[at + 1] = rival;
  nodes[at + 2] = state;
  return at + NODE;
}

/** Returns the bitboard of the side to move, in the node at offset `at`. */
export function ownAt(nodes: Words, at: number): number {
  return nodes[at];
}

/** Returns the bitboard of the side that is waiting, in the node at offset `at`. */
export function rivalAt(nodes: Words, at: number): number {
  return nodes[at + 1];
}

export function stateAt(nodes: Words, at: number): number {
  return nodes[at + 2];
}

/** Returns the mover's bitboard after the move to `child`. The turn has passed, so it is the child's `rival`. */
export function moverPiecesAfter(nodes: Words, child: number): number {
  return nodes[child + 1];
}

/** Whether the move that leads to `child` is a capture, given the rival's pieces before the move. */
export function isCapture(nodes: Words, child: number, rivalBefore: number): boolean {
  return nodes[child] !== rivalBefore;
}

/** Returns the number of plies until the stand-off or the move limit. */
export function pliesLeft(state: number): number {
  return state >> 8;
}

/** Returns the static score for the side to move, or the final score if the game is over. */
export function scoreOf(kernel: Kernel, own: number, rival: number, state: number): number {
  const verdict = kernel.verdict(own, rival, state);
  return verdict === ONGOING ? kernel.evaluate(own, rival, state) : verdict * WIN;
}

/** Returns the pieces of `rival` that `own` can jump. */
export function jumpablePieces(kernel: Kernel, own: number, rival: number, state: number): number {
  return kernel.attacked(own, rival, state) & rival;
}

/** Generates the legal moves, captures first. */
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
