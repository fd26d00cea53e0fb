// Alpha-beta over any kernel. Nothing here allocates, and every score is a small integer.

import { NODE, ONGOING, putNode } from '../kernel';
import { DECIDED, MAX_HISTORY, MAX_PLY, MOVE_INDEXES, TABLE_MOVE, UNKNOWN, WIN } from './constants';
import { learn, nextMove } from './ordering';
import type { Frame, Search } from './state';
import { AT_LEAST, AT_MOST, depthIn, lookUp, moveIn, pack, scoreIn, slotOf } from './table';
import {
  CAPTURES_KEPT,
  FUTILITY,
  MARGIN,
  MOVES_KEPT,
  PRUNING_DEPTH,
  REDUCTION,
  REDUCTION_DEPTH,
} from './tuning';

/**
 * The value, to the side to move, of the node that lies on the stack at `node`. Its children go there from `top`.
 * If the search pauses, the value means nothing, and the same call goes on from where it stopped.
 */
export function negamax(
  search: Search,
  node: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
  top: number,
): number {
  if (ply >= search.pausedPly) {
    search.pausedPly = 0;
    if (search.nodes >= search.pauseAt) {
      search.isPaused = true;
      search.pausedPly = ply;
      return 0;
    }
    search.nodes++;
    search.lines[ply * MAX_PLY] = -1;
    const { stack, lookUpEndgame } = search;
    const own = stack[node];
    const rival = stack[node + 1];
    const state = stack[node + 2];
    const verdict = search.kernel.verdict(own, rival, state);
    if (verdict !== ONGOING) return verdict > 0 ? WIN - ply : verdict < 0 ? ply - WIN : 0;
    let score = lookUpEndgame === undefined ? UNKNOWN : lookUpEndgame(own, rival, state);
    if (score !== UNKNOWN) return fartherBy(score, ply);
    score =
      depth > 0
        ? openNode(search, own, rival, state, depth, alpha, beta, ply, top)
        : openQuiescence(search, own, rival, state, alpha, beta, ply, top);
    if (score !== UNKNOWN) return score;
  }
  return searchMoves(search, search.frames[ply], depth, beta, ply);
}

