// Reviews a game by comparing each move with the best alternative. compare.ts searches, and classify.ts judges.
//
// The moves are reviewed from last to first. A move takes its score from the review of the next position, so what the
// search learns late in the game informs the earlier moves, and each drop in score is blamed on only one move. Only a
// move that looks bad is searched deeply.

import { checkKind, unwrap } from '../core/errors';
import type { Move } from '../core/game';
import { checkCallback } from '../core/options';
import type { PlayedGame, MoveReview, ReviewOptions } from '../core/search';
import { lookUpIn, NODES } from '../engine/analysis';
import { checkCall } from '../engine/call-options';
import { UNKNOWN } from '../engine/constants';
import type { GameModel } from '../engine/model';
import { adjustMateScore } from '../engine/search/negamax';
import type { Task } from '../engine/task';
import {
  classify,
  type Comparison,
  type Diagnosis,
  keepsResult,
  needsTactics,
  type ScoredLine,
  verdictOf,
} from './classify';
import {
  DEFAULT_NODES,
  isSacrifice,
  type MoveUnderReview,
  RECHECKS,
  searchAlternative,
  searchPlayed,
  searchTactics,
} from './compare';

/**
 * The task behind `review`. Returns one entry for each move of the record, in the order of play.
 *
 * @throws An `EngineError` for an invalid option, a value that is not a record, or an illegal move.
 */
export function* reviewTask<G, P extends string>(
  model: GameModel<G, P>,
  record: PlayedGame<G>,
  options: ReviewOptions = {},
): Task<MoveReview<P>[]> {
  checkKind(record, 'record');
  checkCall(options, { nodes: NODES, solution: {}, signal: {}, onProgress: {} });
  const { nodes = DEFAULT_NODES, solution, signal, onProgress } = options;
  checkCallback('onProgress', onProgress);
  const subjects = movesToReview(model, record, { nodes, solution, signal });
  const reviews: MoveReview<P>[] = [];
  let reply: ScoredLine<P> | undefined;
  for (let ply = subjects.length - 1; ply >= 0; ply--) {
    const subject = subjects[ply];
    const played =
      reply && !subject.isSolved ? lineBeforeReply(subject.move, reply) : yield* searchPlayed(subject);
    const { review, principal } = yield* reviewMove(subject, played);
    reviews.push({ ply, move: subject.move, ...review });
    reply = principal;
    onProgress?.(reviews.length / subjects.length);
    yield 0;
  }
  return reviews.reverse();
}

/** Replays the record, which validates every move before any search starts. */
function movesToReview<G, P extends string>(
  model: GameModel<G, P>,
  record: PlayedGame<G>,
  limits: MoveUnderReview<G, P>['limits'],
): MoveUnderReview<G, P>[] {
  const lookUp = lookUpIn(model, limits.solution, record.start);
  const subjects: MoveUnderReview<G, P>[] = [];
  for (const played of record.moves) {
    const previous = subjects[subjects.length - 1];
    const game = previous?.next ?? record.start;
    const { move, next } = unwrap(model.validateMove(game, played));
    const isSolved = lookUp !== undefined && lookUp(...model.toNode(game)) !== UNKNOWN;
    subjects.push({ model, game, move, next, isSolved, limits, previous });
  }
  return subjects;
}

/** Scores a move without a search, from the opponent's best line in the position that the move leads to. */
function lineBeforeReply<P extends string>(move: Move<P>, reply: ScoredLine<P>): ScoredLine<P> {
  // Subtracting from 0 negates the score without turning 0 into -0.
  return { score: 0 - adjustMateScore(reply.score, 1), line: [move, ...reply.line] };
}

/** Returns the review of a move, and the position's score with the line that leads to that score. */
function* reviewMove<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  played: ScoredLine<P>,
): Task<{ review: Omit<MoveReview<P>, 'ply' | 'move'>; principal: ScoredLine<P> }> {
  let comparison = yield* searchAlternative(subject, played);
  let diagnosis = yield* diagnose(subject, comparison);
  for (const recheck of RECHECKS) {
    if (!diagnosis) break;
    const rechecked = yield* recheck(subject, comparison);
    if (rechecked === comparison) continue;
    comparison = rechecked;
    diagnosis = yield* diagnose(subject, comparison);
  }

  const { top = comparison.best } = comparison;
  // A move that keeps more pieces is only worth naming in place of a mistake.
  const alternative = diagnosis ? comparison.best : top;
  const verdict = verdictOf({ ...comparison, best: alternative, isSolved: subject.isSolved }, diagnosis);
  const line = diagnosis?.line ?? (verdict === 'best' ? comparison.played : alternative).line;
  const { score } = comparison.played;
  const bestScore = Math.max(score, alternative.score);
  const review = {
    best: line[0],
    line,
    score,
    bestScore,
    loss: bestScore - score,
    verdict,
    reason: diagnosis?.reason ?? null,
    refutation: diagnosis?.refutation ?? [],
  };
  return { review, principal: top.score > score ? top : comparison.played };
}

/** Classifies a comparison, running the extra searches only when their results can change the answer. */
function* diagnose<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
): Task<Diagnosis<P> | null> {
  const scores = { ...comparison, isSolved: subject.isSolved };
  if (!needsTactics(scores)) return classify(scores);
  const evidence = { ...scores, tactics: yield* searchTactics(subject, comparison) };
  const diagnosis = classify(evidence);
  if (!diagnosis || !keepsResult(evidence)) return diagnosis;
  return classify({ ...evidence, isSacrifice: yield* isSacrifice(subject, comparison) });
}
