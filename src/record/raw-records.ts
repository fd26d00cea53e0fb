// Groups tokens into raw records: it finds where each record starts and ends, and enforces the size limits. It knows
// no game's rules. `parse.ts` turns a raw record into a `GameRecord`.

import { quote, type Refusal, refuse } from '../core/errors';
import { MAX_COMMENTS, MAX_MARKS, MAX_NESTING, MAX_PLIES, MAX_VARIATION_MOVES } from './record';
import { readResult } from './results';
import { MAX_TAGS, MAX_TEXT_LENGTH } from './tags';
import { createTokenizer, ELLIPSIS, isComment, type Token } from './tokens';

/** A raw record: the tokens of one record, before its tags are interpreted and its moves are validated. */
export interface RawRecord {
  /** The line on which the record starts. */
  readonly line: number;
  /** The character offset at which the record starts. */
  readonly offset: number;
  /** The tags, keyed by lower-case name. */
  readonly tags: Map<string, Token>;
  /** The moves, move numbers, comments, marks and parentheses, in order. */
  readonly body: Token[];
  /** The previous record's tags. Set only if nothing but a restart of the move numbers separates the two records. */
  readonly previousTags?: Map<string, Token>;
  /** Running totals, for the size limits. `moves` counts the main line only. */
  readonly counts: { moves: number; variationMoves: number; comments: number; marks: number };
  /** The `(` tokens that have not been closed yet. It stops growing one past the nesting limit. */
  readonly openVariations: Token[];
  /** The result that follows the moves, such as `1-0`. */
  result?: Token;
  /** The first error found. Later tokens only serve to find the end of the record, and are not stored. */
  error?: Refusal;
}

/** Reports that some record text was ambiguous or looked like a mistake, and says how it was interpreted. */
export interface RecordWarning {
  /** The line number in the text, counted from 1. */
  readonly line: number;
  /** A description of the problem, in English. */
  readonly message: string;
}

/** Adds a warning about the line that `token` is on. */
export type Warn = (token: { readonly line: number }, message: string) => void;

/**
 * The reader's state.
 *
 * ```text
 * start ──► in-tags ──► in-moves ──► after-result
 *              ▲            │              │
 *              └────────────┴──────────────┘  a token that starts the next record
 * ```
 *
 * A record can skip any of these sections, since its tags, its moves and its result are all optional.
 */
type ReaderState = StartState | RecordState;

interface StartState {
  readonly name: 'start';
  /**
   * Titles and detached comments whose record is not known yet. They join the record of the next token of any other
   * kind, or the last record if the text ends first.
   */
  readonly heldComments?: RawRecord;
}

interface RecordState extends Omit<StartState, 'name'> {
  readonly name: 'in-tags' | 'in-moves' | 'after-result';
  /** The record being read. */
  readonly raw: RawRecord;
  /** The line of that record's latest token. */
  readonly lastLine: number;
}

/** Takes the next chunk of text and yields the records that it completes. The last chunk yields all that remain. */
type RawRecordReader = (chunk: string, isLast: boolean) => Generator<RawRecord>;

/**
 * Creates a streaming reader of raw records.
 *
 * @param maxLength - the most characters in one record. A longer record is refused, which bounds the memory used.
 */
export function createRawRecordReader(maxLength = Infinity): RawRecordReader {
  const tokenize = createTokenizer();
  let state: ReaderState = { name: 'start' };

  return function* (chunk, isLast) {
    for (const token of tokenize(chunk, isLast)) {
      if (token.followsBlankLine) state = keepTouchingNotes(state, maxLength);
      if (shouldHold(state, token)) {
        state = holdComment(state, token, maxLength);
        continue;
      }
      if (state.name === 'start' || startsNextRecord(state, token)) {
        if (state.name !== 'start') yield finishRecord(state.raw);
        state = startRecord(state, token);
      }
      state = continueRecord(state, token, maxLength);
    }
    const last = isLast && recordAtEndOfText(state, maxLength);
    if (last) yield finishRecord(last);
  };
}

