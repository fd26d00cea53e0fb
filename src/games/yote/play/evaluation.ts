import { rest } from '../../../engine/bits';
import { countBits, countBoth, max, min } from '../../../engine/integers';
import { pliesLeft } from '../../../engine/kernel';
import { FILES_A_TO_E, FILES_B_TO_E, PIECES } from '../rules/layout';
import { attacks, countSteps, emptySquares, neighbours, ownHand, rivalHand } from './bitboards';
import {
  CROWDED,
  FORKED,
  HAS_HAND,
  HOME_STRETCH,
  IN_PLAY,
  IN_RESERVE,
  LATE_LEAD,
  MOBILE,
  MOVER_FORK,
  OPEN_JUMP,
  PIECE,
  SAFE_THREAT,
  TEMPO,
  THREATENED,
  TRADED,
  WAITER_FORK,
} from './weights';

/** What a position is worth to the side to move. weights.ts explains each term. */
export function evaluate(own: number, rival: number, state: number): number {
  const empty = emptySquares(own, rival);
  const ownAttacks = attacks(own, empty);
  const rivalAttacks = attacks(rival, empty);
  const score =
    material(countBits(own), countBits(rival), state) +
    shape(own, ownHand(state), empty) -
    shape(rival, rivalHand(state), empty);
  // Clearing the lowest bit shows whether there is a second piece.
  if (ownAttacks & rival) return score + (rest(rival) ? OPEN_JUMP : OPEN_JUMP >> 1);
  const threatened = rivalAttacks & own;
  return (
    score +
    TEMPO +
    initiative(rival, empty, reach(own, ownHand(state), empty) & ~rivalAttacks, MOVER_FORK) -
    initiative(own, empty, reach(rival, rivalHand(state), empty) & ~ownAttacks, WAITER_FORK) -
    (rest(threatened) ? FORKED : threatened ? THREATENED : 0)
  );
}

/** A lead is worth more with few pieces left, or few moves. */
function material(ownInPlay: number, rivalInPlay: number, state: number): number {
  const mine = ownInPlay + ownHand(state);
  const theirs = rivalInPlay + rivalHand(state);
  const score = PIECE * (mine - theirs) + IN_PLAY * (ownInPlay - rivalInPlay);
  if (mine === theirs) return score;
  const hold =
    TRADED * (PIECES - ((mine + theirs) >> 1)) + LATE_LEAD * max(0, HOME_STRETCH - pliesLeft(state));
  return mine > theirs ? score + hold : score - hold;
}

/** How well one side's pieces stand. */
function shape(pieces: number, hand: number, empty: number): number {
  const neighbouring = countBoth(pieces & (pieces >> 6), pieces & (pieces >> 1) & FILES_A_TO_E);
  return (
    (hand ? HAS_HAND + IN_RESERVE * min(hand - 1, 2) : MOBILE * countSteps(pieces, empty)) -
    CROWDED * neighbouring
  );
}

/** The squares that a side can put a piece on in one move. */
function reach(pieces: number, hand: number, empty: number): number {
  return hand ? empty : neighbours(pieces) & empty;
}

/** For each of the `safe` squares from which a piece would threaten one of `prey`, and for any that threatens two. */
function initiative(prey: number, empty: number, safe: number, forkWeight: number): number {
  const inner = prey & FILES_B_TO_E;
  const below = (prey & (empty >> 6)) >> 6;
  const above = (prey & (empty << 6)) << 6;
  const left = (inner & (empty >> 1)) >> 1;
  const right = (inner & (empty << 1)) << 1;
  const forks = (below & above) | (left & right) | ((below | above) & (left | right));
  return SAFE_THREAT * countBits((below | above | left | right) & safe) + (forks & safe ? forkWeight : 0);
}
