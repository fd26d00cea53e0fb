// The rules on bare integers. layout.ts has the diagram.

import { between, countBits, countBoth, lowest, shift, slidePairs } from '../core/bits';
import { checkKind } from '../core/errors';
import { DRAWN, LOST, NODE, ONGOING, PLY, putNode, type Kernel, type Node } from '../core/kernel';
import { countLines } from '../core/perft';
import { bitsOf, otherSide } from '../core/types';
import { BOARDS } from './board';
import type { Game } from './game';
import {
  CLASSIC_POINTS,
  LEFT,
  MIDDLE,
  MUST_JUMP,
  NECK,
  RIGHT,
  SAFE_CENTRE,
  TALL,
  TALL_POINTS,
} from './layout';

export function toNode(game: Game): Node {
  checkKind(game, 'hourglass');
  const rules =
    (game.board === 'tall' ? TALL : 0) |
    (game.mustJump ? MUST_JUMP : 0) |
    (game.safeCentre ? SAFE_CENTRE : 0);
  const slidesLeft = BOARDS[game.board].standOff - game.slides;
  return [bitsOf(game, game.turn), bitsOf(game, otherSide(game.turn)), slidesLeft * PLY + rules];
}

export function emptyPoints(own: number, rival: number, state: number): number {
  return (state & TALL ? TALL_POINTS : CLASSIC_POINTS) & ~(own | rival);
}

/** Spreads any one bit of the neck to all three. */
function whole(bits: number): number {
  return bits & NECK ? bits | NECK : bits;
}

/** Counts the neck once, by its middle bit. */
export function countPoints(bits: number): number {
  return countBits(bits & ~0o000050000);
}

export function countSlides(own: number, empty: number): number {
  return countBoth(slidePairs(own, empty, 3), slidePairs(own, empty, 1) & (LEFT | MIDDLE));
}

/** The points one slide away from any of `bits`, on the board or just off it. */
export function neighbours(bits: number): number {
  return whole(
    (bits << 3) | (bits >> 3) | ((bits & (LEFT | MIDDLE)) << 1) | ((bits & (MIDDLE | RIGHT)) >> 1),
  );
}

function preyOf(rival: number, state: number): number {
  return state & SAFE_CENTRE ? rival & ~NECK : rival;
}

function canJump(movers: number, prey: number, empty: number): boolean {
  return ((between(movers, empty, 3) | (between(movers, empty, 1) & MIDDLE)) & prey) !== 0;
}

function captures(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  // Most positions have no jump, and this test is small enough to be inlined into every caller.
  if (!canJump(own, preyOf(rival, state), emptyPoints(own, rival, state))) return at;
  const afterCapture = (state & TALL ? BOARDS.tall : BOARDS.classic).standOff * PLY + (state & (PLY - 1));
  return addChains(own, own, rival, afterCapture, nodes, at);
}

/** Writes every chain that one of `movers` can start or carry on. */
function addChains(
  movers: number,
  own: number,
  rival: number,
  state: number,
  nodes: Int32Array,
  at: number,
): number {
  const empty = emptyPoints(own, rival, state);
  const prey = preyOf(rival, state);
  // The pieces that can be jumped, in each of the four directions.
  const up = (movers << 3) & prey & (empty >> 3);
  const down = (movers >> 3) & prey & (empty << 3);
  const right = (movers << 1) & prey & (empty >> 1) & MIDDLE;
  const left = (movers >> 1) & prey & (empty << 1) & MIDDLE;
  if (up) at = addHops(up, 3, own, rival, state, nodes, at);
  if (down) at = addHops(down, -3, own, rival, state, nodes, at);
  if (right) at = addHops(right, 1, own, rival, state, nodes, at);
  if (left) at = addHops(left, -1, own, rival, state, nodes, at);
  return at;
}

function addHops(
  jumped: number,
  by: number,
  own: number,
  rival: number,
  state: number,
  nodes: Int32Array,
  at: number,
): number {
  for (; jumped; jumped &= jumped - 1) {
    const over = lowest(jumped);
    const to = whole(shift(over, by));
    const moved = own ^ whole(shift(over, -by)) ^ to;
    const spared = rival ^ whole(over);
    const goesOn = canJump(to, preyOf(spared, state), emptyPoints(moved, spared, state));
    if (goesOn) at = addChains(to, moved, spared, state, nodes, at);
    if (!goesOn || !capturesForced(state)) at = putNode(nodes, at, spared, moved, state);
  }
  return at;
}

function quietMoves(own: number, rival: number, state: number, nodes: Int32Array, at: number): number {
  const empty = emptyPoints(own, rival, state);
  const next = state - PLY;
  // Flipping both points of a pair moves the piece, whichever end it stands on.
  for (let pairs = slidePairs(own, empty, 3); pairs; pairs &= pairs - 1) {
    at = putNode(nodes, at, rival, own ^ whole(Math.imul(lowest(pairs), 0b1001)), next);
  }
  for (let pairs = slidePairs(own, empty, 1) & (LEFT | MIDDLE); pairs; pairs &= pairs - 1) {
    at = putNode(nodes, at, rival, own ^ Math.imul(lowest(pairs), 0b11), next);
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
  if (!(neighbours(own) & empty) && !canJump(own, preyOf(rival, state), empty)) return LOST;
  return state < PLY ? DRAWN : ONGOING;
}

export const kernel: Kernel = { captures, quietMoves, capturesForced, countMoves, verdict };

/**
 * Counts the lines of exactly `depth` moves, the usual check on a move generator.
 *
 * @example
 * perft(createGame(), 5); // 160
 */
export function perft(game: Game, depth: number): number {
  return countLines(kernel, toNode(game), depth);
}
