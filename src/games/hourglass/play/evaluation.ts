import { pliesLeft } from '../../../engine/kernel';
import { CENTRE_LINE, TALL_POINTS } from '../rules/layout';
import { attacked, countPoints, countSlides, emptyPoints, neighbours } from './bitboards';
import {
  AHEAD,
  CENTRED,
  FLANKED,
  HANGING,
  HANGING_BACK,
  HUNTED,
  PIECE,
  ROOM,
  SAFE_SLIDE,
  TIME_LEFT,
  UNTRADED,
} from './weights';

/** What a position is worth to the side to move. weights.ts explains each term. */
export function evaluate(own: number, rival: number, state: number): number {
  const lead = countPoints(own) - countPoints(rival);
  if (lead === 0) return CENTRED * (countPoints(own & CENTRE_LINE) - countPoints(rival & CENTRE_LINE));
  return PIECE * lead + (lead > 0 ? pressure(own, rival, state) : 0 - pressure(rival, own, state));
}

/** A lead wins only if it is pressed: by closing in, hemming the trailer in, and trading down in good time. */
function pressure(leader: number, trailer: number, state: number): number {
  const safe = emptyPoints(leader, trailer, state) & ~attacked(leader, trailer, state);
  const left = countPoints(trailer);
  let stepsBack = 0;
  let near = around(around(trailer));
  for (let far = leader & ~near; far && near; far &= ~near) {
    stepsBack += countPoints(far);
    near = around(near);
  }
  return (
    AHEAD -
    UNTRADED * left -
    ROOM * countPoints(roomOf(trailer, safe)) -
    SAFE_SLIDE * countSlides(trailer, safe) -
    HANGING_BACK * stepsBack -
    (left <= HUNTED && attacked(trailer, leader, state) & leader ? HANGING : 0) +
    FLANKED * (countPoints(trailer & CENTRE_LINE) - countPoints(leader & CENTRE_LINE)) +
    TIME_LEFT * pliesLeft(state)
  );
}

/** A flood fill: the points that some pieces can reach by slides over `safe` ones. */
function roomOf(pieces: number, safe: number): number {
  for (let gained = pieces; gained; pieces |= gained) gained = neighbours(gained) & safe & ~pieces;
  return pieces;
}

function around(bits: number): number {
  return (bits | neighbours(bits)) & TALL_POINTS;
}
