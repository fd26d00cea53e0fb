// The rules on bare integers. layout.ts has the diagram.

import { sideBits } from '../../../board/board';
import { checkKind } from '../../../core/errors';
import { otherSide } from '../../../core/sides';
import { between, countBits, countBoth, facing, lowest, rest, slidePairs } from '../../../engine/bits';
import {
  DRAWN,
  type Kernel,
  LOST,
  MAX_MOVES,
  NODE,
  type Node,
  ONGOING,
  PLY,
  putNode,
} from '../../../engine/kernel';
import { countLines } from '../../../engine/perft';
import { BOARDS } from '../rules/board';
import type { Game } from '../rules/game';
import {
  ABOVE_NECK,
  CLASSIC_POINTS,
  CLASSIC_STAND_OFF,
  LEFT,
  MIDDLE,
  MUST_JUMP,
  NECK,
  NECK_SIDES,
  PAIR_ACROSS,
  PAIR_ALONG,
  RIGHT,
  SAFE_CENTRE,
  TALL,
  TALL_POINTS,
  TALL_STAND_OFF,
} from '../rules/layout';

export function toNode(game: Game): Node {
  checkKind(game, 'hourglass');
  const rules =
    (game.board === 'tall' ? TALL : 0) |
    (game.mustJump ? MUST_JUMP : 0) |
    (game.safeCentre ? SAFE_CENTRE : 0);
  const slidesLeft = BOARDS[game.board].standOff - game.slides;
  return [sideBits(game, game.turn), sideBits(game, otherSide(game.turn)), slidesLeft * PLY + rules];
}

export function emptyPoints(own: number, rival: number, state: number): number {
  return (state & TALL ? TALL_POINTS : CLASSIC_POINTS) & ~(own | rival);
}

/** Spreads any one bit of the neck to all three. Adding the neck carries into the next row only if one is set. */
export function whole(bits: number): number {
  const carry = ((bits & NECK) + NECK) & ABOVE_NECK;
  return bits | (carry - (carry >> 3));
}

/** How many points a bitboard marks. The neck counts once, by its middle bit. */
export function countPoints(bits: number): number {
  return countBits(bits & ~NECK_SIDES);
}

export function countSlides(own: number, empty: number): number {
  return countBoth(slidePairs(own, empty, 3), slidePairs(own, empty, 1) & (LEFT | MIDDLE));
}

/** The points one slide away from any of `bits`, on the board or just off it. Mask them with `empty`, `own` or `rival`. */
export function neighbours(bits: number): number {
  return whole(
    (bits << 3) | (bits >> 3) | ((bits & (LEFT | MIDDLE)) << 1) | ((bits & (MIDDLE | RIGHT)) >> 1),
  );
}

function preyOf(rival: number, state: number): number {
  return state & SAFE_CENTRE ? rival & ~NECK : rival;
}

/** The pieces that `movers` can jump along a long line. */
function preyAlong(movers: number, prey: number, empty: number): number {
  return between(movers, empty, 3) & prey;
}

/** The pieces that `movers` can jump across a row. */
function preyAcross(movers: number, prey: number, empty: number): number {
  return between(movers, empty, 1) & prey & MIDDLE;
}

export function attacked(own: number, rival: number, state: number): number {
  const empty = emptyPoints(own, rival, state);
  const prey = preyOf(TALL_POINTS, state);
  return whole(preyAlong(own, prey, empty) | preyAcross(own, prey, empty));
}

export function jumpStarts(own: number, rival: number, state: number): number {
  const empty = emptyPoints(own, rival, state);
  const prey = preyOf(rival, state);
  return whole(facing(prey, empty, 3) | facing(prey & MIDDLE, empty, 1));
}

function captures(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  const empty = emptyPoints(own, rival, state);
  const along = preyAlong(own, preyOf(rival, state), empty);
  const across = preyAcross(own, preyOf(rival, state), empty);
  // Most positions have no jump, and this much is small enough to be inlined into every caller.
  return along | across ? addChains(along, across, own, rival, state, nodes, at) : at;
}

/** Writes every chain that starts, or carries on, with a hop over one of `along` or `across`. */
function addChains(
  along: number,
  across: number,
  own: number,
  rival: number,
  state: number,
  nodes: Int32Array,
  at: number,
): number {
  const afterCapture = (state & TALL ? TALL_STAND_OFF : CLASSIC_STAND_OFF) * PLY + (state & (PLY - 1));
  do {
    const by = along ? 3 : 1;
    const over = lowest(along || across);
    if (along) along ^= over;
    else across ^= over;
    // Flipping the points on both sides moves the piece, whichever side it stands on.
    const moved = own ^ whole((over << by) | (over >> by));
    const spared = rival ^ whole(over);
    const empty = emptyPoints(moved, spared, state);
    const nextAlong = preyAlong(moved & ~own, preyOf(spared, state), empty);
    const nextAcross = preyAcross(moved & ~own, preyOf(spared, state), empty);
    const goesOn = nextAlong | nextAcross;
    if (goesOn) at = addChains(nextAlong, nextAcross, moved, spared, state, nodes, at);
    if (!goesOn || !capturesForced(state)) at = putNode(nodes, at, spared, moved, afterCapture);
  } while (along | across);
  return at;
}

function quietMoves(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  const empty = emptyPoints(own, rival, state);
  const next = state - PLY;
  // Flipping both points of a pair moves the piece, whichever end it stands on.
  for (let pairs = slidePairs(own, empty, 3); pairs; pairs = rest(pairs)) {
    at = putNode(nodes, at, rival, own ^ whole(Math.imul(lowest(pairs), PAIR_ALONG)), next);
  }
  for (let pairs = slidePairs(own, empty, 1) & (LEFT | MIDDLE); pairs; pairs = rest(pairs)) {
    at = putNode(nodes, at, rival, own ^ Math.imul(lowest(pairs), PAIR_ACROSS), next);
  }
  return at;
}

function capturesForced(state: number): boolean {
  return (state & MUST_JUMP) !== 0;
}

function countMoves(nodes: Int32Array, start: number, end: number): number {
  let moves = 0;
  for (let at = start; at < end; at += NODE) {
    const own = nodes[at];
    const rival = nodes[at + 1];
    const state = nodes[at + 2];
    if (state < PLY) continue;
    const chains = ((captures(own, rival, state, nodes, end) - end) / NODE) | 0;
    moves +=
      chains && capturesForced(state) ? chains : chains + countSlides(own, emptyPoints(own, rival, state));
  }
  return moves;
}

function verdict(own: number, rival: number, state: number): number {
  const empty = emptyPoints(own, rival, state);
  const prey = preyOf(rival, state);
  if (!(neighbours(own) & empty || preyAlong(own, prey, empty) || preyAcross(own, prey, empty))) return LOST;
  return state < PLY ? DRAWN : ONGOING;
}

export const kernel: Kernel = {
  maxMoves: MAX_MOVES,
  captures,
  quietMoves,
  capturesForced,
  attacked,
  jumpStarts,
  verdict,
};

const countingKernel = /* @__PURE__ */ Object.assign({ countMoves }, kernel);

/**
 * Counts the lines of exactly `depth` moves, the usual check on a move generator.
 *
 * @example
 * perft(createGame(), 5); // 160
 */
export function perft(game: Game, depth: number): number {
  return countLines(countingKernel, toNode(game), depth);
}
