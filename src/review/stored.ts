// Validates the reviews that an app gives to a replay. They may come from storage, and from an earlier release.

import { attempt, fail, isObject, quote } from '../core/errors';
import { type AnyGame, type GameDefinition, moveKey } from '../core/game';
import { checkOption } from '../core/options';
import type { MoveReview } from '../core/search';
import { type GameRecord, playLine } from '../record/record';

const VERDICTS = ['best', 'good', 'mistake', 'blunder'];
const REASONS = ['loses-pieces', 'misses-capture', 'misses-win', 'allows-loss', 'position'];

/**
 * Returns the reviews indexed by ply, with their moves rebuilt by the rules.
 *
 * @throws `bad-option` if a review is malformed, or belongs to another record, since its advice would be wrong
 */
export function reviewsByPly(
  definition: GameDefinition,
  record: GameRecord,
  reviews: readonly MoveReview[],
): Map<number, MoveReview> {
  if (!Array.isArray(reviews)) fail('bad-option', `reviews must be an array, not ${quote(reviews)}.`);
  const { games } = playLine(definition, record.start, record.moves);
  const byPly = new Map<number, MoveReview>();
  for (const [index, review] of (reviews as readonly MoveReview[]).entries()) {
    const name = `reviews[${index}]`;
    checkFields(name, review, record.moves.length);
    const { ply, verdict, reason } = review;
    const result = attempt(() => ({ moves: readMoves(definition, games[ply], review) }));
    if (!result.ok || moveKey(result.moves.move) !== moveKey(record.moves[ply])) {
      fail('bad-option', `${name} is not a review of this record.`);
    }
    const isFault = verdict === 'mistake' || verdict === 'blunder';
    byPly.set(ply, { ...review, ...result.moves, reason: isFault ? (reason ?? 'position') : null });
  }
  return byPly;
}

/** Checks the type of each field. Reviews stored by early releases have no scores, `reason` or `refutation`. */
function checkFields(name: string, review: unknown, plies: number): void {
  if (!isObject(review)) fail('bad-option', `${name} must be an object, not ${quote(review)}.`);
  checkOption(`${name}.ply`, review.ply, { range: [0, plies - 1] });
  checkOption(`${name}.verdict`, review.verdict, { choices: VERDICTS });
  checkOption(`${name}.reason`, review.reason ?? 'position', { choices: REASONS });
  for (const key of ['score', 'bestScore', 'loss']) {
    if (review[key] !== undefined && !Number.isFinite(review[key])) {
      fail('bad-option', `${name}.${key} must be a number, not ${quote(review[key])}.`);
    }
  }
  for (const key of ['line', 'refutation']) {
    if (review[key] !== undefined && !Array.isArray(review[key])) {
      fail('bad-option', `${name}.${key} must be an array, not ${quote(review[key])}.`);
    }
  }
}

/** Plays the review's moves from `game`, the position before the reviewed move. Throws if any move is illegal. */
function readMoves(
  definition: GameDefinition,
  game: AnyGame,
  review: MoveReview,
): Pick<MoveReview, 'move' | 'refutation' | 'best' | 'line'> {
  const [move, ...refutation] = playLine(
    definition,
    game,
    [review.move].concat(review.refutation ?? []),
  ).moves;
  const [best] = playLine(definition, game, [review.best]).moves;
  const line = playLine(definition, game, review.line ?? []).moves;
  // An app may have set `best` to a move of its own. A line that starts with another move says nothing about it.
  const startsWithBest = line.length > 0 && moveKey(line[0]) === moveKey(best);
  return { move, refutation, best, line: startsWithBest ? line : [best] };
}
