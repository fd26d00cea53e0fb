// Alpha-beta over any kernel. Nothing here allocates, and every score is a small integer.

import { mix } from '../../core/random';
import { NODE, ONGOING, putNode, type Kernel } from '../kernel';
import {
  BIT_PLACES,
  CAPTURE,
  DECIDED,
  FIRST,
  MAX_HISTORY,
  MAX_PLY,
  MOVE_INDEXES,
  ORDER,
  WIN,
} from './constants';
import { AT_LEAST, AT_MOST, depthIn, lookUp, moveIn, pack, scoreIn, slotOf } from './table';
import { CAPTURES_KEPT, CUTOFF_BONUS, MARGIN, MOVES_KEPT, PRUNING_DEPTH, REDUCTION } from './tuning';

/** One search in progress. */
export interface Search {
  readonly kernel: Kernel;
  readonly evaluate: (own: number, rival: number, state: number) => number;
  /** Reduce, prune and take deeper table hits. Without it, the score is that of plain minimax. */
  readonly selective: boolean;
  /** Run a quiescence search at the horizon. */
  readonly quiescent: boolean;
  /** Orders the moves at the root, and so breaks ties. */
  readonly seed: number;
  readonly stack: Int32Array;
  readonly table: Int32Array;
  readonly tableMask: number;
  /** How often each quiet move has refuted a line. */
  readonly history: Int32Array;
  /** A row for each ply: the best line from there as indexes of moves, ended by -1. */
  readonly lines: Int32Array;
  /** Looks at the limits once `nodes` has reached `nextCheck`. It sets `halted`, or moves `nextCheck` on. */
  readonly checkLimits: () => void;
  nodes: number;
  nextCheck: number;
  halted: boolean;
  /** The best move so far at the root, or -1. */
  rootMove: number;
  rootScore: number;
}

/** The value of a position to the side to move. Its children go on the stack from `top`. */
export function negamax(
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
  const { kernel, stack, table, selective } = search;
  search.lines[ply * MAX_PLY] = -1;
  if (search.nodes >= search.nextCheck) search.checkLimits();
  if (search.halted) return 0;
  search.nodes++;

  const verdict = kernel.verdict(own, rival, state);
  if (verdict !== ONGOING) return verdict * (WIN - ply);
  if (depth <= 0) {
    return search.quiescent
      ? quiescence(search, own, rival, state, alpha, beta, ply, top)
      : search.evaluate(own, rival, state);
  }

  // Off the principal variation, the only question is which side of beta the score falls.
  const isNullWindow = beta - alpha === 1;
  const slot = slotOf(own, rival, state, search.tableMask);
  const entry = lookUp(table, slot, own, rival, state);
  if (isNullWindow && (selective ? depthIn(entry) >= depth : depthIn(entry) === depth)) {
    const score = fartherBy(scoreIn(entry), ply);
    if (entry & (score >= beta ? AT_LEAST : AT_MOST)) return score;
  }

  // Reverse futility pruning: a score this far above beta is taken to hold.
  const prunes = selective && isNullWindow && depth <= PRUNING_DEPTH && Math.abs(beta) < DECIDED;
  const staticScore = prunes ? search.evaluate(own, rival, state) : 0;
  if (prunes && staticScore - MARGIN * depth >= beta) return staticScore;

  const first = ply === 0 ? search.rootMove : entry ? moveIn(entry) : -1;
  let end = kernel.captures(own, rival, state, stack, top);
  let quietsPending = end === top || !kernel.capturesForced(state);
  // A capture usually refutes the last move, so the quiet moves wait unless one of them may come first.
  if (quietsPending && (ply === 0 || top + first * NODE >= end)) {
    end = kernel.quietMoves(own, rival, state, stack, end);
    quietsPending = false;
  }
  rankMoves(search, own, rival, first, ply, top, top, end);

  let best = -WIN;
  let bestMove = 0;
  let bound = AT_MOST;
  for (let at = top, tried = 0; ; at += NODE, tried++) {
    if (at === end && quietsPending) {
      end = kernel.quietMoves(own, rival, state, stack, end);
      quietsPending = false;
      rankMoves(search, own, rival, first, ply, top, at, end);
    }
    if (at === end) break;
    const move = takeNextMove(stack, at, end);
    const child = top + move * NODE;
    const theirs = stack[child];
    const mine = stack[child + 1];
    const next = stack[child + 2];
    // Late move pruning.
    if (prunes && best > -DECIDED && tried > MOVES_KEPT * (1 + depth * depth)) break;

    // Principal variation search: after the first move, a null window, with late move reductions.
    let score = alpha + 1;
    if (tried > 0) {
      const reduced = selective && ply > 0 && depth > 2 ? reduction(depth, tried) : 0;
      if (reduced) {
        score =
          0 - negamax(search, theirs, mine, next, depth - 1 - reduced, -1 - alpha, 0 - alpha, ply + 1, end);
      }
      if (score > alpha && !isNullWindow) {
        score = 0 - negamax(search, theirs, mine, next, depth - 1, -1 - alpha, 0 - alpha, ply + 1, end);
      }
    }
    if (score > alpha) {
      score = 0 - negamax(search, theirs, mine, next, depth - 1, 0 - beta, 0 - alpha, ply + 1, end);
    }
    if (search.halted) return 0;

    if (score > best) best = score;
    if (selective && theirs === rival) {
      updateHistory(
        search.history,
        historyIndex(own, mine, ply),
        score >= beta ? depth * CUTOFF_BONUS : -depth,
      );
    }
    if (score <= alpha) continue;
    alpha = score;
    bestMove = move;
    bound = score >= beta ? AT_LEAST : AT_LEAST | AT_MOST;
    if (!isNullWindow) keepLine(search, move, score, ply);
    if (score >= beta) break;
  }

  putNode(table, slot, own, rival, state);
  table[slot + 3] = pack(fartherBy(best, 0 - ply), bestMove, depth, bound);
  return best;
}

