// Tells the annotations that the `review` command wrote from the author's, so that a second review replaces only ours.
//
// A mark or a variation does not say who wrote it, so we go by our comment on the same move. A mark is ours if it is
// the mark of the comment's verdict, and a variation is ours if it starts with the comment's better move. Where the
// author had already written exactly that, the comment ends with a sentence that says so.

import { formatMove } from '../board/move-text';
import { controllerTranslator } from '../controller/wording';
import type { Move } from '../core/game';
import {
  type GameRecord,
  nonEmptyNotes,
  type RecordComment,
  type RecordMark,
  type Variation,
} from '../record/record';
import { describeMove } from '../ui/status';

/** PGN's numeric annotation glyphs (NAGs) for `?` and `??`. */
export const NAGS = { mistake: 2, blunder: 4 } as const;

/** How many plies of the better line are written as a variation. */
export const SHOWN_PLIES = 6;

const AUTHORS_MARK = " The mark is the author's.";
const AUTHORS_VARIATION = " The variation is the author's.";

const TOTALS_COMMENT = /^Review: Red made [^.]+\. Blue made [^.]+\.$/;

/** The comments on a faulted move: first as they are written now, and then as earlier releases wrote them. */
const FAULT_COMMENTS = [
  /^(?:Mistake|Blunder)\. (?=[^.]*\b(?:Red|Blue)\b).*\. It was better to (?:drop a piece on|move from|jump from) [^.]+\.$/,
  /^(?:Mistake|Blunder)\. (?:It [^.]+\. )?@?[a-z]\d\S* was better\.$/,
];

/**
 * Returns `comment` with a sentence added for each of the author's annotations that a later review would otherwise
 * remove as ours.
 *
 * @param record - the record without our own annotations
 */
export function creditAuthor(record: GameRecord, comment: RecordComment): string {
  const mark = findMark(record, comment) ? AUTHORS_MARK : '';
  const variation = findVariation(record, comment) ? AUTHORS_VARIATION : '';
  return comment.text + mark + variation;
}

/** Returns the record without the comments, marks and variations of an earlier review. */
export function withoutEarlierReview(record: GameRecord): GameRecord {
  const faults = record.comments.filter(isFaultComment);
  const ours = new Set<RecordComment | RecordMark | Variation | undefined>(faults);
  for (const comment of faults) {
    if (!comment.text.includes(AUTHORS_MARK)) ours.add(findMark(record, comment));
    if (!comment.text.includes(AUTHORS_VARIATION)) ours.add(findVariation(record, comment));
  }
  const { comments, marks, variations, ...rest } = record;
  return {
    ...rest,
    comments: comments.filter((comment) => !ours.has(comment) && !TOTALS_COMMENT.test(comment.text)),
    ...nonEmptyNotes({
      marks: marks?.filter((mark) => !ours.has(mark)),
      variations: variations?.filter((variation) => !ours.has(variation)),
    }),
  };
}

function isFaultComment({ text }: RecordComment): boolean {
  const explanation = text.replace(AUTHORS_MARK, '').replace(AUTHORS_VARIATION, '');
  return FAULT_COMMENTS.some((pattern) => pattern.test(explanation));
}

/** Finds the mark that a review would have written together with `comment`. */
function findMark({ marks = [] }: GameRecord, { ply, text }: RecordComment): RecordMark | undefined {
  const nag = text.startsWith('Blunder') ? NAGS.blunder : NAGS.mistake;
  return marks.find((mark) => mark.ply === ply && mark.nag === nag);
}

/** Finds the variation that a review would have written with `comment`, unless the author has since added to it. */
function findVariation({ variations = [] }: GameRecord, { ply, text }: RecordComment): Variation | undefined {
  return variations.find(
    (variation) =>
      variation.ply === ply - 1 &&
      variation.moves.length <= SHOWN_PLIES &&
      !(variation.comments ?? variation.marks ?? variation.variations) &&
      recommends(text, variation.moves[0]),
  );
}

/** Whether `text` names `move` as the better move, in words or, as earlier releases did, in notation. */
function recommends(text: string, move: Move): boolean {
  const inWords = describeMove(move, controllerTranslator());
  return text.includes(`It was better to ${inWords}`) || text.includes(` ${formatMove(move)} was better.`);
}
