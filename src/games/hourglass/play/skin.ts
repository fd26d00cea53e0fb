// The kernel as `/engine` shows it.

import type { Side } from '../../../core/sides';
import { countBits, nthBit, slidePairs } from '../../../engine/bits';
import { type Bitboards, KernelCursor, type Skin } from '../../../engine/cursor';
import { type Node, PLY, putNode } from '../../../engine/kernel';
import { BOARDS, type Point } from '../rules/board';
import type { Game } from '../rules/game';
import { LEFT, MIDDLE, PAIR_ACROSS, PAIR_ALONG } from '../rules/layout';
import { countSlides, emptyPoints, whole } from './kernel';

export const skin: Skin<Game, Bitboards> = {
  fill(bitboards, own, rival, state) {
    bitboards.own = own;
    bitboards.rival = rival;
    bitboards.empty = emptyPoints(own, rival, state);
    bitboards.pliesLeft = (state / PLY) | 0;
  },
  toGame,
  isCutOff: (_own, _rival, state) => state < PLY,
  countQuietMoves: (own, rival, state) => countSlides(own, emptyPoints(own, rival, state)),
  putQuietMove(index, own, rival, state, nodes, at) {
    const empty = emptyPoints(own, rival, state);
    const along = slidePairs(own, empty, 3);
    const acrossIndex = index - countBits(along);
    // Flipping both points of a pair moves the piece, whichever end it stands on.
    const pair =
      acrossIndex < 0
        ? whole(Math.imul(nthBit(along, index), PAIR_ALONG))
        : Math.imul(nthBit(slidePairs(own, empty, 1) & (LEFT | MIDDLE), acrossIndex), PAIR_ACROSS);
    putNode(nodes, at, rival, own ^ pair, state - PLY);
  },
};

/** The game under the rules of `start` that a node stands for. */
function toGame(start: Game, [own, rival, state]: Node, turn: Side): Game {
  const [redBits, blueBits] = turn === 'red' ? [own, rival] : [rival, own];
  return {
    ...start,
    turn,
    redBits,
    blueBits,
    slides: BOARDS[start.board].standOff - Math.floor(state / PLY),
  };
}

export class HourglassCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptyPoints(this.own, this.rival, this.state);
  }
}
