import { attempt, fail, quote, refuse, type Result } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition } from '../core/game';
import { readBody } from './body';
import { createDraftReader, type Draft, type RecordWarning, type Warn } from './drafts';
import { givenTag, onLine, readHeader } from './header';
import {
  countComments,
  createRecord,
  declareResult,
  type GameRecord,
  MAX_COMMENTS,
  presentNotes,
  resultOf,
} from './record';
import { readResult, type Token } from './tokens';

/**
 * Reads the records in a text, one at a time and once only. A bad one is refused with its line, its move and the rule
 * that it breaks, and those after it are still read. Where the text could mean another game, the result has `warnings`.
 *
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
  else for (const draft of createDraftReader()(text, true)) yield readDraft(definition, draft);
}

/** The most warnings for one record. */
const MAX_WARNINGS = 20;

export function readDraft<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  draft: Draft,
): Result<{ readonly record: GameRecord<G, P>; readonly warnings?: readonly RecordWarning[] }> {
  if (draft.fault) return draft.fault;
  const warnings: RecordWarning[] = [];
  const warn: Warn = ({ line }, message) =>
    void (warnings.length < MAX_WARNINGS && warnings.push({ line, message }));
  const result = attempt(() => {
    const { start, tags } = readHeader(definition, draft, warn);
    const { line, end } = readBody(definition, start, draft, warn);
    let record: GameRecord<G, P> = {
      ...createRecord(definition, start, tags),
      moves: line.moves,
      ...presentNotes(line),
      result: resultOf(definition.outcome(end)),
    };
    // A variation that is kept as a comment adds to those that were counted.
    if (countComments(record) > MAX_COMMENTS) {
      fail('too-large', `Line ${draft.line}: A record holds ${MAX_COMMENTS} comments at most.`);
    }
    for (const token of [givenTag(draft, 'result'), draft.result].filter((each) => each !== undefined)) {
      const declared = onLine(token, () => readResult(token.text) ?? badResult(token));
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
  // What was doubtful is often why a move is illegal.
  return refuse(result.code, `${result.message} Also, on line ${first.line}: ${first.message}`);
}

function badResult({ text }: Token): never {
  return fail('bad-record', `The result must be 1-0, 0-1, 1/2-1/2 or *, not ${quote(text)}.`);
}