/** At a blank line, held notes that directly follow a record are known to belong to it, and not to the next. */
function keepTouchingNotes(state: ReaderState, maxLength: number): ReaderState {
  if (state.name === 'start' || state.heldComments?.body[0]?.followsBlankLine !== false) return state;
  addHeldComments(state, maxLength);
  return { ...state, heldComments: undefined };
}

/** Whether the token is a title or comment that may introduce the next record rather than belong to the current one. */
function shouldHold(state: ReaderState, token: Token): boolean {
  if (token.type === 'title') return state.name === 'start' || token.line > state.lastLine;
  if (!isComment(token)) return false;
  return state.heldComments !== undefined || (state.name === 'after-result' && token.followsBlankLine);
}

function startsNextRecord(state: RecordState, token: Token): boolean {
  const { tags, counts, openVariations } = state.raw;
  const { type, text, name = '', followsBlankLine } = token;
  if (type === 'tag' || type === 'broken-tag') {
    if (state.name !== 'in-tags') return true;
    // A record may consist of tags alone. In that case only a repeated tag shows where the next record starts.
    const key = name.toLowerCase();
    if (!tags.has(key)) return false;
    // `Game` opens a record, unless it merely repeats the tag just before it.
    return (
      followsBlankLine || (key === 'game' && !([...tags.keys()].pop() === key && repeatsTag(tags, token)))
    );
  }
  if (state.name === 'after-result') return !isComment(token);
  // Without a result, a record ends where the move numbers restart at 1.
  if (type !== 'number' || parseInt(text) !== 1 || openVariations.length > 0) return false;
  // After a single move, though, "1..." numbers the reply, and so does "1." unless a blank line precedes it.
  const mayNumberReply = !followsBlankLine || ELLIPSIS.test(text);
  return counts.moves > (mayNumberReply ? 1 : 0);
}

/** Whether the token is a tag that the record already has, with the same value. */
function repeatsTag(tags: RawRecord['tags'], { type, text, name = '' }: Token): boolean {
  const key = name.toLowerCase();
  const valueOf = (written: string): string => (key === 'result' && readResult(written)) || written.trim();
  const earlier = type === 'tag' && tags.get(key);
  return !!earlier && valueOf(earlier.text) === valueOf(text);
}

function holdComment(state: ReaderState, token: Token, maxLength: number): ReaderState {
  const heldComments = state.heldComments ?? emptyRecord(token);
  addToken(heldComments, token, maxLength);
  return { ...state, heldComments };
}

function startRecord(state: ReaderState, token: Token): RecordState {
  const previousTags = state.name === 'in-moves' && token.type === 'number' ? state.raw.tags : undefined;
  const raw = emptyRecord(token, previousTags);
  return { name: 'in-tags', raw, lastLine: token.line, heldComments: state.heldComments };
}

function continueRecord(state: RecordState, token: Token, maxLength: number): RecordState {
  addHeldComments(state, maxLength);
  addToken(state.raw, token, maxLength);
  return { name: sectionAfter(state.name, token), raw: state.raw, lastLine: token.line };
}

function sectionAfter(section: RecordState['name'], { type }: Token): RecordState['name'] {
  // An unclosed comment runs to the end of its record, so it includes the result.
  if (type === 'result' || type === 'broken-comment') return 'after-result';
  return type === 'move' || type === 'number' ? 'in-moves' : section;
}

/** Returns the record still being read when the text ends. A text that has only titles yields a refused record. */
function recordAtEndOfText(state: ReaderState, maxLength: number): RawRecord | undefined {
  if (state.name !== 'start') {
    addHeldComments(state, maxLength);
    return state.raw;
  }
  const held = state.heldComments;
  if (!held) return undefined;
  const message = `Line ${held.line}: There are no tags and no moves, only ${quote(held.body[0]?.text)}.`;
  return { ...held, error: held.error ?? refuse('malformed', message) };
}

function emptyRecord({ line, offset }: Token, previousTags?: RawRecord['tags']): RawRecord {
  const counts = { moves: 0, variationMoves: 0, comments: 0, marks: 0 };
  return { line, offset, tags: new Map(), body: [], previousTags, counts, openVariations: [] };
}

