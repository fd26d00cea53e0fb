// Connects Hourglass Jump to the engine, by converting between games and the kernel's nodes.

import { PERFT, SEARCH } from '../../../../build/hourglass.wasm.js';
import { sideBits } from '../../../board/board';
import { movesBetween } from '../../../board/steps';
import { checkKind } from '../../../core/errors';
import type { Move } from '../../../core/game';
import { otherSide } from '../../../core/sides';
import { PLY } from '../../../engine/constants';
import type { GameModel, Node } from '../../../engine/model';
import { searchersIn } from '../../../engine/search/searcher';
import { perftIn } from '../../../engine/wasm';
import { boardNamed, BOARDS, type Point } from '../rules/board';
import type { Game } from '../rules/game';
import { MUST_JUMP, SAFE_CENTRE, TALL } from '../rules/layout';
import { validateMove } from '../rules/rules';
import { countPoints } from './bitboards';
import { createKernel } from './kernel';

/** One kernel serves every Hourglass Jump game, because the board and the rule options are part of `state`. */
export const kernel = /* @__PURE__ */ createKernel();

/** Converts a game to a node. The low bits of its `state` hold the board and the rule options. */
export function toNode(game: Game): Node {
  checkKind(game, 'hourglass');
  const rules =
    (game.board === 'tall' ? TALL : 0) |
    (game.mustJump ? MUST_JUMP : 0) |
    (game.safeCentre ? SAFE_CENTRE : 0);
  const slidesLeft = BOARDS[game.board].standOff - game.slides;
  return [sideBits(game, game.turn), sideBits(game, otherSide(game.turn)), slidesLeft * PLY + rules];
}

/** Returns the moves that lead from `node` to `child`. Hourglass Jump has no removals. */
export function movesTo(game: Game, node: Node, child: Node): Move<Point>[] {
  return movesBetween(boardNamed(game.board), node, child, (_, removed) => !removed);
}

/** Hourglass Jump as the shared search, analysis and review see it. */
export const model: GameModel<Game, Point> = {
  kernelFor: () => kernel,
  toNode,
  movesBetween: movesTo,
  validateMove,
  lead: (own, rival) => countPoints(own) - countPoints(rival),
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
 * perft(createGame(), 5); // 160
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernel, ...toNode(game), depth);
}
