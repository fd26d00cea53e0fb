// The search: negamax with alpha-beta, on any kernel. Nothing here allocates.
//
// At full strength it reduces late moves, prunes near the horizon, and plays out captures beyond it. A threat is never
// reduced, and a threatened side is never pruned.
//
// A score is negated as `0 - score`, since `-score` can give -0, which makes V8 switch to floating point.

import {
  AT_LEAST,
  AT_MOST,
  DECIDED,
  FULL_WINDOW,
  MAX_PLY,
  MOVE_INDEXES,
  NO_MOVE,
  NODE,
  NOT_BEGUN,
  NULL_WINDOW,
  ONGOING,
  PAUSED,
  REDUCED,
  UNKNOWN,
  WIN,
} from '../constants';
import { abs, clz32, max, min } from '../integers';
import { putNode } from '../kernel';
import { isThreat, learn, pickMove, startPicking } from './ordering';
import { Search } from './state';
import { depthIn, moveIn, pack, probe, scoreIn, slotOf } from './table';
import {
  CAPTURES_KEPT,
  FUTILITY,
  MARGIN,
  MOVES_KEPT,
  PRUNING_DEPTH,
  REDUCTION,
  REDUCTION_DEPTH,
} from './tuning';

/** Searches the position after one of the root's moves. If it gives `PAUSED`, the same call goes on from there. */
export function searchNode(
  search: Search,
  own: number,
  rival: number,
  state: number,
  depth: number,
  alpha: number,
  beta: number,
): number {
  search.pickers[0].end = putNode(search.stack, 0, own, rival, state);
  return negamax(search, 0, depth, alpha, beta, 1);
}

