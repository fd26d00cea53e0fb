// Parses record text. The text is tokenized (`tokens.ts`) and the tokens are grouped into one "raw record" for each
// game (`raw-records.ts`). Its tags (`header.ts`) and moves (`body.ts`) are then checked against the game's rules.

import { attempt, fail, quote, refuse, type Result } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition } from '../core/game';
import { readBody } from './body';
import { createRawRecordReader, type RawRecord, type RecordWarning, type Warn } from './raw-records';
import { tagWithValue, onLine, readHeader } from './header';
import {
  countComments,
  createRecord,
  declareResult,
  type GameRecord,
  MAX_COMMENTS,
  nonEmptyNotes,
  resultOf,
} from './record';
import { readResult } from './results';
import type { Token } from './tokens';

/**
 * Parses a text that contains any number of records, and yields one result for each. Parsing is lazy, and the returned
 * iterable can be consumed only once.
 *
 * An invalid record yields a refusal whose message names the line and, for an illegal move, the move and the rule that
 * it breaks. The records after it are still parsed.
 *
 * @param definition - the game that the records are for: `hourglass` or `yote`
 * @returns `{ ok: true, record }` or a refusal for each record. A successful result also has `warnings` (20 at most) if
 *   the text was ambiguous or looked like a mistake.
 * @example
 * for (const result of parseRecords(hourglass, text)) {
 *   console.log(result.ok ? result.record.result : result.message);
 * }
 */
export function* parseRecords<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  text: string,
): Iterable<Result<{ readonly record: GameRecord<G, P>; readonly warnings?: readonly RecordWarning[] }>> {
  checkDefinition(definition);
  if (typeof text !== 'string') yield refuse('bad-record', `Records must be text, not ${quote(text)}.`);
  else for (const raw of createRawRecordReader()(text, true)) yield readRawRecord(definition, raw);
}

/** The most warnings for one record. */
const MAX_WARNINGS = 20;

/** Validates a raw record against the game's rules, and builds the `GameRecord`. */
export function readRawRecord<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  raw: RawRecord,
): Result<{ readonly record: GameRecord<G, P>; readonly warnings?: readonly RecordWarning[] }> {
  if (raw.error) return raw.error;
  const warnings: RecordWarning[] = [];
  const warn: Warn = ({ line }, message) => {
    if (warnings.length < MAX_WARNINGS) warnings.push({ line, message });
  };
  const result = attempt(() => {
    const { start, tags } = readHeader(definition, raw, warn);
    const { line: mainLine, end } = readBody(definition, start, raw, warn);
    let record: GameRecord<G, P> = {
      ...createRecord(definition, start),
      tags,
      moves: mainLine.moves,
      ...nonEmptyNotes(mainLine),
      result: resultOf(definition.outcome(end)),
    };
    // `readBody` turns an illegal variation into a comment, so there may be more comments than the raw record counted.
    if (countComments(record) > MAX_COMMENTS) {
      fail('too-large', `Line ${raw.line}: A record holds ${MAX_COMMENTS} comments at most.`);
    }
    for (const token of [tagWithValue(raw, 'result'), raw.result].filter((each) => each !== undefined)) {
      const declared = onLine(token, () => readResult(token.text) ?? badResult(token));
      // A result that a record cannot hold, such as `0-0` for a double forfeit, is read as unfinished.
      if (declared === '*' && !token.text.includes('*')) {
        warn(token, `The result ${quote(token.text)} is dropped.`);
      }
      record = onLine(token, () => declareResult(record, declared));
    }
    return { record };
  });
  const [first] = warnings;
  if (!first) return result;
  if (result.ok) return { ...result, warnings: warnings.sort((a, b) => a.line - b.line) };
  // A warning often explains why a later move is illegal, so the first one is added to the message.
  return refuse(result.code, `${result.message} Also, on line ${first.line}: ${first.message}`);
}

function badResult({ text }: Token): never {
  return fail('bad-record', `The result must be 1-0, 0-1, 1/2-1/2 or *, not ${quote(text)}.`);
}
