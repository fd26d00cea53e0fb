// The kernel as `/engine` shows it.

import type { Side } from '../../../core/sides';
import { countBits, nthBit, slidePairs } from '../../../engine/bits';
import { type Bitboards as AnyBitboards, KernelCursor, type Skin } from '../../../engine/cursor';
import { type Node, ONGOING, PLY, putNode } from '../../../engine/kernel';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { FILES_A_TO_E, PAIR_ALONG_FILE, PAIR_ALONG_RANK, RIVAL_HAND_PIECE } from '../rules/layout';
import { afterMove, countSteps, emptySquares, ownHand, rivalHand } from './kernel';

/** A position as bitboards, seen from the side to move. */
export interface Bitboards extends AnyBitboards {
  /** Pieces still to drop. */
  readonly ownHand: number;
  readonly rivalHand: number;
}

export const skin: Skin<Game, Bitboards> = {
  fill(bitboards, own, rival, state) {
    bitboards.own = own;
    bitboards.rival = rival;
    bitboards.empty = emptySquares(own, rival);
    bitboards.ownHand = ownHand(state);
    bitboards.rivalHand = rivalHand(state);
    bitboards.pliesLeft = (state / PLY) | 0;
  },
  toGame,
  isCutOff: (own, rival, state, kernel) => kernel.verdict(own, rival, state) !== ONGOING,
  countQuietMoves(own, rival, state) {
    const empty = emptySquares(own, rival);
    return countSteps(own, empty) + (ownHand(state) ? countBits(empty) : 0);
  },
  putQuietMove(index, own, rival, state, nodes, at) {
    const empty = emptySquares(own, rival);
    const stepIndex = ownHand(state) ? index - countBits(empty) : index;
    if (stepIndex < 0) {
      return void putNode(nodes, at, rival, own | nthBit(empty, index), afterMove(state) - RIVAL_HAND_PIECE);
    }
    const alongFiles = slidePairs(own, empty, 6);
    const rankIndex = stepIndex - countBits(alongFiles);
    // Flipping both squares of a pair moves the piece, whichever end it stands on.
    const pair =
      rankIndex < 0
        ? Math.imul(nthBit(alongFiles, stepIndex), PAIR_ALONG_FILE)
        : Math.imul(nthBit(slidePairs(own, empty, 1) & FILES_A_TO_E, rankIndex), PAIR_ALONG_RANK);
    putNode(nodes, at, rival, own ^ pair, afterMove(state));
  },
};

/** The game under the rules of `start` that a node stands for. */
function toGame(start: Game, [own, rival, state]: Node, turn: Side): Game {
  const [mover, waiter] = [
    [own, ownHand(state)],
    [rival, rivalHand(state)],
  ];
  const [[redBits, redHand], [blueBits, blueHand]] = turn === 'red' ? [mover, waiter] : [waiter, mover];
  return {
    ...start,
    turn,
    redBits,
    blueBits,
    redHand,
    blueHand,
    movesMade: 2 * start.moveLimit - Math.floor(state / PLY),
  };
}

export class YoteCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptySquares(this.own, this.rival);
  }

  get ownHand(): number {
    return ownHand(this.state);
  }

  get rivalHand(): number {
    return rivalHand(this.state);
  }
}
