// The search below the root: negamax with alpha-beta pruning, for either game. Nothing here allocates.
//
// A game's move generator and evaluation come from its kernel (see ../kernel.ts). A position is three integers: the
// bitboards `own` (the side to move) and `rival` (its opponent), and `state`, which packs the rest of the position.
//
// A selective search adds reverse futility pruning, late move pruning and late move reductions. A move that threatens
// a jump is never reduced. When the side to move is threatened, only the moves that ignore the threat can be pruned.
//
// The search pauses whenever its node budget runs out, so that the root can check its limits or let other tasks run.
// `visit` records the ply and returns `PAUSED`, and every ply nearer the root returns `PAUSED` too, leaving its frame
// as it is. To resume, the root repeats the same call. Each of those plies skips its set-up and searches the move in
// its frame again, so the search arrives where it stopped without visiting any node twice.
//
// Scores are negated as `0 - score`, because `-score` can be -0, which makes V8 switch to floating point.

import {
  MATE_THRESHOLD,
  FULL_WINDOW,
  LOWER_BOUND,
  MAX_PLY,
  NO_MOVE,
  NODE,
  NOT_BEGUN,
  NULL_WINDOW,
  ONGOING,
  PAUSED,
  REDUCED,
  UNKNOWN,
  UPPER_BOUND,
  WIN,
} from '../constants';
import { abs, clz32, max, min } from '../../core/integers';
import { generate, isCapture, jumpablePieces, moverPiecesAfter, ownAt, rivalAt, stateAt } from '../kernel';
import { ignoresThreat, isThreatOrKiller, pickMove, startPicking, updateHistory } from './ordering';
import { Frame, Search } from './state';
import { entryDepth, entryMove, entryScore, packEntry, probe, slotOf, store } from './table';
import {
  CAPTURES_KEPT,
  FUTILITY_MARGIN,
  MOVES_KEPT,
  PRUNING_DEPTH,
  REDUCTION,
  REDUCTION_DEPTH,
  REVERSE_FUTILITY_MARGIN,
} from './tuning';

