// Hourglass Jump's static evaluation. The leader is the side with more pieces, and the trailer is the other side.

import { pliesLeft } from '../../../engine/kernel';
import { CENTRE_LINE, TALL_POINTS } from '../rules/layout';
import { attacked, countPoints, countSlides, emptyPoints, neighbours } from './bitboards';
import {
  AHEAD,
  CENTRED,
  FLANKED,
  EXPOSED_LEADER,
  LEADER_DISTANCE,
  HUNTED,
  PIECE,
  ROOM,
  SAFE_SLIDE,
  TIME_LEFT,
  UNTRADED,
} from './weights';

/**
 * Returns the score of a position for the side to move. weights.ts explains each term. `own` and `rival` are the
 * bitboards of the side to move and its opponent, and `state` packs the rest of the position (see engine/kernel.ts).
 */
export function evaluate(own: number, rival: number, state: number): number {
  const lead = countPoints(own) - countPoints(rival);
  if (lead === 0) return CENTRED * (countPoints(own & CENTRE_LINE) - countPoints(rival & CENTRE_LINE));
  return PIECE * lead + (lead > 0 ? pressure(own, rival, state) : 0 - pressure(rival, own, state));
}

/**
 * Scores the leader's progress. A lead only wins if the leader closes in, confines the trailer and trades pieces before
 * the stand-off.
 */
function pressure(leader: number, trailer: number, state: number): number {
  const safe = emptyPoints(leader, trailer, state) & ~attacked(leader, trailer, state);
  const trailerCount = countPoints(trailer);
  // Grow the area around the trailer one step at a time. Each of the leader's pieces adds 1 for every step by which it
  // is more than two steps from the nearest enemy.
  let excessDistance = 0;
  let near = expand(expand(trailer));
  for (let far = leader & ~near; far && near; far &= ~near) {
    excessDistance += countPoints(far);
    near = expand(near);
  }
  return (
    AHEAD -
    UNTRADED * trailerCount -
    ROOM * countPoints(roomOf(trailer, safe)) -
    SAFE_SLIDE * countSlides(trailer, safe) -
    LEADER_DISTANCE * excessDistance -
    (trailerCount <= HUNTED && attacked(trailer, leader, state) & leader ? EXPOSED_LEADER : 0) +
    FLANKED * (countPoints(trailer & CENTRE_LINE) - countPoints(leader & CENTRE_LINE)) +
    TIME_LEFT * pliesLeft(state)
  );
}

/** Returns the points that `pieces` occupy or can reach by sliding over `safe` points (a flood fill). */
function roomOf(pieces: number, safe: number): number {
  for (let gained = pieces; gained; pieces |= gained) gained = neighbours(gained) & safe & ~pieces;
  return pieces;
}

/** Adds every neighbouring point to `bits`, on the Tall board's grid. */
function expand(bits: number): number {
  return (bits | neighbours(bits)) & TALL_POINTS;
}