/** The score, if the table or pruning gives one. Otherwise it readies the frame, and gives `UNKNOWN`. */
function openNode(
  search: Search,
  own: number,
  rival: number,
  state: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
  top: number,
): number {
  const { kernel, selective } = search;
  // Off the principal variation, the only question is which side of beta the score falls.
  const isNullWindow = beta - alpha === 1;
  const isThreatened = (kernel.attacked(rival, own, state) & own) !== 0;
  const prunes =
    selective && isNullWindow && !isThreatened && depth <= PRUNING_DEPTH && Math.abs(beta) < DECIDED;
  const staticScore = prunes ? search.evaluate(own, rival, state) : 0;
  // Reverse futility pruning: a score this far above beta is taken to hold.
  if (prunes && staticScore - MARGIN * depth >= beta) return staticScore;

  const entry = lookUp(search.table, slotOf(own, rival, state, search.tableMask), own, rival, state);
  if (isNullWindow && (selective ? depthIn(entry) >= depth : depthIn(entry) === depth)) {
    const score = fartherBy(scoreIn(entry), ply);
    if (entry & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }

  const end = kernel.captures(own, rival, state, search.stack, top);
  const frame = openFrame(search.frames[ply], own, rival, state, alpha, -WIN, top, end);
  frame.quietsPending = end === top || !kernel.capturesForced(state);
  frame.tableMove = entry ? moveIn(entry) : -1;
  // Late move pruning, and sooner where the score lies far below alpha.
  const isFutile = staticScore + FUTILITY * depth <= alpha;
  frame.maxTried = !prunes ? MOVE_INDEXES : isFutile ? depth : MOVES_KEPT * (1 + depth * depth);
  return UNKNOWN;
}

/** The same at the horizon: stand pat on the static score, or capture if that is better or forced. */
function openQuiescence(
  search: Search,
  own: number,
  rival: number,
  state: number,
  alpha: number,
  beta: number,
  ply: number,
  top: number,
): number {
  const { kernel } = search;
  const staticScore = search.evaluate(own, rival, state);
  const isForced = kernel.capturesForced(state);
  if (!search.quiescent || (staticScore >= beta && !isForced)) return staticScore;
  const end = kernel.captures(own, rival, state, search.stack, top);
  if (end === top) return staticScore;
  const best = isForced ? -WIN : staticScore;
  const frame = openFrame(search.frames[ply], own, rival, state, Math.max(alpha, best), best, top, end);
  frame.quietsPending = false;
  frame.tableMove = -1;
  frame.maxTried = search.selective ? CAPTURES_KEPT : MOVE_INDEXES;
  return UNKNOWN;
}

function openFrame(
  frame: Frame,
  own: number,
  rival: number,
  state: number,
  alpha: number,
  best: number,
  top: number,
  end: number,
): Frame {
  frame.own = own;
  frame.rival = rival;
  frame.state = state;
  frame.alpha = alpha;
  frame.best = best;
  frame.bestMove = frame.tried = 0;
  frame.bound = AT_MOST;
  frame.top = frame.next = frame.ranked = top;
  frame.end = end;
  frame.stage = TABLE_MOVE;
  frame.move = -1;
  return frame;
}

/** Principal variation search: a late move is tried reduced, then with a null window, and only then in full. */
function searchMoves(search: Search, frame: Frame, depth: number, beta: number, ply: number): number {
  const { stack } = search;
  while (frame.move >= 0 || beginMove(search, frame, depth, ply)) {
    const { alpha, move } = frame;
    const child = frame.top + move * NODE;
    const floor = frame.isScout ? -1 - alpha : 0 - beta;
    const score =
      0 - negamax(search, child, depth - 1 - frame.reduction, floor, 0 - alpha, ply + 1, frame.end);
    if (search.isPaused) return 0;
    if (score > alpha && (frame.reduction > 0 || (frame.isScout && score < beta))) {
      frame.isScout = frame.reduction > 0;
      frame.reduction = 0;
      continue;
    }
    frame.move = -1;
    if (stack[child] === frame.rival) learn(search, frame, stack[child + 1], depth, ply, score >= beta);
    if (score > frame.best) frame.best = score;
    if (score <= alpha) continue;
    frame.alpha = score;
    frame.bestMove = move;
    frame.bound = score >= beta ? AT_LEAST : AT_LEAST | AT_MOST;
    if (depth > 0 && score < beta) keepLine(search.lines, move, ply);
    if (score >= beta) break;
  }
  if (depth > 0) {
    const { own, rival, state } = frame;
    const slot = slotOf(own, rival, state, search.tableMask);
    putNode(search.table, slot, own, rival, state);
    search.table[slot + 3] = pack(fartherBy(frame.best, 0 - ply), frame.bestMove, depth, frame.bound);
  }
  return frame.best;
}

/** Puts the next move into the frame, with how to search it. Gives `false` if none is left, or worth trying. */
function beginMove(search: Search, frame: Frame, depth: number, ply: number): boolean {
  // A loss counts as proven, so every move is tried before one is reported.
  if (frame.tried >= frame.maxTried && frame.best > -DECIDED) return false;
  const move = nextMove(search, frame, ply);
  if (move < 0) return false;
  // A threat is neither reduced nor counted toward pruning, since short tactics are made of threats.
  const isThreat = search.stack[frame.top + move * NODE] === frame.rival && frame.rank > MAX_HISTORY;
  const isLate = search.selective && depth >= REDUCTION_DEPTH && frame.tried > 0 && !isThreat;
  frame.move = move;
  frame.isScout = depth > 0 && frame.best > -WIN;
  frame.reduction = isLate ? reduction(depth, frame.tried) : 0;
  if (!isThreat) frame.tried++;
  return true;
}

/** Grows with the logarithms of both, which `clz32` gives exactly on every platform. */
function reduction(depth: number, tried: number): number {
  return Math.min(depth - 2, ((32 - Math.clz32(depth)) * (31 - Math.clz32(tried)) * REDUCTION) >> 4);
}

function keepLine(lines: Int32Array, move: number, ply: number): void {
  let at = ply * MAX_PLY;
  lines[at] = move;
  while (lines[at] >= 0) lines[++at] = lines[at + MAX_PLY - 1];
}

/** The table counts a win from its own node, and the search counts it from the root. */
function fartherBy(score: number, plies: number): number {
  return score > DECIDED ? score - plies : score < -DECIDED ? score + plies : score;
}
