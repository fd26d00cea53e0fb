// Move ordering, in stages: the table's move, captures, then quiet moves. Most nodes are cut off by an early one,
// so a stage is generated and ranked only when it is reached.

import {
  BIT_PLACES,
  BLUNDER,
  CAPTURES,
  CAPTURES_PER_NODE,
  KILLER,
  MAX_HISTORY,
  MOVE_INDEX_BITS,
  MOVE_INDEXES,
  NO_MOVE,
  NODE,
  ORDER,
  QUIET_MOVES,
  TABLE_MOVE,
  THREAT,
} from '../constants';
import { abs, clz32, min } from '../integers';
import { MovePicker, Search } from './state';
import { CUTOFF_BONUS } from './tuning';

/** Readies this ply's picker for the position at `node`. Its children go on the stack after its siblings. */
export function startPicking(
  search: Search,
  node: number,
  ply: number,
  tableMove: number,
  withQuietMoves: boolean,
): void {
  const stack = search.stack;
  const picker = search.pickers[ply];
  const first = search.pickers[ply - 1].end;
  const end = search.kernel.captures(stack[node], stack[node + 1], stack[node + 2], stack, first);
  picker.node = node;
  picker.first = picker.next = picker.ranked = first;
  picker.end = end;
  picker.stage = TABLE_MOVE;
  picker.quietsPending = withQuietMoves && (end === first || !search.kernel.capturesForced(stack[node + 2]));
  picker.tableMove = tableMove;
  // Thousands of captures take as long as hundreds of nodes, so they bring the next pause nearer.
  search.pauseAt -= ((end - first) / (CAPTURES_PER_NODE * NODE)) | 0;
}

/** The index of the next move to try, or `NO_MOVE`. */
export function pickMove(search: Search, picker: MovePicker, ply: number): number {
  if (picker.stage === TABLE_MOVE) {
    picker.stage = CAPTURES;
    picker.rank = 0;
    if (picker.first + picker.tableMove * NODE >= picker.end) addQuietMoves(search, picker);
    if (picker.tableMove !== NO_MOVE) return picker.tableMove;
  }
  while (true) {
    if (picker.next < picker.ranked) {
      const move = takeBest(search, picker);
      if (move !== picker.tableMove) return move;
    } else if (picker.stage === CAPTURES) rankCaptures(search, picker);
    else if (picker.quietsPending) addQuietMoves(search, picker);
    else if (picker.ranked < picker.end) rankQuietMoves(search, picker, ply);
    else return NO_MOVE;
  }
}

/**
 * Whether the quiet move that was just picked threatens a jump or is the killer, since only those outrank any
 * history.
 */
export function isThreat(picker: MovePicker): boolean {
  return picker.rank > MAX_HISTORY;
}

function addQuietMoves(search: Search, picker: MovePicker): void {
  if (!picker.quietsPending) return;
  const stack = search.stack;
  const node = picker.node;
  picker.end = search.kernel.quietMoves(stack[node], stack[node + 1], stack[node + 2], stack, picker.end);
  picker.quietsPending = false;
}

/** The index of the move at `at`, counted down, so that the earlier of two equal moves sorts higher. */
function countdownAt(picker: MovePicker, at: number): number {
  return MOVE_INDEXES - 1 - (((at - picker.first) / NODE) | 0);
}

/** Captures rank by the score that they leave. A plain search is too short for that to pay. */
function rankCaptures(search: Search, picker: MovePicker): void {
  const stack = search.stack;
  const rival = stack[picker.node + 1];
  let end = picker.first;
  while (end < picker.end && stack[end] !== rival) end += NODE;
  const evaluates = end - picker.first > NODE && (search.selective || search.quiescent);
  for (let at = picker.first; at < end; at += NODE) {
    const rank = evaluates ? 0 - search.evaluate(stack[at], stack[at + 1], stack[at + 2]) : 0;
    stack[at + ORDER] = (rank << MOVE_INDEX_BITS) | countdownAt(picker, at);
  }
  picker.ranked = end;
  picker.stage = QUIET_MOVES;
}

/**
 * First the killer, then moves that threaten a jump, then the rest by their history, and last those that walk into
 * one.
 */
function rankQuietMoves(search: Search, picker: MovePicker, ply: number): void {
  const stack = search.stack;
  const history = search.history;
  const own = stack[picker.node];
  const rival = stack[picker.node + 1];
  const state = stack[picker.node + 2];
  const killer = search.killers[ply];
  const unsafe = search.kernel.attacked(rival, own, state);
  const threatening = search.kernel.jumpStarts(own, rival, state);
  const end = picker.end;
  for (let at = picker.ranked, countdown = countdownAt(picker, at); at < end; at += NODE, countdown--) {
    const after = stack[at + 1];
    const landing = after & ~own;
    const index = historyIndex(own, after, ply);
    const bonus = index === killer ? KILLER : landing & unsafe ? BLUNDER : landing & threatening ? THREAT : 0;
    stack[at + ORDER] = ((history[index] + bonus) << MOVE_INDEX_BITS) | countdown;
  }
  picker.ranked = end;
}

/** One step of a selection sort. */
function takeBest(search: Search, picker: MovePicker): number {
  const stack = search.stack;
  const ranked = picker.ranked;
  // Each step keeps the greater of two words and puts the lesser back, without a branch that could be mispredicted.
  let order = stack[picker.next + ORDER];
  for (let at = picker.next + NODE + ORDER; at < ranked; at += NODE) {
    const gap = (stack[at] - order) | 0;
    // The shift makes a mask of the sign, so this is the gap where it is positive, and otherwise 0.
    const gain = gap & ~(gap >> 31);
    stack[at] -= gain;
    order = (order + gain) | 0;
  }
  picker.next += NODE;
  picker.rank = order >> MOVE_INDEX_BITS;
  return ~order & (MOVE_INDEXES - 1);
}

/** Indexes a quiet move by its side, the bit it left (none for a drop) and the bit it took. */
function historyIndex(before: number, after: number, ply: number): number {
  return ((ply & 1) * BIT_PLACES + clz32(before & ~after)) * BIT_PLACES + clz32(after & ~before);
}

/** Notes how a quiet move fared. Old results fade, which also keeps the count within `MAX_HISTORY`. */
export function learn(
  search: Search,
  before: number,
  after: number,
  depth: number,
  ply: number,
  isCutoff: boolean,
): void {
  const history = search.history;
  const index = historyIndex(before, after, ply);
  const gain = isCutoff ? min(MAX_HISTORY, depth * CUTOFF_BONUS) : 0 - depth;
  history[index] += gain - (((history[index] * abs(gain)) / MAX_HISTORY) | 0);
  if (isCutoff) search.killers[ply] = index;
}
