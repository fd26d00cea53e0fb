import { PLY } from '../../../engine/kernel';
import type { Brain } from '../../../engine/search/search';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { CENTRE_LINE, MOST_PIECES } from '../rules/layout';
import { legalMoves, play } from '../rules/rules';
import { countPoints, countSlides, emptyPoints, kernel, neighbours, toNode } from './kernel';
import { CENTRED, HANGING_BACK, PIECE, TIME_LEFT, TRADED, UNHEMMED } from './weights';

function evaluate(own: number, rival: number, state: number): number {
  const lead = countPoints(own) - countPoints(rival);
  const score = PIECE * lead + CENTRED * (countPoints(own & CENTRE_LINE) - countPoints(rival & CENTRE_LINE));
  if (lead === 0) return score;
  return lead > 0 ? score + pressure(own, rival, state) : score - pressure(rival, own, state);
}

/** A lead wins only if it is pressed: by closing in, hemming the trailer in, and trading down in good time. */
function pressure(leader: number, trailer: number, state: number): number {
  const withinTwo = around(around(trailer));
  const withinThree = around(withinTwo);
  const withinFour = around(withinThree);
  const stepsBack =
    countPoints(leader & ~withinTwo) + countPoints(leader & ~withinThree) + countPoints(leader & ~withinFour);
  return (
    TRADED * (MOST_PIECES - countPoints(trailer)) -
    UNHEMMED * countSlides(trailer, emptyPoints(leader, trailer, state)) -
    HANGING_BACK * stepsBack +
    TIME_LEFT * ((state / PLY) | 0)
  );
}

function around(bits: number): number {
  return bits | neighbours(bits);
}

export const brain: Brain<Game, Point> = { kernelFor: () => kernel, evaluate, toNode, legalMoves, play };
