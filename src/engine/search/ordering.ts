// Staged move ordering: the transposition table's move, then captures, then quiet moves. Most nodes are cut off by an
// early move, so each stage is generated and ranked only when it is reached.
//
// Sorting does not move the child nodes. It works on the keys in their spare words:
//
//     sort key = rank (18 bits, signed) | MOVE_INDEXES - 1 - move index (14 bits)
//
// The index is reversed so that, of two moves with equal rank, the earlier one has the greater key.

import {
  BIT_PLACES,
  CAPTURES,
  CAPTURES_PER_NODE,
  IGNORED_THREAT_BONUS,
  KILLER_BONUS,
  MAX_HISTORY,
  MOVE_INDEX_BITS,
  MOVE_INDEXES,
  NO_MOVE,
  NODE,
  QUIET_MOVES,
  SORT_KEY,
  TABLE_MOVE,
  THREAT_BONUS,
  UNSAFE_BONUS,
} from '../constants';
import { abs, clz32, max, min } from '../../core/integers';
import { isCapture, moverPiecesAfter, ownAt, rivalAt, stateAt } from '../kernel';
import { Frame, Search } from './state';
import { CUTOFF_BONUS } from './tuning';

/** Prepares this ply's frame for `pickMove`, and generates the captures of the position at `node`. */
export function startPicking(
  search: Search,
  node: number,
  ply: number,
  tableMove: number,
  withQuietMoves: boolean,
): void {
  const stack = search.stack;
  const frame = search.frames[ply];
  const state = stateAt(stack, node);
  const first = search.frames[ply - 1].end;
  const end = search.kernel.captures(ownAt(stack, node), rivalAt(stack, node), state, stack, first);
  frame.node = node;
  frame.first = first;
  frame.next = first;
  frame.ranked = first;
  frame.end = end;
  frame.stage = TABLE_MOVE;
  frame.quietsPending = withQuietMoves && (end === first || !search.kernel.capturesForced(state));
  frame.tableMove = tableMove;
  // A position can have thousands of captures. Charge them to the node budget, so that the next pause is not late.
  search.pauseAt -= ((end - first) / (CAPTURES_PER_NODE * NODE)) | 0;
}

/** Returns the index of the next move to try, or `NO_MOVE` when there are none left. */
export function pickMove(search: Search, frame: Frame, ply: number): number {
  if (frame.stage === TABLE_MOVE) {
    frame.stage = CAPTURES;
    frame.rank = 0;
    // An index beyond the captures means that the table's move is a quiet move.
    if (frame.childAt(frame.tableMove) >= frame.end) addQuietMoves(search, frame);
    if (frame.tableMove !== NO_MOVE) return frame.tableMove;
  }
  while (true) {
    if (frame.next < frame.ranked) {
      const move = takeBest(search, frame);
      if (move !== frame.tableMove) return move;
    } else if (frame.stage === CAPTURES) rankCaptures(search, frame);
    else if (frame.quietsPending) addQuietMoves(search, frame);
    else if (frame.ranked < frame.end) rankQuietMoves(search, frame, ply);
    else return NO_MOVE;
  }
}

/** Whether the quiet move just picked threatens a jump or is the killer move. Only those rank above `MAX_HISTORY`. */
export function isThreatOrKiller(frame: Frame): boolean {
  return frame.rank > MAX_HISTORY;
}

/** Whether the quiet move just picked ignores a threat that must be parried. If so, all the remaining moves do too. */
export function ignoresThreat(frame: Frame): boolean {
  return frame.rank <= IGNORED_THREAT_BONUS + MAX_HISTORY;
}

function addQuietMoves(search: Search, frame: Frame): void {
  if (!frame.quietsPending) return;
  const stack = search.stack;
  const own = ownAt(stack, frame.node);
  const rival = rivalAt(stack, frame.node);
  frame.end = search.kernel.quietMoves(own, rival, stateAt(stack, frame.node), stack, frame.end);
  frame.quietsPending = false;
}

/** Returns the low bits of the sort key for the child at this stack offset. */
function reversedIndex(frame: Frame, child: number): number {
  return MOVE_INDEXES - 1 - (((child - frame.first) / NODE) | 0);
}