/** The score, for the side to move, of the position that lies on the stack at `node`. */
function negamax(
  search: Search,
  node: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  if (depth <= 0) return quiesce(search, node, alpha, beta, ply);
  const own = search.stack[node];
  const rival = search.stack[node + 1];
  const state = search.stack[node + 2];
  const slot = slotOf(own, rival, state, search.tableMask);
  const picker = search.pickers[ply];
  const firstAlpha = alpha;
  let move: number;
  let step = NOT_BEGUN;
  let tried = 0;
  let maxTried = MOVE_INDEXES;
  let best = -WIN;
  let bestMove = 0;

  if (ply < search.pausedPly) {
    const bookmark = search.bookmarks[ply];
    move = bookmark.move;
    step = bookmark.step;
    tried = bookmark.tried;
    maxTried = bookmark.maxTried;
    best = bookmark.best;
    bestMove = bookmark.bestMove;
    alpha = max(alpha, best);
  } else {
    const known = visit(search, own, rival, state, ply);
    if (known !== UNKNOWN) return known;

    // Off the principal variation, the only question is on which side of beta the score falls.
    const isNullWindow = beta - alpha === 1;
    const mayPrune = search.selective && isNullWindow && depth <= PRUNING_DEPTH && abs(beta) < DECIDED;
    if (mayPrune && !(search.kernel.attacked(rival, own, state) & own)) {
      // Reverse futility pruning: with no piece under threat, a score this far above beta is taken to hold.
      const staticScore = search.evaluate(own, rival, state);
      if (staticScore - MARGIN * depth >= beta) return staticScore;
      // Late move pruning: only the first few moves are tried, and fewer still if the score is far below alpha.
      maxTried = staticScore + FUTILITY * depth <= alpha ? depth : MOVES_KEPT * (1 + depth * depth);
    }

    // The transposition table may answer the question. If not, it may at least know which move to try first.
    const entry = probe(search.table, slot, own, rival, state);
    if (isNullWindow && (search.selective ? depthIn(entry) >= depth : depthIn(entry) === depth)) {
      const stored = fartherBy(scoreIn(entry), ply);
      if (entry & (stored >= beta ? AT_LEAST : AT_MOST)) return stored;
    }
    startPicking(search, node, ply, entry ? moveIn(entry) : NO_MOVE, true);
    move = pickMove(search, picker, ply);
  }

  while (move !== NO_MOVE) {
    const child = picker.first + move * NODE;
    const isQuiet = search.stack[child] === rival;
    // Short tactics are made of threats, so a threat is neither reduced nor counted toward pruning.
    const isOrdinary = !(isQuiet && isThreat(picker));
    const reduction = search.selective && isOrdinary ? lateMoveReduction(depth, tried) : 0;

    // Principal variation search. The first move is expected to be the best, and gets the full window. A later one
    // must first beat alpha at a reduced depth, and then at the full depth with a null window.
    if (step === NOT_BEGUN) step = best === -WIN ? FULL_WINDOW : reduction > 0 ? REDUCED : NULL_WINDOW;
    let score = 0;
    if (step === REDUCED) {
      score = 0 - negamax(search, child, depth - 1 - reduction, -1 - alpha, 0 - alpha, ply + 1);
      if (score > alpha) step = NULL_WINDOW;
    }
    if (step === NULL_WINDOW) {
      score = 0 - negamax(search, child, depth - 1, -1 - alpha, 0 - alpha, ply + 1);
      if (score > alpha && score < beta) step = FULL_WINDOW;
    }
    if (step === FULL_WINDOW) score = 0 - negamax(search, child, depth - 1, 0 - beta, 0 - alpha, ply + 1);
    if (score === -PAUSED) return pause(search, ply, move, step, tried, maxTried, best, bestMove);
    step = NOT_BEGUN;

    if (isQuiet) learn(search, own, search.stack[child + 1], depth, ply, score >= beta);
    if (score > best) best = score;
    if (score > alpha) {
      alpha = score;
      bestMove = move;
      if (score >= beta) break;
      keepLine(search, move, ply);
    }
    if (isOrdinary) tried++;
    // A loss counts as proven, so every move is tried before one is reported.
    if (tried >= maxTried && best > -DECIDED) break;
    move = pickMove(search, picker, ply);
  }

  const bound = (best > firstAlpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  putNode(search.table, slot, own, rival, state);
  search.table[slot + 3] = pack(fartherBy(best, 0 - ply), bestMove, depth, bound);
  return best;
}

/** Quiescence search: beyond the horizon, the side to move may stand pat on the static score, or capture. */
function quiesce(search: Search, node: number, alpha: number, beta: number, ply: number): number {
  const picker = search.pickers[ply];
  let move: number;
  let tried = 0;
  let best: number;

  if (ply < search.pausedPly) {
    const bookmark = search.bookmarks[ply];
    move = bookmark.move;
    tried = bookmark.tried;
    best = bookmark.best;
  } else {
    const own = search.stack[node];
    const rival = search.stack[node + 1];
    const state = search.stack[node + 2];
    const known = visit(search, own, rival, state, ply);
    if (known !== UNKNOWN) return known;

    best = search.evaluate(own, rival, state);
    const isForced = search.kernel.capturesForced(state);
    if (!search.quiescent || (best >= beta && !isForced)) return best;
    if (!(search.kernel.attacked(own, rival, state) & rival)) return best;
    if (isForced) best = -WIN;
    startPicking(search, node, ply, NO_MOVE, false);
    move = pickMove(search, picker, ply);
  }

  while (move !== NO_MOVE) {
    alpha = max(alpha, best);
    const score = 0 - quiesce(search, picker.first + move * NODE, 0 - beta, 0 - alpha, ply + 1);
    if (score === -PAUSED) return pause(search, ply, move, NOT_BEGUN, tried, 0, best, 0);
    if (score > alpha && score < beta) keepLine(search, move, ply);
    best = max(best, score);
    if (best >= beta || (search.selective && ++tried >= CAPTURES_KEPT && best > -DECIDED)) break;
    move = pickMove(search, picker, ply);
  }
  return best;
}

/** Counts a node, and gives its score if that takes no search. Otherwise it gives `UNKNOWN`, or `PAUSED`. */
function visit(search: Search, own: number, rival: number, state: number, ply: number): number {
  if (search.nodes >= search.pauseAt) {
    search.pausedPly = ply;
    return PAUSED;
  }
  search.pausedPly = 0;
  search.nodes++;
  search.lines[ply * MAX_PLY] = NO_MOVE;
  const verdict = search.kernel.verdict(own, rival, state);
  if (verdict !== ONGOING) return verdict > 0 ? WIN - ply : verdict < 0 ? ply - WIN : 0;
  const lookUpEndgame = search.lookUpEndgame;
  if (lookUpEndgame === null) return UNKNOWN;
  const solved = lookUpEndgame(own, rival, state);
  return solved === UNKNOWN ? solved : fartherBy(solved, ply);
}

/**
 * How a search pauses, so that the root can look at its limits or let other tasks run.
 *
 * Once the allowed nodes are used up, `visit` notes its ply and gives `PAUSED`. Each ply before it then calls this
 * function, which saves the variables of its move loop in a bookmark and passes `PAUSED` on up. To go on, the root
 * makes the same call again. Each ply before the noted one takes its variables back from its bookmark and calls the
 * same child as before, so the search arrives where it stopped and visits no node twice.
 */
function pause(
  search: Search,
  ply: number,
  move: number,
  step: number,
  tried: number,
  maxTried: number,
  best: number,
  bestMove: number,
): number {
  const bookmark = search.bookmarks[ply];
  bookmark.move = move;
  bookmark.step = step;
  bookmark.tried = tried;
  bookmark.maxTried = maxTried;
  bookmark.best = best;
  bookmark.bestMove = bestMove;
  return PAUSED;
}

/** The plies that a move loses for being late. It grows with two logarithms, which `clz32` gives exactly. */
function lateMoveReduction(depth: number, tried: number): number {
  if (depth < REDUCTION_DEPTH || tried === 0) return 0;
  return min(depth - 2, ((32 - clz32(depth)) * (31 - clz32(tried)) * REDUCTION) >> 4);
}

/** The best line from this ply is now `move`, and then the best line from the next. */
function keepLine(search: Search, move: number, ply: number): void {
  const lines = search.lines;
  let at = ply * MAX_PLY;
  for (lines[at] = move; lines[at] !== NO_MOVE; at++) lines[at + 1] = lines[at + MAX_PLY];
}

/** The table and a solution count a win from their own node, and the search counts it from the root. */
export function fartherBy(score: number, plies: number): number {
  return score > DECIDED ? score - plies : score < -DECIDED ? score + plies : score;
}
