// Writes a review into a record as comments, marks and variations, and takes an earlier review out again.
//
// Each generated comment ends in a PGN command, such as `[%review mark=4 line=8d02be sum=3fa9c1]`. It records the mark
// and the variation that were added with the comment, and `sum` is a checksum of everything before it. Whatever has no
// such command, or no longer matches it, belongs to the author.

import { createHash } from 'node:crypto';
import { formatMove } from '../board/move-text';
import { type GameDefinition, moveKey } from '../core/game';
import type { MoveReview } from '../core/search';
import { type Side, sideAt, sideName, SIDES } from '../core/sides';
import { createTranslator } from '../core/wording';
import {
  addComment,
  type GameRecord,
  withNote,
  MOVE_SIGNS,
  nonEmptyNotes,
  playLine,
  type RecordComment,
  type RecordMark,
  type Variation,
} from '../record/record';
import { explainFault } from '../review/explain';
import { REPLAY_ENGLISH } from '../review/wording';

/** A record with the review of each of its moves. */
export interface ReviewedGame {
  readonly record: GameRecord;
  readonly reviews: readonly MoveReview[];
}

/** PGN's numeric annotation glyphs (NAGs) for `?` and `??`. */
const NAGS = { mistake: 2, blunder: 4 } as const;

/** How many plies of the suggested line are written as a variation. */
const SHOWN_PLIES = 6;

const COMMAND = /\[%review(?: mark=(?<mark>\d))?(?: line=(?<line>\w+))? sum=(?<sum>\w+)\]$/;

/**
 * Returns the record with each mistake marked and explained. The unedited annotations of an earlier review are replaced.
 *
 * @throws `too-large` if the record has no room for the comments
 */
export function annotate(definition: GameDefinition, game: ReviewedGame): GameRecord {
  const { record, reviews } = game;
  const say = createTranslator(REPLAY_ENGLISH);
  const { games } = playLine(definition, record.start, record.moves);
  let annotated = withoutEarlierReview(record);
  for (const review of reviews) {
    const { ply, best, line, verdict } = review;
    if (verdict !== 'mistake' && verdict !== 'blunder') continue;
    const { marks = [], variations = [] } = annotated;
    let fields = '';
    if (!marks.some((mark) => mark.ply === ply + 1 && mark.nag <= MOVE_SIGNS.length)) {
      annotated = { ...annotated, marks: withNote(marks, { ply: ply + 1, nag: NAGS[verdict] }) };
      fields += ` mark=${NAGS[verdict]}`;
    }
    if (!variations.some((other) => other.ply === ply && moveKey(other.moves[0]) === moveKey(best))) {
      const variation = { ply, moves: line.slice(0, SHOWN_PLIES) };
      annotated = { ...annotated, variations: withNote(variations, variation) };
      fields += ` line=${variationChecksum(variation)}`;
    }
    annotated = addMarkedComment(
      annotated,
      ply + 1,
      explainFault(definition, games[ply], review, say),
      fields,
    );
  }
  return addMarkedComment(annotated, record.moves.length, `Review: ${totalsOf(game)}`);
}

/** Says how many blunders and mistakes each side made. */
export function totalsOf({ record, reviews }: ReviewedGame): string {
  const countOf = (side: Side, kind: string): string => {
    const { length } = reviews.filter(
      ({ ply, verdict }) => verdict === kind && sideAt(record.start.turn, ply) === side,
    );
    return `${length} ${kind}${length === 1 ? '' : 's'}`;
  };
  return SIDES.map(
    (side) => `${sideName(side)} made ${countOf(side, 'blunder')} and ${countOf(side, 'mistake')}.`,
  ).join(' ');
}

function addMarkedComment(record: GameRecord, ply: number, text: string, fields = ''): GameRecord {
  const covered = `${text} [%review${fields}`;
  return addComment(record, `${covered} sum=${checksum([ply, covered])}]`, { ply });
}

function withoutEarlierReview({ comments, marks, variations, ...record }: GameRecord): GameRecord {
  const generated = new Set<RecordComment | RecordMark | Variation | undefined>();
  for (const comment of comments) {
    const { ply, text } = comment;
    const { mark, line, sum } = COMMAND.exec(text)?.groups ?? {};
    if (!sum || sum !== checksum([ply, text.slice(0, text.lastIndexOf(' sum='))])) continue;
    generated.add(comment);
    generated.add(marks?.find((other) => other.ply === ply && other.nag === Number(mark)));
    generated.add(variations?.find((other) => other.ply === ply - 1 && variationChecksum(other) === line));
  }
  const authors = <T extends RecordComment | RecordMark | Variation>(notes: readonly T[] = []): T[] =>
    notes.filter((note) => !generated.has(note));
  return {
    ...record,
    comments: authors(comments),
    ...nonEmptyNotes({ marks: authors(marks), variations: authors(variations) }),
  };
}

function variationChecksum({ moves, comments, marks, variations }: Variation): string {
  return checksum([moves.map(formatMove), comments, marks, variations]);
}

function checksum(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 6);
}
