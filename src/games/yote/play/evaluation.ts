import { countBits, rest } from '../../../engine/bits';
import { PLY } from '../../../engine/kernel';
import type { Brain } from '../../../engine/search/search';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { legalMoves, play } from '../rules/rules';
import { attacks, countSteps, emptySquares, lead, neighbours, ownHand, rivalHand, toNode } from './kernel';
import { kernelFor } from './traditional';
import { CROWDED, HOME_STRETCH, IN_HAND, IN_PLAY, MOBILE, OPEN_JUMP, PIECE } from './weights';

function evaluate(own: number, rival: number, state: number): number {
  const empty = emptySquares(own, rival);
  const ahead = lead(own, rival, state);
  const isNearLimit = state < HOME_STRETCH * PLY;
  const score =
    PIECE * ahead +
    shape(own, ownHand(state), empty, ahead < 0 || (ahead > 0 && isNearLimit)) -
    shape(rival, rivalHand(state), empty, ahead > 0 || (ahead < 0 && isNearLimit));
  if (!(attacks(own, empty) & rival)) return score;
  // Clearing the lowest bit shows whether there is a second piece to remove.
  return score + (rest(rival) ? OPEN_JUMP : OPEN_JUMP / 2);
}

/** How well one side's pieces stand. */
function shape(pieces: number, hand: number, empty: number, holdsBack: boolean): number {
  return (
    (holdsBack ? IN_HAND * hand : IN_PLAY * countBits(pieces)) -
    CROWDED * countBits(pieces & neighbours(pieces)) +
    (hand ? 0 : MOBILE * countSteps(pieces, empty))
  );
}

export const brain: Brain<Game, Point> = { kernelFor, evaluate, toNode, legalMoves, play };
