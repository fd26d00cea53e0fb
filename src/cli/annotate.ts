// Writes a review into its record.

import { formatMove } from '../board/move-text';
import { keyOf } from '../core/move';
import type { MoveReview } from '../core/search';
import { capitalised } from '../core/wording';
import { inPlyOrder, MOVE_SIGNS } from '../record/notes';
import { addComment, type GameRecord } from '../record/record';

/** PGN's numbers for `?` and `??`. */
const NAGS = { mistake: 2, blunder: 4 } as const;

/** Plies of the better line that are written. */
const SHOWN_PLIES = 6;

/** What the record already says stays, and is not said twice. */
export function annotate(record: GameRecord, reviews: readonly MoveReview[]): GameRecord {
  let annotated = record;
  for (const { ply, best, line, verdict } of reviews) {
    if (verdict !== 'mistake' && verdict !== 'blunder') continue;
    const { marks = [], variations = [], comments } = annotated;
    const text = `${capitalised(verdict)}. ${formatMove(best)} was better.`;
    const isJudged = marks.some((mark) => mark.ply === ply + 1 && mark.nag <= MOVE_SIGNS.length);
    const isShown = variations.some((other) => other.ply === ply && keyOf(other.moves[0]) === keyOf(best));
    const isSaid = comments.some((other) => other.ply === ply + 1 && other.text === text);
    annotated = {
      ...(isSaid ? annotated : addComment(annotated, text, { ply: ply + 1 })),
      marks: isJudged ? marks : inPlyOrder(marks, { ply: ply + 1, nag: NAGS[verdict] }),
      variations: isShown ? variations : inPlyOrder(variations, { ply, moves: line.slice(0, SHOWN_PLIES) }),
    };
  }
  return annotated;
}
