// Yoté as the engine sees it: the way between a game and the kernel's integers.

import { PERFT, SEARCH } from '../../../../build/yote.wasm.js';
import { sideBits } from '../../../board/board';
import { movesBetween } from '../../../board/steps';
import { checkKind } from '../../../core/errors';
import type { Move } from '../../../core/game';
import { otherSide } from '../../../core/sides';
import { lowestIndex } from '../../../engine/bits';
import { PLY } from '../../../engine/constants';
import { countBits } from '../../../engine/integers';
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

const kernels: Kernel[] = [];

function kernelFor(game: Game): Kernel {
  checkKind(game, 'yote');
  const rules =
    (game.multiJump ? MULTI_JUMP : 0) |
    (game.threePieceDraw ? THREE_PIECE_DRAW : 0) |
    (game.countWhenStuck ? COUNT_WHEN_STUCK : 0);
  return (kernels[rules] ??= createKernel(rules));
}

function toNode(game: Game): Node {
  checkKind(game, 'yote');
  const waiting = otherSide(game.turn);
  const pliesLeft = 2 * game.moveLimit - game.movesMade;
  const hands = handOf(game, game.turn) * OWN_HAND_PIECE + handOf(game, waiting);
  return [sideBits(game, game.turn), sideBits(game, waiting), pliesLeft * PLY + hands];
}

function movesTo(game: Game, node: Node, child: Node): Move<Point>[] {
  const [[own], [spared, moved]] = [node, child];
  if (countBits(moved) > countBits(own)) return [drops()[lowestIndex(moved & ~own)]];
  return movesBetween(
    board(),
    node,
    child,
    (hops, removed) =>
      (hops === 1 || (hops > 1 && !!game.multiJump)) &&
      countBits(removed) === Math.min(hops, countBits(removed | spared)),
  );
}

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
 * Counts the lines of exactly `depth` moves, the usual check on a move generator.
 *
 * @example
 * perft(createGame(), 3); // 27180
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernelFor(game), ...toNode(game), depth);
}
