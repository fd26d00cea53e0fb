// Yoté's static evaluation.

import { withoutLowest } from '../../../core/bits';
import { countBits, countBoth, max, min } from '../../../core/integers';
import { pliesLeft } from '../../../engine/kernel';
import { EDGES, FILES_A_TO_E, FILES_B_TO_E, PIECES } from '../rules/layout';
import { attacks, emptySquares, neighbours, ownHand, rivalHand } from './bitboards';
import {
  CROWDED,
  ENOUGH_SAFE_MOVES,
  FORKED,
  HAS_HAND,
  HOME_STRETCH,
  IN_PLAY,
  IN_RESERVE,
  LATE_LEAD,
  ON_EDGE,
  OPEN_JUMP,
  OWN_FORK,
  PIECE,
  RIVAL_FORK,
  SAFE_DROP,
  SAFE_STEP,
  SAFE_THREAT,
  TEMPO,
  THREATENED,
  TRADED,
} from './weights';

/**
 * Returns the score of a position for the side to move. weights.ts explains each term. `own` and `rival` are the
 * bitboards of the side to move and its opponent, and `state` packs the rest of the position (see engine/kernel.ts).
 */
export function evaluate(own: number, rival: number, state: number): number {
  const empty = emptySquares(own, rival);
  const ownAttacks = attacks(own, empty);
  const rivalAttacks = attacks(rival, empty);
  const ownSafe = reach(own, ownHand(state), empty) & ~rivalAttacks;
  const rivalSafe = reach(rival, rivalHand(state), empty) & ~ownAttacks;
  const score =
    material(countBits(own), countBits(rival), state) +
    (placement(own) - placement(rival)) +
    (freedom(ownHand(state), ownSafe) - freedom(rivalHand(state), rivalSafe));
  // If the side to move can jump now, that bonus replaces the terms for threats. With only one enemy piece on the
  // board, a jump has no second piece to remove, so it is worth half. The result of `withoutLowest` is
  // non-zero if there are at least two pieces.
  if (ownAttacks & rival) return score + (withoutLowest(rival) ? OPEN_JUMP : OPEN_JUMP >> 1);
  const threatened = rivalAttacks & own;
  return (
    score +
    TEMPO +
    threatScore(rival, empty, ownSafe, OWN_FORK) -
    threatScore(own, empty, rivalSafe, RIVAL_FORK) -
    (withoutLowest(threatened) ? FORKED : threatened ? THREATENED : 0)
  );
}

/** Scores the difference in pieces. A lead is worth more when few pieces or few moves remain. */
function material(ownInPlay: number, rivalInPlay: number, state: number): number {
  const ownTotal = ownInPlay + ownHand(state);
  const rivalTotal = rivalInPlay + rivalHand(state);
  const score = PIECE * (ownTotal - rivalTotal) + IN_PLAY * (ownInPlay - rivalInPlay);
  if (ownTotal === rivalTotal) return score;
  const leadBonus =
    TRADED * (PIECES - ((ownTotal + rivalTotal) >> 1)) + LATE_LEAD * max(0, HOME_STRETCH - pliesLeft(state));
  return ownTotal > rivalTotal ? score + leadBonus : score - leadBonus;
}

/** Scores where one side's pieces stand: better on the edge, and worse next to each other. */
function placement(pieces: number): number {
  // ANDing the pieces with a shifted copy leaves one bit for each adjacent pair: a shift by 6 finds the pairs along a
  // file, and a shift by 1 those along a rank. `countBoth` adds the two bit counts.
  const adjacentPairs = countBoth(pieces & (pieces >> 6), pieces & (pieces >> 1) & FILES_A_TO_E);
  return ON_EDGE * countBits(pieces & EDGES) - CROWDED * adjacentPairs;
}

/**
 * Scores one side's pieces in hand and its `safe` squares. A side that has no safe square to move to must give up a
 * piece, which is how a cautious opponent is beaten.
 */
function freedom(hand: number, safe: number): number {
  const safeMoves = min(countBits(safe), ENOUGH_SAFE_MOVES);
  return hand ? HAS_HAND + IN_RESERVE * min(hand - 1, 2) + SAFE_DROP * safeMoves : SAFE_STEP * safeMoves;
}

/** Returns the squares that a side can drop or step onto in one move. */
function reach(pieces: number, hand: number, empty: number): number {
  return hand ? empty : neighbours(pieces) & empty;
}

/**
 * Scores the threats that a side can make next move: a bonus for each `safe` square from which a piece could jump one
 * of `prey`, plus `forkWeight` if any of those squares threatens two jumps at once.
 *
 * @param prey - The other side's pieces.
 * @param safe - The squares that the side can reach in one move, and where it could not be jumped.
 */
function threatScore(prey: number, empty: number, safe: number, forkWeight: number): number {
  // Find the squares from which a jump is possible, named for where they lie relative to the jumped piece. A piece on
  // file a or f cannot be jumped along its rank.
  const inner = prey & FILES_B_TO_E;
  const below = (prey & (empty >> 6)) >> 6;
  const above = (prey & (empty << 6)) << 6;
  const left = (inner & (empty >> 1)) >> 1;
  const right = (inner & (empty << 1)) << 1;
  // A fork is a square that is in at least two of the four sets.
  const forks = (below & above) | (left & right) | ((below | above) & (left | right));
  return SAFE_THREAT * countBits((below | above | left | right) & safe) + (forks & safe ? forkWeight : 0);
}
