// The tokenizer for record text. It accepts the syntax of PGN and PDN (the standard game formats of chess and draughts)
// and common hand-typed variants. It reads the text in chunks, so a file never has to fit in memory.
//
// The sticky (`y`) patterns are used with `matchAt`. Every quantifier is bounded or cannot backtrack, so matching takes
// linear time.

import { quote } from '../core/errors';
import { unescape } from './format';
import { MOVE_SIGNS } from './record';
import { DRAW_AS_HALF, LAST_WORD, readResult, RESULT } from './results';

/** Whitespace. Commas count as whitespace, and so do NUL and Ctrl-Z, with which old programs pad or end a file. */
// eslint-disable-next-line no-control-regex
export const SPACE = /[\s,\0\x1a\u200b]*/y;
const REST_OF_LINE = /[^\r\n]*/y;

const TAG_OPENING = /\[\s{0,80}([^\s"“”„«'‘[\]]{1,160})\s{0,80}(["“”„«'‘])/y;
const TAG_CLOSING = /"\s{0,80}\]/y;
/** A `"]` at the end of a line. */
const LAST_TAG_CLOSING = /"\][ \t]{0,80}(?![^\r\n])/y;
const TYPOGRAPHIC_TAG_CLOSING = /["“”»'’]\s{0,80}\]/y;

/** A move number: `3.`, `3...`, a bare `3`, or dots alone. */
const NUMBER = /\d{1,9}(?:[ \t]{0,9}[.…]){1,4}|[.…]{1,4}|\d{1,9}(?=\s)/y;
/**
 * A move number in the style of a list: `3)`, `3.)`, `(3)`, `3:` or `3 -`. A move must follow, since titles are numbered
 * in the same ways.
 */
const LIST_NUMBER =
  /(?:\(?\d{1,9}[.…]{0,3} ?\)|\d{1,9} ?[-‐-―−:])(?:[ \t]{0,9}[.…]){0,4}(?=\s{0,20}(?:\{[^{}]{0,200}\}\s{0,20})?(?:@|[a-z]\d))/iy;
/** An annotation mark: a numeric glyph such as `$14`, or a symbol such as `!?` or `+-`. */
const MARK = /\$\d{1,9}|[!?‼⁇⁈⁉]{1,9}|\([!?]{1,9}\)|\+\/?[-−=]|[-−=]\/?\+|[=±∓⩲⩱∞]/y;

/** The ellipsis in a move number such as `3...`, which marks the second move of a turn. */
export const ELLIPSIS = /\.\s*\.|…/;

/** A move, which may contain stray spaces. Trailing junk is included in the match, so that the rules refuse it. */
export const MOVE =
  /(?:@[ \t]{0,9})?(?:[a-z]\d[ \t]{0,9}[-‐-―−x×:/][ \t]{0,9}){0,40}[^\s{;%*[()!?‼⁇⁈⁉$,±∓]*/iy;

/** A line such as `-----` or `* * *`. */
const DIVIDER = /^(?:[-‐-―−─=_*#~] ?){3}[-‐-―−─=_*#~\s]*$/;

/** Tells a line of moves from a title. It matches a move, or a move number followed by something like a move. */
export const START_OF_MOVES =
  /(?:\d{0,9}[\s.…]{0,20})(?:@|[a-z]\d[ \t]{0,9}[-‐-―−x×:]?[ \t]{0,9}[a-z]\d)|(?:\d{1,3}\s{0,9}\.|[.…])[\s.…]{0,20}(?:[{;(]|[a-z]{1,3}\d)/iy;

/** The start of a variation that opens with a mark, a comment or another variation. */
const ANNOTATED_VARIATION = /\(\s{0,9}[${(]/y;

/**
 * The start of prose inside parentheses: a percentage, or a word with any figures or punctuation before it. A word starts
 * with a letter that no digit follows, which tells it from a move.
 */
const START_OF_PROSE =
  /[-+~<>\d.,]{0,9}\d\s?%|[^a-z\xc0-\u1fff\u3040-\ud7ff;%$(){\r\n]{0,20}[a-z\xc0-\u1fff\u3040-\ud7ff](?!\d)/iy;
const PROSE = /[^(){\r\n]*/y;

/** Finds something that looks like a move anywhere in a text. */
export const ANY_MOVE = /@[a-z]\d|\b[a-z]\d ?[-‐-―−x×:] ?[a-z]\d/i;
/** Matches text that ends in a result token, such as `1-0` or `*`. */
export const ENDS_IN_RESULT = /(?:^|\s)(?:\*|[012]-[012]|1\/2-1\/2|½-½)\s{0,20}$/;

/** Returns what a sticky pattern matches at index `at`, or `''` if it does not match there. */
export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** The NAG (PGN's numeric annotation glyph) of each symbol that evaluates a position. */
const POSITION_SIGNS: Readonly<Record<string, number>> = {
  '=': 10,
  '∞': 13,
  '+=': 14,
  '+/=': 14,
  '⩲': 14,
  '=+': 15,
  '=/+': 15,
  '⩱': 15,
  '+/-': 16,
  '±': 16,
  '-/+': 17,
  '∓': 17,
  '+-': 18,
  '-+': 19,
};

const LIGATURES: Readonly<Record<string, string>> = { '‼': '!!', '⁇': '??', '⁉': '!?', '⁈': '?!' };

/** Returns the NAG of a text that `MARK` matched. */
export function readMark(text: string): number {
  if (text[0] === '$') return Number(text.slice(1));
  const signs = text
    .replace(/[‼⁇⁈⁉]/g, (sign) => LIGATURES[sign])
    .replace(/[()]/g, '')
    .replace('−', '-');
  return POSITION_SIGNS[signs] ?? MOVE_SIGNS.indexOf(signs.slice(0, 2)) + 1;
}

/** A token and its location in the text. */
export interface Token extends Omit<Scanned, 'end'> {
  readonly line: number;
  /** How many characters of the whole text come before it. */
  readonly offset: number;
  /** Whether a blank line or a divider separates this token from the previous one. */
  readonly followsBlankLine: boolean;
}

/** Whether the token is stored as a comment: a `{comment}`, a rest-of-line remark or a title. */
export function isComment({ type }: Token): boolean {
  return type === 'comment' || type === 'remark' || type === 'title';
}

/** Takes the next chunk of text and yields the tokens that it completes. The last chunk yields all that remain. */
type Tokenizer = (chunk: string, isLast: boolean) => Generator<Token>;

export function createTokenizer(): Tokenizer {
  /** The buffered text that has not been tokenized yet. */
  let text = '';
  /** The number of characters that came before the buffer. */
  let consumed = 0;
  let line = 1;
  /** Line breaks since the last token. The start of the text counts as a blank line. */
  let breaks = 2;
  /** Whether the last token was a result or a title, apart from any comments after it. */
  let isBetweenRecords = false;
  let record = NO_RECORD;

  return function* (chunk, isLast) {
    text += chunk;
    if (!isLast && text.length < 4 * MAX_TOKEN) return;
    // A token that starts before `limit` is sure to end inside the buffer. The rest waits for the next chunk.
    const limit = isLast ? text.length : text.length - 2 * MAX_TOKEN;
    let at = 0;
    while (at < limit) {
      const start = Math.min(limit, at + matchAt(SPACE, text, at).length);
      const spaceBreaks = countLineEnds(text, at, start);
      line += spaceBreaks;
      breaks += spaceBreaks;
      at = start;
      if (at === limit) break;
      const allowsTitle = breaks > 1 || isBetweenRecords;
      const scanned = scan(text, at, { startsLine: breaks > 0, allowsTitle, record });
      const { type, text: written, name, end } = scanned;
      record = recordAfter(record, scanned, text[at]);
      if (type === 'escape') {
        // Skip the line together with its line break, so that it does not count as a blank line.
        breaks--;
      } else if (type === 'divider') {
        // With its line break, a divider counts as a blank line.
        breaks = 1;
      } else {
        yield { type, text: written, name, line, offset: consumed + at, followsBlankLine: breaks > 1 };
        if (type !== 'comment' && type !== 'remark') isBetweenRecords = type === 'result' || type === 'title';
        breaks = 0;
      }
      line += countLineEnds(text, at, end);
      at = end;
    }
    consumed += at;
    text = text.slice(at);
  };
}

function countLineEnds(text: string, from: number, to: number): number {
  let count = 0;
  for (let at = from; at < to; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) count++;
  }
  return count;
}

/** A token as `scan` returns it, before its line and offset are added. */
interface Scanned {
  /**
   * The less obvious types are:
   * - `remark`: a comment that starts with `;` or `%` and runs to the end of its line.
   * - `title`: free text between records.
   * - `prose`: words inside parentheses, which make the parentheses a comment instead of a variation.
   * - `divider`: a line such as `-----`.
   * - `escape`: a line that starts with `%`, which PGN tells readers to ignore.
   * - `broken-tag` and `broken-comment`: a syntax error, with the error message in `text`.
   * - `too-long`: an oversized token, with `'tag'` or `'comment'` in `text`.
   */
  readonly type:
    | 'tag'
    | 'comment'
    | 'remark'
    | 'title'
    | 'prose'
    | 'number'
    | 'move'
    | 'mark'
    | '('
    | ')'
    | 'result'
    | 'divider'
    | 'escape'
    | 'broken-tag'
    | 'broken-comment'
    | 'too-long';
  readonly text: string;
  /** The index just past the token's last character. */
  readonly end: number;
  /** A tag's name. */
  readonly name?: string;
}

/** An upper bound on a token's length. It exceeds the longest comment with every character escaped. */
const MAX_TOKEN = 250_000;

/** What the tokenizer has seen of the current record. */
interface RecordSoFar {
  readonly section: 'none' | 'tags' | 'moves';
  /** Whether the record has a `Position` tag. Without one, it was not written by `formatRecord`, which uses escapes. */
  readonly hasPositionTag: boolean;
  /** The number of open parentheses. */
  readonly depth: number;
  /** The `depth` at which prose began, or 0 outside prose. */
  readonly proseDepth: number;
  /** The parentheses that the record's move numbers have, if any. */
  readonly numberStyle?: '1)' | '(1)';
}

const NO_RECORD: RecordSoFar = { section: 'none', hasPositionTag: false, depth: 0, proseDepth: 0 };

/** Returns what is known of the record after one more token, whose first character in the text is `first`. */
function recordAfter(record: RecordSoFar, { type, text, name }: Scanned, first: string): RecordSoFar {
  const { section, depth, proseDepth } = record;
  switch (type) {
    case 'result':
    case 'broken-comment':
      return NO_RECORD;
    case 'tag':
    case 'broken-tag': {
      const hasPositionTag =
        name?.toLowerCase() === 'position' || (section === 'tags' && record.hasPositionTag);
      return { ...NO_RECORD, section: 'tags', hasPositionTag };
    }
    case 'number':
      return text.includes(')') ? { ...record, numberStyle: first === '(' ? '(1)' : '1)' } : record;
    case 'move':
      return section === 'moves' ? record : { ...record, section: 'moves' };
    case 'prose':
      return { ...record, proseDepth: proseDepth || depth };
    case '(':
      return { ...record, depth: depth + 1 };
    case ')':
      return { ...record, depth: Math.max(0, depth - 1), proseDepth: depth > proseDepth ? proseDepth : 0 };
    default:
      return record;
  }
}

/** What came before a token, which affects how the token is read. */
interface ScanContext {
  readonly startsLine: boolean;
  /** True at the start of the text, and after a result, a blank line, a title or a divider. */
  readonly allowsTitle: boolean;
  readonly record: RecordSoFar;
}

/** Reads the token that starts at index `at`. */
function scan(text: string, at: number, context: ScanContext): Scanned {
  const { startsLine, allowsTitle, record } = context;
  const first = text[at];
  if (first === '[') return scanTag(text, at, record.section === 'tags' && record.hasPositionTag);
  if (first === '{') return scanComment(text, at, record.hasPositionTag);
  const token = (type: Scanned['type'], written: string, kept = written): Scanned => ({
    type,
    text: kept,
    end: at + written.length,
  });
  const isRemark = first === ';' || first === '%';
  const line = isRemark || startsLine ? matchAt(REST_OF_LINE, text, at) : '';
  if (first === '%' && startsLine) return token('escape', line);
  const prose = matchProse(text, at, record);
  if (prose) return token('prose', prose, prose.trim());
  if (isRemark) return token('remark', line, line.slice(1).trim());
  if (DIVIDER.test(line)) return token('divider', line);

  const result = matchAt(RESULT, text, at);
  if (result && readResult(result)) {
    // The result of a variation does not end the game.
    return token(matchAt(/\s{0,80}\)/y, text, at + result.length) ? 'comment' : 'result', result);
  }
  const draw = matchShortDraw(text, at, context);
  if (draw) return token(record.depth > 0 ? 'comment' : 'result', draw);
  const listNumber = matchListNumber(text, at, record);
  if (listNumber) return token('number', listNumber, listNumber.replace('(', ''));
  if (
    allowsTitle &&
    first !== '$' &&
    first !== ')' &&
    !matchAt(ANNOTATED_VARIATION, text, at) &&
    !matchAt(START_OF_MOVES, text, first === '(' ? at + 1 : at)
  ) {
    const title = line || matchAt(/[^\r\n[]*/y, text, at);
    return token('title', title, title.trim());
  }
  const mark = matchAt(MARK, text, at);
  if (mark) return token('mark', mark);
  if (first === '(' || first === ')') return token(first, first);
  const number = matchAt(NUMBER, text, at);
  return number ? token('number', number) : token('move', matchAt(MOVE, text, at) || first);
}

/** Matches prose up to the next parenthesis, brace or line end. Within prose, `;` and `%` are ordinary characters. */
function matchProse(text: string, at: number, { depth, proseDepth }: RecordSoFar): string {
  if (depth === 0 || (proseDepth === 0 && !matchAt(START_OF_PROSE, text, at))) return '';
  const prose = matchAt(PROSE, text, at);
  if (/[(){]/.test(text.charAt(at + prose.length))) return prose;
  // A result at the end of the line still ends the record, so that a missing `)` does not swallow the next record.
  return prose.replace(ENDS_IN_RESULT, '');
}

/** Matches a draw written as `1/2` or as a word. A title can start in the same ways, such as `1/2 final`. */
function matchShortDraw(text: string, at: number, { allowsTitle, record }: ScanContext): string {
  if (record.section === 'none') return '';
  const draw =
    matchAt(DRAW_AS_HALF, text, at) || (record.section === 'moves' && matchAt(LAST_WORD, text, at));
  if (!draw || !readResult(draw)) return '';
  const end = at + draw.length;
  if (allowsTitle && matchAt(REST_OF_LINE, text, end).trim()) return '';
  // If a full result follows, that is the one that ends the record.
  return matchAt(RESULT, text, end + matchAt(/\s{0,80}/y, text, end).length) ? '' : draw;
}

/** Matches a move number in the style of a list, unless its parentheses could belong to a variation or a comment. */
function matchListNumber(text: string, at: number, record: RecordSoFar): string {
  const { section, hasPositionTag, depth, numberStyle } = record;
  const number = matchAt(LIST_NUMBER, text, at);
  if (number[0] !== '(') return number.includes(')') && depth > 0 && numberStyle !== '1)' ? '' : number;
  // `(12)` is usually a comment, such as the time taken. It is a move number only if the first move is numbered so.
  const numbersFirstMove = section !== 'moves' && (hasPositionTag || parseInt(number.slice(1)) === 1);
  return (numberStyle ? numberStyle === '(1)' : numbersFirstMove) ? number : '';
}

function scanTag(text: string, at: number, hasPositionTag: boolean): Scanned {
  const rest = (): string => matchAt(REST_OF_LINE, text, at);
  TAG_OPENING.lastIndex = at;
  const opening = TAG_OPENING.exec(text);
  const from = at + (opening?.[0].length ?? 0);
  // If the value opens with a straight quote, any curly quotes are part of the value.
  const closer = opening?.[2] === '"' ? TAG_CLOSING : TYPOGRAPHIC_TAG_CLOSING;
  for (let end = from; opening && end < text.length && !isLineEnd(text[end]); end++) {
    if (end - at > MAX_TOKEN) return { type: 'too-long', text: 'tag', end: at + rest().length };
    const closing = matchAt(closer, text, end);
    if (closing) {
      return {
        type: 'tag',
        name: opening[1],
        text: unescape(text.slice(from, end), hasPositionTag),
        end: end + closing.length,
      };
    }
    // A backslash escapes the next character, except before the `"]` that ends the line. That exception allows a
    // Windows path such as C:\games\ as the value.
    if (text[end] === '\\' && !isLineEnd(text[end + 1]) && !matchAt(LAST_TAG_CLOSING, text, end + 1)) end++;
  }
  return {
    type: 'broken-tag',
    text: `Cannot read the tag ${quote(rest())}. Tags look like [Event "Club night"].`,
    end: at + rest().length,
  };
}

/**
 * Reads a `{comment}`. `formatRecord` escapes a brace inside a comment as `\}`. PGN has no escapes, though, so in text
 * from other programs `\}` can be the end of the comment.
 */
function scanComment(text: string, at: number, hasPositionTag: boolean): Scanned {
  const limit = Math.min(text.length, at + MAX_TOKEN);
  let end = at + 1;
  /** Where the record ends if the comment is never closed: at a line that ends in a result, or before a tag. */
  let recordEnd = 0;
  /** The index of the first `\}` since the last `{`. It ends the comment if no unescaped `}` does. */
  let escapedBrace = 0;
  for (; end < limit && text[end] !== '}'; end++) {
    if (text[end] === '{') {
      // This `{` probably opens another comment. Stop, so that an unclosed comment does not swallow later records.
      if (recordEnd || (escapedBrace && !hasPositionTag)) break;
      escapedBrace = 0;
    }
    if (!recordEnd && isLineEnd(text[end])) {
      const isLast =
        ENDS_IN_RESULT.test(text.slice(Math.max(at, end - 20), end)) || matchAt(TAG_LINE, text, end + 1);
      if (isLast) recordEnd = end;
    }
    if (text[end] === '\\' && !isLineEnd(text[end + 1])) {
      end++;
      if (text[end] === '}') escapedBrace ||= end;
    }
  }
  if (text[end] !== '}' && !escapedBrace) {
    return recordEnd || end >= text.length
      ? { type: 'broken-comment', text: 'A comment has no closing brace.', end: recordEnd || text.length }
      : { type: 'too-long', text: 'comment', end };
  }
  if (text[end] !== '}') end = escapedBrace;
  // Line breaks and indentation depend on how the file was wrapped, so they collapse to single spaces.
  const lines = text.slice(at + 1, end).split(/[\r\n]+/);
  const joined = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  return { type: 'comment', text: unescape(joined, hasPositionTag).trim(), end: end + 1 };
}

const TAG_LINE = /[ \t]{0,80}\[[^\s"]{1,80}\s{0,9}"[^\r\n]{0,400}"\]/y;

function isLineEnd(character: string): boolean {
  return character === '\n' || character === '\r';
}