/** Ranks captures by the static score after them. Plain alpha-beta is used only at depths where that does not pay. */
function rankCaptures(search: Search, frame: Frame): void {
  const stack = search.stack;
  const rival = rivalAt(stack, frame.node);
  let end = frame.first;
  while (end < frame.end && isCapture(stack, end, rival)) end += NODE;
  const isWorthRanking = end - frame.first > NODE && (search.selective || search.quiescent);
  for (let child = frame.first; child < end; child += NODE) {
    const rank = isWorthRanking
      ? 0 - search.evaluate(ownAt(stack, child), rivalAt(stack, child), stateAt(stack, child))
      : 0;
    stack[child + SORT_KEY] = (rank << MOVE_INDEX_BITS) | reversedIndex(frame, child);
  }
  frame.ranked = end;
  frame.stage = QUIET_MOVES;
}

/**
 * Ranks quiet moves in four groups: the killer move, moves that threaten a jump, other safe moves, and moves that land
 * where the piece can be jumped. Moves that ignore a threat that must be parried come after all of those. The history
 * score orders each group.
 */
function rankQuietMoves(search: Search, frame: Frame, ply: number): void {
  const stack = search.stack;
  const history = search.history;
  const own = ownAt(stack, frame.node);
  const rival = rivalAt(stack, frame.node);
  const state = stateAt(stack, frame.node);
  const killer = search.killers[ply];
  const unsafe = search.kernel.attacked(rival, own, state);
  const threatening = search.kernel.jumpStarts(own, rival, state);
  // Without a threat, every move counts as an evasion: -1 has every bit set.
  const evasions = search.kernel.evasions(own, rival) || -1;
  const end = frame.end;
  let reversed = reversedIndex(frame, frame.ranked);
  for (let child = frame.ranked; child < end; child += NODE) {
    const after = moverPiecesAfter(stack, child);
    const destination = after & ~own;
    const index = historyIndex(own, after, ply);
    // Each line overrides those above it. Unlike `else if`, this form compiles to code without branches.
    let bonus = destination & threatening ? THREAT_BONUS : 0;
    bonus = destination & unsafe ? UNSAFE_BONUS : bonus;
    bonus = index === killer ? KILLER_BONUS : bonus;
    bonus = (own ^ after) & evasions ? bonus : IGNORED_THREAT_BONUS;
    stack[child + SORT_KEY] = ((history[index] + bonus) << MOVE_INDEX_BITS) | reversed;
    reversed--;
  }
  frame.ranked = end;
}

/** Removes the greatest remaining sort key and returns its move index. This is one step of a selection sort. */
function takeBest(search: Search, frame: Frame): number {
  const stack = search.stack;
  const ranked = frame.ranked;
  // Each iteration keeps the greater of two keys and stores the lesser.
  let best = stack[frame.next + SORT_KEY];
  for (let at = frame.next + NODE + SORT_KEY; at < ranked; at += NODE) {
    const key = stack[at];
    stack[at] = min(key, best);
    best = max(key, best);
  }
  frame.next += NODE;
  frame.rank = best >> MOVE_INDEX_BITS;
  // Inverting the low bits undoes `reversedIndex`.
  return ~best & (MOVE_INDEXES - 1);
}

/** Indexes a quiet move by side, origin (none for a drop) and destination, given the mover's bitboards around it. */
function historyIndex(before: number, after: number, ply: number): number {
  return ((ply & 1) * BIT_PLACES + clz32(before & ~after)) * BIT_PLACES + clz32(after & ~before);
}

/** Updates a quiet move's history score, and this ply's killer move. Old scores decay, and stay within `MAX_HISTORY`. */
export function updateHistory(
  search: Search,
  before: number,
  after: number,
  depth: number,
  ply: number,
  isCutoff: boolean,
): void {
  const history = search.history;
  const index = historyIndex(before, after, ply);
  const bonus = isCutoff ? min(MAX_HISTORY, depth * CUTOFF_BONUS) : 0 - depth;
  history[index] += bonus - (((history[index] * abs(bonus)) / MAX_HISTORY) | 0);
  if (isCutoff) search.killers[ply] = index;
}
