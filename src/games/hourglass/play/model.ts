// Hourglass Jump as the engine sees it: the way between a game and the kernel's integers.

import { PERFT } from '../../../../build/hourglass.wasm.js';
import { sideBits } from '../../../board/board';
import { movesBetween } from '../../../board/steps';
import { checkKind } from '../../../core/errors';
import { otherSide } from '../../../core/sides';
import { PLY } from '../../../engine/constants';
import type { GameModel, Node } from '../../../engine/model';
import { openInJavaScript } from '../../../engine/search/searcher';
import { perftIn } from '../../../engine/wasm';
import { boardNamed, BOARDS, type Point } from '../rules/board';
import type { Game } from '../rules/game';
import { MUST_JUMP, SAFE_CENTRE, TALL } from '../rules/layout';
import { validateMove } from '../rules/rules';
import { countPoints } from './bitboards';
import { createKernel } from './kernel';

export const kernel = /* @__PURE__ */ createKernel();

export function toNode(game: Game): Node {
  checkKind(game, 'hourglass');
  const rules =
    (game.board === 'tall' ? TALL : 0) |
    (game.mustJump ? MUST_JUMP : 0) |
    (game.safeCentre ? SAFE_CENTRE : 0);
  const slidesLeft = BOARDS[game.board].standOff - game.slides;
  return [sideBits(game, game.turn), sideBits(game, otherSide(game.turn)), slidesLeft * PLY + rules];
}

/** Easy to Hard search too little to gain by WebAssembly, so an app that has only those need not carry it. */
export const modelInJavaScript: GameModel<Game, Point> = {
  kernelFor: () => kernel,
  toNode,
  movesBetween: (game, node, child) =>
    movesBetween(boardNamed(game.board), node, child, (_, removed) => !removed),
  validateMove,
  lead: (own, rival) => countPoints(own) - countPoints(rival),
  openSearcher: openInJavaScript,
};

const countLines = /* @__PURE__ */ perftIn(PERFT);

/**
 * Counts the lines of exactly `depth` moves, the usual check on a move generator.
 *
 * @example
 * perft(createGame(), 5); // 160
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernel, ...toNode(game), depth);
}
