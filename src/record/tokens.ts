// Cuts record text into tokens, as PGN and PDN have them and as people type them. It takes the text in pieces, so a
// file need never be held whole.
//
// The sticky patterns are for `matchAt`. Each repeat is bounded or cannot backtrack, so matching takes linear time.

import { quote } from '../core/errors';
import { unescape } from './format';
import { MOVE_SIGNS, type RecordResult } from './record';

/** Commas between moves count as spaces, and so do the marks with which old programs pad or end a file. */
// eslint-disable-next-line no-control-regex
export const SPACE = /[\s,\0\x1a\u200b]*/y;
const REST_OF_LINE = /[^\r\n]*/y;

const TAG_OPENING = /\[\s{0,80}([^\s"“”„«'‘[\]]{1,160})\s{0,80}(["“”„«'‘])/y;
const TAG_CLOSING = /"\s{0,80}\]/y;
const LAST_TAG_CLOSING = /"\][ \t]{0,80}(?![^\r\n])/y;
const TYPOGRAPHIC_TAG_CLOSING = /["“”»'’]\s{0,80}\]/y;

const RESULT = /(?:\*|(?:1\/2|0[.,]5|[012½]) {0,9}[-‐-―−:] {0,9}(?:1\/2|0[.,]5|[012½])(?!\d))\.?/y;
const NUMBER = /\d{1,9}(?:[ \t]{0,9}[.…]){1,4}|[.…]{1,4}|\d{1,9}(?=\s)/y;
const MARK = /\$\d{1,9}|[!?‼⁇⁈⁉]{1,9}|\([!?]{1,9}\)|\+\/?[-−=]|[-−=]\/?\+|[=±∓⩲⩱∞]/y;

/** Spaces may stray inside a move. Whatever else runs on from it is left for the rules to refuse. */
export const MOVE =
  /(?:@[ \t]{0,9})?(?:[a-z]\d[ \t]{0,9}[-‐-―−x×:/][ \t]{0,9}){0,40}[^\s{;%*[()!?‼⁇⁈⁉$,±∓]*/iy;

/** A line such as `-----` or `* * *`. */
const DIVIDER = /^(?:[-‐-―−─=_*#~] ?){3}[-‐-―−─=_*#~\s]*$/;

/** How a line of moves may start, and a title may not: with a move, or with a number and what could be one. */
export const MOVES_OPENING =
  /(?:\d{0,9}[\s.…]{0,20})(?:@|[a-z]\d[ \t]{0,9}[-‐-―−x×:]?[ \t]{0,9}[a-z]\d)|(?:\d{1,3}\s{0,9}\.|[.…])[\s.…]{0,20}(?:[{;(]|[a-z]{1,3}\d)/iy;

/** A variation may also open with a mark, a comment or another variation. */
const NOTED_VARIATION = /\(\s{0,9}[${(]/y;

export const ANY_MOVE = /@[a-z]\d|\b[a-z]\d ?[-‐-―−x×:] ?[a-z]\d/i;
export const ENDS_IN_RESULT = /(?:^|\s)(?:\*|[012]-[012]|1\/2-1\/2|½-½)\s{0,20}$/;

export function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

const RESULTS: Readonly<Record<string, RecordResult>> = {
  '*': '*',
  '1-0': '1-0',
  '0-1': '0-1',
  '½-½': '1/2-1/2',
  // Draughts gives two points for a win.
  '2-0': '1-0',
  '0-2': '0-1',
  '1-1': '1/2-1/2',
  // Both sides forfeited, which a record cannot say.
  '0-0': '*',
};

export function readResult(text: string): RecordResult | null {
  const plain = text
    .replace(/\s|\.$/g, '')
    .replace(/[‐-―−:]/g, '-')
    .replace(/1\/2|0[.,]5/g, '½');
  return Object.hasOwn(RESULTS, plain) ? RESULTS[plain] : null;
}

/** PGN's numbers for the signs that judge a position. */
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

/** The number of what `MARK` matched. */
export function readMark(text: string): number {
  if (text[0] === '$') return Number(text.slice(1));
  const signs = text
    .replace(/[‼⁇⁈⁉]/g, (sign) => MOVE_SIGNS[2 + '‼⁇⁉⁈'.indexOf(sign)])
    .replace(/[()]/g, '')
    .replace('−', '-');
  return POSITION_SIGNS[signs] ?? MOVE_SIGNS.indexOf(signs.slice(0, 2)) + 1;
}

export interface Token extends Omit<Scanned, 'end'> {
  readonly line: number;
  /** How many characters of the whole text come before it. */
  readonly offset: number;
  /** Whether a blank line parts it from the token before. */
  readonly isApart: boolean;
}

/** Gives the tokens that a piece completes. The last piece gives all that are left. */
type Tokenizer = (piece: string, isLast: boolean) => Generator<Token>;

export function createTokenizer(): Tokenizer {
  let text = '';
  let passed = 0;
  let line = 1;
  /** Line ends since the last token. The start counts as a blank line. */
  let breaks = 2;
  let previous: Scanned['type'] = 'divider';
  let mayBeOurs = false;

  return function* (piece, isLast) {
    text += piece;
    if (!isLast && text.length < 4 * MAX_TOKEN) return;
    // Any token that starts before this point ends within the text at hand.
    const limit = isLast ? text.length : text.length - 2 * MAX_TOKEN;
    let at = 0;
    while (at < limit) {
      const start = Math.min(limit, at + matchAt(SPACE, text, at).length);
      const spaceBreaks = countLineEnds(text, at, start);
      line += spaceBreaks;
      breaks += spaceBreaks;
      at = start;
      if (at === limit) break;
      const allowsTitle =
        breaks > 1 || previous === 'result' || previous === 'title' || previous === 'divider';
      const {
        type,
        text: written,
        name,
        end,
      } = scan(text, at, { startsLine: breaks > 0, allowsTitle, mayBeOurs });
      if (type === 'result' || name?.toLowerCase() === 'position') mayBeOurs = type === 'tag';
      if (type !== 'escape') {
        yield { type, text: written, name, line, offset: passed + at, isApart: breaks > 1 };
        previous = type;
        breaks = 0;
      } else breaks--;
      line += countLineEnds(text, at, end);
      at = end;
    }
    passed += at;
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

interface Scanned {
  /**
   * A `remark` is a comment that runs to the end of its line, and a `title` is text between records. A
   * `broken-tag` or a `broken-comment` holds its complaint as `text`.
   */
  readonly type:
    | 'tag'
    | 'comment'
    | 'remark'
    | 'title'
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
  /** Where it ends in the text. */
  readonly end: number;
  /** A tag's name. */
  readonly name?: string;
}

/** More characters than any token has: the longest comment, with an escape for each of its characters. */
const MAX_TOKEN = 250_000;

/** What a token may be, given what came before it. */
interface Place {
  readonly startsLine: boolean;
  /** At the start of the text, or after a result or a blank line. */
  readonly allowsTitle: boolean;
  /** Whether the record has a `Position` tag, as all that we write do. */
  readonly mayBeOurs: boolean;
}

function scan(text: string, at: number, { startsLine, allowsTitle, mayBeOurs }: Place): Scanned {
  const first = text[at];
  if (first === '[') return scanTag(text, at);
  if (first === '{') return scanComment(text, at, mayBeOurs);
  const token = (type: Scanned['type'], written: string, kept = written): Scanned => ({
    type,
    text: kept,
    end: at + written.length,
  });
  const isRemark = first === ';' || first === '%';
  const line = isRemark || startsLine ? matchAt(REST_OF_LINE, text, at) : '';
  if (first === '%' && startsLine) return token('escape', line);
  if (isRemark) return token('remark', line, line.slice(1).trim());
  if (DIVIDER.test(line)) return token('divider', line);

  const result = matchAt(RESULT, text, at);
  if (result && readResult(result)) {
    // The result of a variation does not end the game.
    return token(matchAt(/\s{0,80}\)/y, text, at + result.length) ? 'comment' : 'result', result);
  }
  if (
    allowsTitle &&
    first !== '$' &&
    first !== ')' &&
    !matchAt(NOTED_VARIATION, text, at) &&
    !matchAt(MOVES_OPENING, text, first === '(' ? at + 1 : at)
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

function scanTag(text: string, at: number): Scanned {
  const rest = (): string => matchAt(REST_OF_LINE, text, at);
  TAG_OPENING.lastIndex = at;
  const opening = TAG_OPENING.exec(text);
  const from = at + (opening?.[0].length ?? 0);
  // Between plain quotes, typographic ones are part of the value.
  const closer = opening?.[2] === '"' ? TAG_CLOSING : TYPOGRAPHIC_TAG_CLOSING;
  for (let end = from; opening && end < text.length && !isLineEnd(text[end]); end++) {
    if (end - at > MAX_TOKEN) return { type: 'too-long', text: 'tag', end: at + rest().length };
    const closing = matchAt(closer, text, end);
    if (closing) {
      return {
        type: 'tag',
        name: opening[1],
        text: unescape(text.slice(from, end)),
        end: end + closing.length,
      };
    }
    // A path such as C:\games\ may end in a backslash, right before the quote that ends the line's last tag.
    if (text[end] === '\\' && !isLineEnd(text[end + 1]) && !matchAt(LAST_TAG_CLOSING, text, end + 1)) end++;
  }
  return {
    type: 'broken-tag',
    text: `Cannot read the tag ${quote(rest())}. Tags look like [Event "Club night"].`,
    end: at + rest().length,
  };
}

/** We write `\}` for a brace inside a comment. PGN has no escapes, so in other programs' text it ends the comment. */
function scanComment(text: string, at: number, mayBeOurs: boolean): Scanned {
  const limit = Math.min(text.length, at + MAX_TOKEN);
  let end = at + 1;
  /** Where the record would end if the comment was left open: at a line that ends in a result, or before a tag. */
  let recordEnd = 0;
  /** The first `\}` since the last `{`. It ends the comment if no plain `}` does. */
  let escapedBrace = 0;
  for (; end < limit && text[end] !== '}'; end++) {
    if (text[end] === '{') {
      // A comment that was left open must not swallow the records after it, up to the end of one of their comments.
      if (recordEnd || (escapedBrace && !mayBeOurs)) break;
      escapedBrace = 0;
    }
    if (!recordEnd && isLineEnd(text[end])) {
      const isLast =
        ENDS_IN_RESULT.test(text.slice(Math.max(at, end - 20), end)) || matchAt(TAG_LINE, text, end + 1);
      if (isLast) recordEnd = end;
    }
    if (text[end] === '\\' && !isLineEnd(text[end + 1]) && text[++end] === '}') escapedBrace ||= end;
  }
  if (text[end] !== '}' && !escapedBrace) {
    return recordEnd || end >= text.length
      ? { type: 'broken-comment', text: 'A comment has no closing brace.', end: recordEnd || text.length }
      : { type: 'too-long', text: 'comment', end };
  }
  if (text[end] !== '}') end = escapedBrace;
  // Where its lines break, and how they are indented, is a matter of how the file was saved.
  const lines = text.slice(at + 1, end).split(/[\r\n]+/);
  const joined = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  return { type: 'comment', text: unescape(joined).trim(), end: end + 1 };
}

const TAG_LINE = /[ \t]{0,80}\[[^\s"]{1,80}\s{0,9}"[^\r\n]{0,400}"\]/y;

function isLineEnd(sign: string): boolean {
  return sign === '\n' || sign === '\r';
}
