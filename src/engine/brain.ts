// What the engine needs to know of a game, and the way back from nodes to moves.

import { fail, type Result, unwrap } from '../core/errors';
import { gameOver } from '../core/game';
import type { Move } from '../core/move';
import { generate, type Kernel, type Node, NODE, ONGOING } from './kernel';

/** A position's worth to the side to move: a whole number, nearer to 0 than `DECIDED`. */
export type Evaluate = (own: number, rival: number, state: number) => number;

/** The two forms of a game's rules, and the way from one to the other. */
export interface Mechanics<G, P extends string> {
  kernelFor(game: G): Kernel;
  toNode(game: G): Node;
  legalMoves(game: G): Move<P>[];
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P> }>;
  play(game: G, move: Move<P>): G;
}

export interface Brain<G, P extends string> extends Mechanics<G, P> {
  readonly evaluate: Evaluate;
}

export function checkOngoing(kernel: Kernel, node: Node): void {
  if (kernel.verdict(...node) !== ONGOING) unwrap(gameOver());
}

/** The legal moves in the kernel's order, given the nodes that they lead to. */
export function movesTo<G, P extends string>(
  mechanics: Mechanics<G, P>,
  game: G,
  children: Int32Array,
): Move<P>[] {
  const moves = mechanics.legalMoves(game);
  // Two chains can lead to one position.
  const byPosition = new Map<string, Move<P>[]>();
  for (const move of moves) {
    const key = String(mechanics.toNode(mechanics.play(game, move)).slice(0, 2));
    byPosition.set(key, [...(byPosition.get(key) ?? []), move]);
  }
  return moves.map((_, index) => {
    const child = index * NODE;
    return byPosition.get(`${children[child]},${children[child + 1]}`)?.shift() ?? inconsistent();
  });
}

/** Plays out moves that are given by their indexes in the kernel's order. It writes over `nodes` from `at` on. */
export function lineOf<G, P extends string>(
  mechanics: Mechanics<G, P>,
  game: G,
  indexes: readonly number[],
  nodes: Int32Array,
  at: number,
): Move<P>[] {
  return indexes.map((index) => {
    generate(mechanics.kernelFor(game), ...mechanics.toNode(game), nodes, at);
    const move =
      mechanics.legalMoves(game).find((move) => leadsTo(mechanics, game, move, nodes, at + index * NODE)) ??
      inconsistent();
    game = mechanics.play(game, move);
    return move;
  });
}

function leadsTo<G, P extends string>(
  mechanics: Mechanics<G, P>,
  game: G,
  move: Move<P>,
  nodes: Int32Array,
  child: number,
): boolean {
  const [own, rival] = mechanics.toNode(mechanics.play(game, move));
  return own === nodes[child] && rival === nodes[child + 1];
}

function inconsistent(): never {
  return fail('bad-position', 'The game is inconsistent. Check stored games with restoreGame.');
}