function finishRecord(raw: RawRecord): RawRecord {
  const [unclosed] = raw.openVariations;
  if (unclosed) {
    const remark = raw.body.find(
      ({ type, text, offset }) => type === 'remark' && offset > unclosed.offset && text.includes(')'),
    );
    const cause = remark
      ? ` On line ${remark.line}, ";" or "%" makes the rest of the line a comment, including its ")". Put the comment in {braces}.`
      : '';
    raw.error ??= refuse(
      'bad-record',
      `Line ${unclosed.line}: A variation has no closing parenthesis.${cause}`,
    );
  }
  return raw;
}

function addHeldComments({ raw, heldComments }: RecordState, maxLength: number): void {
  if (!heldComments) return;
  for (const token of heldComments.body) addToken(raw, token, maxLength);
  raw.error ??= heldComments.error;
}

/** Counts the token, checks it against the limits, and stores it unless the record already has an error. */
function addToken(raw: RawRecord, token: Token, maxLength: number): void {
  const { type } = token;
  const { counts, openVariations } = raw;
  if (type === 'result') {
    raw.result = token;
    return;
  }
  if (repeatsTag(raw.tags, token)) return;
  if (type === 'move' && openVariations.length > 0) counts.variationMoves++;
  else if (type === 'move') counts.moves++;
  else if (type === 'mark') counts.marks++;
  else if (isComment(token)) counts.comments++;
  else if (type === '(' && openVariations.length <= MAX_NESTING) openVariations.push(token);

  raw.error ??= findError(raw, token, maxLength);
  if (!raw.error) storeToken(raw, token);
  if (type === ')') openVariations.pop();
}

function storeToken({ tags, body, counts }: RawRecord, token: Token): void {
  if (token.type === 'tag') tags.set(String(token.name).toLowerCase(), token);
  // The rules will refuse the first move past the longest possible game, so later tokens need not be stored.
  else if (counts.moves <= MAX_PLIES + 1) body.push(token);
}

/** The most tokens in a record's body. It leaves room for a number and two parentheses around each variation move. */
const MAX_BODY_TOKENS = 250_000;

/** Returns the syntax error or the exceeded limit that this token causes, if any. */
function findError(raw: RawRecord, token: Token, maxLength: number): Refusal | undefined {
  const { offset, tags, body, counts, openVariations } = raw;
  const { type, text, name = '' } = token;
  const badRecord = (message: string): Refusal => refuse('bad-record', `Line ${token.line}: ${message}`);
  const tooLarge = (message: string): Refusal => refuse('too-large', `Line ${token.line}: ${message}`);
  if (type === 'too-long' || text.length > MAX_TEXT_LENGTH) {
    return tooLarge(`A ${type === 'too-long' ? text : type} is longer than ${MAX_TEXT_LENGTH} characters.`);
  }
  if (type === 'broken-tag' || type === 'broken-comment') return badRecord(text);
  if (type === 'tag' && tags.has(name.toLowerCase())) {
    return badRecord(`The tag ${quote(name)} is given twice, with different values.`);
  }
  if (type === ')' && openVariations.length === 0) {
    return badRecord('A closing parenthesis has no variation to close.');
  }
  if (openVariations.length > MAX_NESTING) {
    return tooLarge(`Variations can be nested ${MAX_NESTING} deep at most.`);
  }
  // This check only bounds the memory. `checkTags` applies the exact limit, which excludes the reserved tags.
  if (tags.size > 2 * MAX_TAGS) return tooLarge(`A record holds ${MAX_TAGS} tags at most.`);
  if (counts.comments > MAX_COMMENTS) return tooLarge(`A record holds ${MAX_COMMENTS} comments at most.`);
  if (counts.marks > MAX_MARKS) return tooLarge(`A record holds ${MAX_MARKS} marks at most.`);
  if (counts.variationMoves > MAX_VARIATION_MOVES || body.length > MAX_BODY_TOKENS) {
    return tooLarge(`A record holds ${MAX_VARIATION_MOVES} moves of variations at most.`);
  }
  if (token.offset - offset > maxLength) {
    return tooLarge(`A record may have ${maxLength} characters at most.`);
  }
  return undefined;
}
