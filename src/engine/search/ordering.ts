// Move ordering, in stages: the table's move, captures, then quiet moves. Most nodes are cut off by an early one,
// so a stage is generated and ranked only when it is reached.

import { NODE } from '../kernel';
import {
  BIT_PLACES,
  BLUNDER,
  CAPTURES,
  KILLER,
  MAX_HISTORY,
  MOVE_INDEX_BITS,
  MOVE_INDEXES,
  ORDER,
  QUIET_MOVES,
  TABLE_MOVE,
  THREAT,
} from './constants';
import type { Frame, Search } from './state';
import { CUTOFF_BONUS } from './tuning';

/** The index of the next move to try, or -1. It leaves that move's rank in the frame. */
export function nextMove(search: Search, frame: Frame, ply: number): number {
  if (frame.stage === TABLE_MOVE) {
    frame.stage = CAPTURES;
    frame.rank = 0;
    if (frame.top + frame.tableMove * NODE >= frame.end) addQuietMoves(search, frame);
    if (frame.tableMove >= 0) return frame.tableMove;
  }
  for (;;) {
    if (frame.next < frame.ranked) {
      const move = takeBest(search.stack, frame);
      if (move !== frame.tableMove) return move;
    } else if (frame.stage === CAPTURES) rankCaptures(search, frame);
    else if (frame.quietsPending || frame.ranked < frame.end) rankQuietMoves(search, frame, ply);
    else return -1;
  }
}

function addQuietMoves({ kernel, stack }: Search, frame: Frame): void {
  if (frame.quietsPending) {
    frame.end = kernel.quietMoves(frame.own, frame.rival, frame.state, stack, frame.end);
  }
  frame.quietsPending = false;
}

/** The index of the move at `at`, counted down, so that the earlier of two equal moves sorts higher. */
function countdownAt(frame: Frame, at: number): number {
  return MOVE_INDEXES - 1 - (((at - frame.top) / NODE) | 0);
}

/** By the score that each leaves. */
function rankCaptures(search: Search, frame: Frame): void {
  const { stack, selective, quiescent } = search;
  let end = frame.top;
  while (end < frame.end && stack[end] !== frame.rival) end += NODE;
  const looks = end - frame.top > NODE && (selective || quiescent);
  for (let at = frame.top; at < end; at += NODE) {
    const rank = looks ? 0 - search.evaluate(stack[at], stack[at + 1], stack[at + 2]) : 0;
    stack[at + ORDER] = (rank << MOVE_INDEX_BITS) | countdownAt(frame, at);
  }
  frame.ranked = end;
  frame.stage = QUIET_MOVES;
}

/** The killer, then those that threaten a jump, then the rest by their history, and last those that walk into one. */
function rankQuietMoves(search: Search, frame: Frame, ply: number): void {
  addQuietMoves(search, frame);
  const { kernel, stack, history } = search;
  const { own, rival, state, killer, end } = frame;
  const unsafe = kernel.attacked(rival, own, state);
  const threatening = kernel.jumpStarts(own, rival, state);
  for (let at = frame.ranked, countdown = countdownAt(frame, at); at < end; at += NODE, countdown--) {
    const after = stack[at + 1];
    const landing = after & ~own;
    const index = historyIndex(own, after, ply);
    const bonus = index === killer ? KILLER : landing & unsafe ? BLUNDER : landing & threatening ? THREAT : 0;
    stack[at + ORDER] = ((history[index] + bonus) << MOVE_INDEX_BITS) | countdown;
  }
  frame.ranked = end;
}

/** One step of a selection sort. */
function takeBest(stack: Int32Array, frame: Frame): number {
  const { next, ranked } = frame;
  // Each step keeps the greater of two words and puts the lesser back, without a branch that could be mispredicted.
  let order = stack[next + ORDER];
  for (let at = next + NODE + ORDER; at < ranked; at += NODE) {
    const gap = (stack[at] - order) | 0;
    // The shift makes a mask of the sign, so this is the gap where it is positive, and otherwise 0.
    const gain = gap & ~(gap >> 31);
    stack[at] -= gain;
    order = (order + gain) | 0;
  }
  frame.next = next + NODE;
  frame.rank = order >> MOVE_INDEX_BITS;
  return ~order & (MOVE_INDEXES - 1);
}

/** Indexes a quiet move by its side, the bit it left (none for a drop) and the bit it took. */
function historyIndex(before: number, after: number, ply: number): number {
  return ((ply & 1) * BIT_PLACES + Math.clz32(before & ~after)) * BIT_PLACES + Math.clz32(after & ~before);
}

/** Notes how a quiet move fared. Old results fade, which also keeps the count within `MAX_HISTORY`. */
export function learn(
  { history }: Search,
  frame: Frame,
  after: number,
  depth: number,
  ply: number,
  isCutoff: boolean,
): void {
  const index = historyIndex(frame.own, after, ply);
  const gain = isCutoff ? Math.min(MAX_HISTORY, depth * CUTOFF_BONUS) : 0 - depth;
  history[index] += gain - (((history[index] * Math.abs(gain)) / MAX_HISTORY) | 0);
  if (isCutoff) frame.killer = index;
}
