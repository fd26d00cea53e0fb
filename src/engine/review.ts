// Judges each move of a game against the best one.

import { checkKind, unwrap } from '../core/errors';
import { keyOf } from '../core/move';
import { checkCallback } from '../core/options';
import type { MoveReview, PlayedGame, ReviewOptions, SearchResult } from '../core/search';
import { analysing, endgamesOf, NODES, searching } from './analysis';
import { UNKNOWN } from './constants';
import type { GameModel } from './model';
import { checkCall } from './search/limits';
import type { Task } from './task';

const DEFAULT_NODES = 100_000;

/** A side that is this far ahead is taken to be winning. It is a little under a piece. */
const WINNING = 80;

/** A move that loses this much is a mistake. */
const MISTAKE = 50;

/** Beyond this the game is decided, and a larger score makes no difference. */
const HOPELESS = 400;

export function* reviewing<G, P extends string>(
  model: GameModel<G, P>,
  record: PlayedGame<G>,
  options: ReviewOptions = {},
): Task<MoveReview<P>[]> {
  checkKind(record, 'record');
  checkCall(options, { nodes: NODES, solution: {}, signal: {}, onProgress: {} });
  const { nodes = DEFAULT_NODES, solution, signal, onProgress } = options;
  checkCallback('onProgress', onProgress);
  const limits = { nodes: Math.ceil(nodes / 2), solution, signal };
  const endgames = endgamesOf(model, solution, record.start);
  const reviews: MoveReview<P>[] = [];
  let game = record.start;
  for (const played of record.moves) {
    const { move, next } = unwrap(model.validateMove(game, played));
    const isPlayed = (each: SearchResult<P>): boolean => keyOf(each.move) === keyOf(move);
    const first = yield* searching(model, game, limits);
    // The two are compared in one search, so at one depth.
    const lines = isPlayed(first)
      ? [first]
      : yield* analysing(model, game, { ...limits, moves: [first.move, move] });
    const own = lines.find(isPlayed) ?? first;
    const best = lines[0].score > own.score ? lines[0] : own;
    const isSolved = endgames !== undefined && endgames.lookUp(...model.toNode(game)) !== UNKNOWN;
    const verdict = best === own ? 'best' : judge(best.score, own.score, isSolved);
    reviews.push({
      ply: reviews.length,
      move,
      best: best.move,
      line: best.line,
      loss: best.score - own.score,
      verdict,
    });
    onProgress?.(reviews.length / record.moves.length);
    game = next;
    yield 0;
  }
  return reviews;
}

function judge(best: number, own: number, isSolved: boolean): MoveReview['verdict'] {
  if (isSolved) return Math.sign(own) < Math.sign(best) ? 'blunder' : 'good';
  const outlook = (score: number): number => Number(score >= WINNING) - Number(score <= -WINNING);
  const bounded = (score: number): number => Math.max(-HOPELESS, Math.min(HOPELESS, score));
  const loss = bounded(best) - bounded(own);
  return outlook(own) < outlook(best) && loss >= WINNING ? 'blunder' : loss >= MISTAKE ? 'mistake' : 'good';
}