/** At the horizon: stand pat on the static score, or capture if that is better or forced. */
function quiescence(
  search: Search,
  own: number,
  rival: number,
  state: number,
  alpha: number,
  beta: number,
  ply: number,
  top: number,
): number {
  const { kernel, stack } = search;
  const end = kernel.captures(own, rival, state, stack, top);
  let best = end > top && kernel.capturesForced(state) ? -WIN : search.evaluate(own, rival, state);
  if (end === top || best >= beta) return best;
  rankMoves(search, own, rival, -1, ply, top, top, end);
  for (let at = top; at < end && best < beta; at += NODE) {
    // A loss counts as proven, so every forced capture is tried before one is reported.
    if (at >= top + CAPTURES_KEPT * NODE && best > -DECIDED) break;
    const child = top + takeNextMove(stack, at, end) * NODE;
    const floor = Math.max(alpha, best);
    const score = negamax(
      search,
      stack[child],
      stack[child + 1],
      stack[child + 2],
      0,
      0 - beta,
      0 - floor,
      ply + 1,
      end,
    );
    best = Math.max(best, 0 - score);
  }
  return best;
}

/** The move that was best before comes first, then captures, then quiet moves. At the root, the seed decides. */
function rankMoves(
  search: Search,
  own: number,
  rival: number,
  first: number,
  ply: number,
  top: number,
  from: number,
  end: number,
): void {
  const { stack } = search;
  for (let at = from, move = ((from - top) / NODE) | 0; at < end; at += NODE, move++) {
    let rank = 0;
    if (move === first) rank = FIRST;
    else if (ply === 0) rank = (mix(search.seed, move) >> 3) % FIRST;
    else if (search.selective) {
      rank = stack[at] === rival ? search.history[historyIndex(own, stack[at + 1], ply)] : CAPTURE;
      if (rank === CAPTURE && end - from > NODE) {
        rank -= search.evaluate(stack[at], stack[at + 1], stack[at + 2]);
      }
    }
    stack[at + ORDER] = rank * MOVE_INDEXES + (MOVE_INDEXES - 1 - move);
  }
}

/** One step of a selection sort, since most nodes are cut off by their first move. */
function takeNextMove(stack: Int32Array, from: number, end: number): number {
  let best = from;
  for (let at = from + NODE; at < end; at += NODE) if (stack[at + ORDER] > stack[best + ORDER]) best = at;
  const order = stack[best + ORDER];
  stack[best + ORDER] = stack[from + ORDER];
  return ~order & (MOVE_INDEXES - 1);
}

/** Grows with the logarithms of both, which `clz32` gives exactly on every platform. */
function reduction(depth: number, tried: number): number {
  return Math.min(depth - 2, ((32 - Math.clz32(depth)) * (31 - Math.clz32(tried)) * REDUCTION) >> 4);
}

/** Indexes a quiet move by its side, the bit it left (none for a drop) and the bit it took. */
function historyIndex(before: number, after: number, ply: number): number {
  return ((ply & 1) * BIT_PLACES + Math.clz32(before & ~after)) * BIT_PLACES + Math.clz32(after & ~before);
}

/** Old results fade, which also keeps the count within `MAX_HISTORY`. */
function updateHistory(history: Int32Array, index: number, gain: number): void {
  history[index] += gain - (((history[index] * Math.abs(gain)) / MAX_HISTORY) | 0);
}

function keepLine(search: Search, move: number, score: number, ply: number): void {
  const { lines } = search;
  let at = ply * MAX_PLY;
  lines[at] = move;
  while (lines[at] >= 0) lines[++at] = lines[at + MAX_PLY - 1];
  if (ply > 0) return;
  search.rootMove = move;
  search.rootScore = score;
}

/** The table counts a win from its own node, and the search counts it from the root. */
function fartherBy(score: number, plies: number): number {
  return score > DECIDED ? score - plies : score < -DECIDED ? score + plies : score;
}
