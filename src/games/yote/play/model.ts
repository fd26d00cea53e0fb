// Connects Yoté to the engine, by converting between games and the kernel's nodes.

import { PERFT, SEARCH } from '../../../../build/yote.wasm.js';
import { sideBits } from '../../../board/board';
import { movesBetween } from '../../../board/steps';
import { checkKind } from '../../../core/errors';
import type { Move } from '../../../core/game';
import { otherSide } from '../../../core/sides';
import { lowestIndex } from '../../../core/bits';
import { PLY } from '../../../engine/constants';
import { countBits } from '../../../core/integers';
import type { Kernel } from '../../../engine/kernel';
import type { GameModel, Node } from '../../../engine/model';
import { searchersIn } from '../../../engine/search/searcher';
import { perftIn } from '../../../engine/wasm';
import { board, type Point } from '../rules/board';
import { type Game, handOf } from '../rules/game';
import { COUNT_WHEN_STUCK, MULTI_JUMP, OWN_HAND_PIECE, THREE_PIECE_DRAW } from '../rules/layout';
import { drops } from '../rules/moves';
import { validateMove } from '../rules/rules';
import { ownHand, rivalHand } from './bitboards';
import { createKernel } from './kernel';

/** A cache with one kernel for each combination of rule flags. */
const kernels: Kernel[] = [];

function kernelFor(game: Game): Kernel {
  checkKind(game, 'yote');
  const rules =
    (game.multiJump ? MULTI_JUMP : 0) |
    (game.threePieceDraw ? THREE_PIECE_DRAW : 0) |
    (game.countWhenStuck ? COUNT_WHEN_STUCK : 0);
  return (kernels[rules] ??= createKernel(rules));
}

/** Converts a game to a node. The low bits of its `state` hold the sizes of the two hands. */
function toNode(game: Game): Node {
  checkKind(game, 'yote');
  const waiting = otherSide(game.turn);
  const pliesLeft = 2 * game.moveLimit - game.movesMade;
  const hands = handOf(game, game.turn) * OWN_HAND_PIECE + handOf(game, waiting);
  return [sideBits(game, game.turn), sideBits(game, waiting), pliesLeft * PLY + hands];
}

/** Returns the moves that lead from `node` to `child`. */
function movesTo(game: Game, node: Node, child: Node): Move<Point>[] {
  const [own] = node;
  const [survivors, moved] = child;
  const isDrop = countBits(moved) > countBits(own);
  if (isDrop) return [drops()[lowestIndex(moved & ~own)]];
  // A chain needs `multiJump`, and removes one extra piece per hop for as long as there are pieces to remove.
  return movesBetween(
    board(),
    node,
    child,
    (hops, removed) =>
      (hops === 1 || (hops > 1 && !!game.multiJump)) &&
      countBits(removed) === Math.min(hops, countBits(removed | survivors)),
  );
}

/** Yoté as the shared search, analysis and review see it. */
export const model: GameModel<Game, Point> = {
  kernelFor,
  toNode,
  movesBetween: movesTo,
  validateMove,
  lead: (own, rival, state) => countBits(own) + ownHand(state) - countBits(rival) - rivalHand(state),
  openSearcher: /* @__PURE__ */ searchersIn(SEARCH),
};

const countLines = /* @__PURE__ */ perftIn(PERFT);

/**
 * Counts the sequences of exactly `depth` legal moves from a position. This count, known as perft, is the standard way
 * to test a move generator.
 *
 * @param depth - The number of plies (turns by one side), from 0 to 60.
 * @throws `bad-option` if `depth` is not an integer in that range.
 * @example
 * perft(createGame(), 3); // 27180
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernelFor(game), ...toNode(game), depth);
}