/** Returns the score, for the side to move, of the position at offset `node` of the stack, or `PAUSED`. */
export function negamax(
  search: Search,
  node: number,
  depth: number,
  alpha: number,
  beta: number,
  ply: number,
): number {
  if (depth <= 0) return quiesce(search, node, alpha, beta, ply);
  if (depth === 1 && !search.selective && !search.quiescent) return searchFrontier(search, node, beta, ply);
  const stack = search.stack;
  const own = ownAt(stack, node);
  const rival = rivalAt(stack, node);
  const state = stateAt(stack, node);
  const slot = slotOf(own, rival, state, search.tableMask);
  const frame = search.frames[ply];
  const originalAlpha = alpha;

  if (isResuming(search, ply)) {
    alpha = max(alpha, frame.bestScore);
  } else {
    const known = visit(search, own, rival, state, ply);
    if (known !== UNKNOWN) return known;
    frame.enter(-WIN);

    // Off the principal variation, the search only needs to know which side of beta the score is on.
    const isNullWindow = beta - alpha === 1;
    const mayPrune = search.selective && isNullWindow && depth <= PRUNING_DEPTH && abs(beta) < MATE_THRESHOLD;
    if (mayPrune && !jumpablePieces(search.kernel, rival, own, state)) {
      // Reverse futility pruning: with no piece under threat, assume that a score this far above beta will hold.
      const staticScore = search.evaluate(own, rival, state);
      if (staticScore - REVERSE_FUTILITY_MARGIN * depth >= beta) return staticScore;
      // Late move pruning: try only the first few moves, and even fewer if the score is far below alpha.
      const isFutile = staticScore + FUTILITY_MARGIN * depth <= alpha;
      frame.maxMoveCount = isFutile ? depth : MOVES_KEPT * (1 + depth * depth);
    }

    // The transposition table may give a cutoff. If not, it may still say which move to try first. A search that is
    // not selective must return the minimax value of the requested depth, which a deeper entry would change.
    const entry = probe(search.table, slot, own, rival, state);
    if (isNullWindow && (search.selective ? entryDepth(entry) >= depth : entryDepth(entry) === depth)) {
      const stored = adjustMateScore(entryScore(entry), ply);
      if (entry & (stored >= beta ? LOWER_BOUND : UPPER_BOUND)) return stored;
    }
    startPicking(search, node, ply, entry ? entryMove(entry) : NO_MOVE, /* withQuietMoves */ true);
    frame.move = pickMove(search, frame, ply);
  }

  while (frame.move !== NO_MOVE) {
    const child = frame.childAt(frame.move);
    const isQuiet = !isCapture(stack, child, rival);
    // Near the horizon, assume that ignoring a threat is never best.
    if (
      search.selective &&
      depth <= PRUNING_DEPTH &&
      isQuiet &&
      ignoresThreat(frame) &&
      hasEscapedLoss(frame)
    ) {
      break;
    }
    // Short tactics are made of threats, so threats and killer moves are not reduced or counted toward pruning.
    const isExempt = isQuiet && isThreatOrKiller(frame);
    const reduction = search.selective && !isExempt ? lateMoveReduction(depth, frame.moveCount) : 0;

    // Principal variation search. The first move is expected to be the best, so it gets the full window. A later move
    // must first beat alpha with a null window, at the reduced depth and then at the full depth.
    if (frame.step === NOT_BEGUN) {
      if (frame.bestScore === -WIN) frame.step = FULL_WINDOW;
      else frame.step = reduction > 0 ? REDUCED : NULL_WINDOW;
    }
    let score = 0;
    if (frame.step === REDUCED) {
      score = 0 - negamax(search, child, depth - 1 - reduction, -1 - alpha, 0 - alpha, ply + 1);
      if (score > alpha) frame.step = NULL_WINDOW;
    }
    if (frame.step === NULL_WINDOW) {
      score = 0 - negamax(search, child, depth - 1, -1 - alpha, 0 - alpha, ply + 1);
      if (score > alpha && score < beta) frame.step = FULL_WINDOW;
    }
    if (frame.step === FULL_WINDOW) {
      score = 0 - negamax(search, child, depth - 1, 0 - beta, 0 - alpha, ply + 1);
    }
    if (score === -PAUSED) return PAUSED;
    frame.step = NOT_BEGUN;

    if (isQuiet) updateHistory(search, own, moverPiecesAfter(stack, child), depth, ply, score >= beta);
    frame.bestScore = max(frame.bestScore, score);
    if (score > alpha) {
      alpha = score;
      frame.bestMove = frame.move;
      if (score >= beta) break;
      updatePv(search, frame.move, ply);
    }
    if (!isExempt) frame.moveCount++;
    if (frame.moveCount >= frame.maxMoveCount && hasEscapedLoss(frame)) break;
    frame.move = pickMove(search, frame, ply);
  }

  const best = frame.bestScore;
  const bound = (best > originalAlpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
  const result = packEntry(adjustMateScore(best, 0 - ply), frame.bestMove, depth, bound);
  store(search.table, slot, own, rival, state, result);
  return best;
}

/**
 * The last ply of plain alpha-beta, which the three levels use. Each move leads straight to a static score, which costs
 * less than ordering the move or looking it up. So this ply needs no frame and no table, and it does not pause midway.
 */
function searchFrontier(search: Search, node: number, beta: number, ply: number): number {
  const stack = search.stack;
  const kernel = search.kernel;
  const known = visit(search, ownAt(stack, node), rivalAt(stack, node), stateAt(stack, node), ply);
  if (known !== UNKNOWN) return known;
  const first = search.frames[ply - 1].end;
  const end = generate(kernel, ownAt(stack, node), rivalAt(stack, node), stateAt(stack, node), stack, first);
  let bestScore = -WIN;
  let bestChild = first;
  let child = first;
  for (; child < end && bestScore < beta; child += NODE) {
    const own = ownAt(stack, child);
    const rival = rivalAt(stack, child);
    const state = stateAt(stack, child);
    const verdict = kernel.verdict(own, rival, state);
    const score = 0 - (verdict === ONGOING ? search.evaluate(own, rival, state) : verdict * (WIN - ply - 1));
    bestChild = score > bestScore ? child : bestChild;
    bestScore = max(bestScore, score);
  }
  search.nodes += ((child - first) / NODE) | 0;
  search.pv[ply * MAX_PLY] = ((bestChild - first) / NODE) | 0;
  search.pv[ply * MAX_PLY + 1] = NO_MOVE;
  return bestScore;
}

/** Quiescence search: beyond the horizon, the side to move either accepts the static score (stands pat) or captures. */
function quiesce(search: Search, node: number, alpha: number, beta: number, ply: number): number {
  const frame = search.frames[ply];
  if (!isResuming(search, ply)) {
    const own = ownAt(search.stack, node);
    const rival = rivalAt(search.stack, node);
    const state = stateAt(search.stack, node);
    const known = visit(search, own, rival, state, ply);
    if (known !== UNKNOWN) return known;

    const standPat = search.evaluate(own, rival, state);
    const isForced = search.kernel.capturesForced(state);
    if (!search.quiescent || (standPat >= beta && !isForced)) return standPat;
    if (!jumpablePieces(search.kernel, own, rival, state)) return standPat;
    frame.enter(isForced ? -WIN : standPat);
    startPicking(search, node, ply, NO_MOVE, /* withQuietMoves */ false);
    frame.move = pickMove(search, frame, ply);
  }

  while (frame.move !== NO_MOVE) {
    alpha = max(alpha, frame.bestScore);
    const score = 0 - quiesce(search, frame.childAt(frame.move), 0 - beta, 0 - alpha, ply + 1);
    if (score === -PAUSED) return PAUSED;
    if (score > alpha && score < beta) updatePv(search, frame.move, ply);
    frame.bestScore = max(frame.bestScore, score);
    frame.moveCount++;
    if (frame.bestScore >= beta) break;
    if (search.selective && frame.moveCount >= CAPTURES_KEPT && hasEscapedLoss(frame)) break;
    frame.move = pickMove(search, frame, ply);
  }
  return frame.bestScore;
}

/**
 * Whether some move searched so far avoids a forced loss. Moves are pruned only after that. Otherwise a node could
 * report a forced loss, which callers take as proven, although a pruned move would have escaped it.
 */
function hasEscapedLoss(frame: Frame): boolean {
  return frame.bestScore > -MATE_THRESHOLD;
}

/** Whether this ply was in the middle of its move loop when the search paused. */
function isResuming(search: Search, ply: number): boolean {
  return ply < search.pausedPly;
}

/**
 * Counts a node. Returns its score if the game is over or an endgame solution covers it, `PAUSED` if the node budget
 * has run out, and otherwise `UNKNOWN`.
 */
function visit(search: Search, own: number, rival: number, state: number, ply: number): number {
  if (search.nodes >= search.pauseAt) {
    search.pausedPly = ply;
    return PAUSED;
  }
  search.pausedPly = 0;
  search.nodes++;
  search.pv[ply * MAX_PLY] = NO_MOVE;
  // The verdict of a finished game is 1, 0 or -1, which gives the score its sign.
  const verdict = search.kernel.verdict(own, rival, state);
  if (verdict !== ONGOING) return verdict * (WIN - ply);
  const lookUpEndgame = search.lookUpEndgame;
  if (lookUpEndgame === null) return UNKNOWN;
  const solved = lookUpEndgame(own, rival, state);
  return solved === UNKNOWN ? solved : adjustMateScore(solved, ply);
}

/** Returns the reduction in plies, which is proportional to log₂(depth) × log₂(moveCount). `clz32` gives the logs. */
function lateMoveReduction(depth: number, moveCount: number): number {
  if (depth < REDUCTION_DEPTH || moveCount === 0) return 0;
  return min(depth - 2, ((32 - clz32(depth)) * (31 - clz32(moveCount)) * REDUCTION) >> 4);
}

/** Sets this ply's principal variation to `move`, followed by the next ply's principal variation. */
function updatePv(search: Search, move: number, ply: number): void {
  const pv = search.pv;
  const row = ply * MAX_PLY;
  const nextRow = row + MAX_PLY;
  pv[row] = move;
  for (let index = 0; pv[row + index] !== NO_MOVE; index++) pv[row + index + 1] = pv[nextRow + index];
}

/**
 * Adds `plies` to the distance of a mate score, and leaves other scores unchanged. The search measures that distance
 * from the root, while the transposition table and endgame solutions measure it from the node.
 */
export function adjustMateScore(score: number, plies: number): number {
  if (score > MATE_THRESHOLD) return score - plies;
  return score < -MATE_THRESHOLD ? score + plies : score;
}
