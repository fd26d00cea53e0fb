// Cuts record text into tokens, reading each character a bounded number of times.

import { quote } from '../core/errors';
import { unescape } from './escapes';
import type { RecordResult } from './record';

export interface Token {
  /** A `broken-tag` or a `broken-comment` holds its complaint as `text`. */
  readonly type: 'tag' | 'comment' | 'number' | 'move' | 'result' | 'broken-tag' | 'broken-comment';
  readonly text: string;
  readonly line: number;
  /** A tag's name. */
  readonly name?: string;
}

type Scan = [token: Omit<Token, 'line'>, end: number];

const SPACE = /\s*/y;
const REST_OF_LINE = /[^\r\n]*/y;
const LINE_END = /\r\n?|\n/g;
const TAG_OPENING = /\[[^\S\r\n]{0,80}([^\s"[\]]{1,80})[^\S\r\n]{0,80}"/y;
const TAG_CLOSING = /"[^\S\r\n]*\]/y;
const RESULT = /(?:\*|(?:1|0|1\/2|½) {0,9}[-‐-―−] {0,9}(?:1\/2|½|1|0))/y;
const LAST_WORD_IS_RESULT = /\s(?:\*|1-0|0-1|1\/2-1\/2)\s*$/;
const NUMBER = /\d{1,9}(?:[ \t]{0,9}[.…]){1,4}|[.…]{1,4}|\d{1,9}(?=\s)/y;
// Spaces may stray inside a move. Whatever else runs on from it is left for the rules to refuse.
const MOVE = /(?:@[ \t]{0,9})?(?:[a-z]\d[ \t]{0,9}[-‐-―−x×/][ \t]{0,9}){0,40}[^\s{;*[]*/iy;

export function* tokenize(text: string): Generator<Token> {
  let line = 1;
  for (let at = 0, counted = 0; (at += matchAt(SPACE, text, at).length) < text.length;) {
    line += text.slice(counted, at).match(LINE_END)?.length ?? 0;
    counted = at;
    const [token, end] = scan(text, at);
    yield { type: token.type, text: token.text, name: token.name, line };
    at = end;
  }
}

export function readResult(text: string): RecordResult | null {
  const plain = text
    .replace(/\s/g, '')
    .replace(/[‐-―−]/g, '-')
    .replaceAll('½', '1/2');
  return plain === '1-0' || plain === '0-1' || plain === '1/2-1/2' || plain === '*' ? plain : null;
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function scan(text: string, at: number): Scan {
  if (text[at] === '[') return scanTag(text, at);
  if (text[at] === '{') return scanComment(text, at);
  if (text[at] === ';') {
    const rest = matchAt(REST_OF_LINE, text, at);
    return [{ type: 'comment', text: rest.slice(1).trim() }, at + rest.length];
  }
  const result = matchAt(RESULT, text, at);
  if (result && readResult(result)) return [{ type: 'result', text: result }, at + result.length];
  const number = matchAt(NUMBER, text, at);
  const word = number || matchAt(MOVE, text, at);
  return [{ type: number ? 'number' : 'move', text: word }, at + word.length];
}

function scanTag(text: string, at: number): Scan {
  TAG_OPENING.lastIndex = at;
  const opening = TAG_OPENING.exec(text);
  const from = at + (opening?.[0].length ?? 0);
  for (let end = from; opening && end < text.length && !isLineEnd(text[end]); end++) {
    const closing = text[end] === '"' && matchAt(TAG_CLOSING, text, end);
    if (closing) {
      return [{ type: 'tag', name: opening[1], text: unescape(text.slice(from, end)) }, end + closing.length];
    }
    if (text[end] === '\\' && !isLineEnd(text[end + 1])) end++;
  }
  const rest = matchAt(REST_OF_LINE, text, at);
  const complaint = `Cannot read the tag ${quote(rest)}. Tags look like [Event "Club night"].`;
  return [{ type: 'broken-tag', text: complaint }, at + rest.length];
}

function scanComment(text: string, at: number): Scan {
  let end = at + 1;
  /** Where the record would end if the comment was left open: after a line that ends in a result. */
  let recordEnd = 0;
  for (let lineIsBlank = false; end < text.length && text[end] !== '}'; end++) {
    // A comment that was left open must not swallow the records after it.
    if ((lineIsBlank && matchAt(TAG_OPENING, text, end)) || (recordEnd && text[end] === '{')) break;
    if (
      !recordEnd &&
      isLineEnd(text[end]) &&
      LAST_WORD_IS_RESULT.test(text.slice(Math.max(at, end - 20), end))
    ) {
      recordEnd = end;
    }
    lineIsBlank = isLineEnd(text[end]) || (lineIsBlank && !text[end].trim());
    if (text[end] === '\\' && !isLineEnd(text[end + 1])) end++;
  }
  if (text[end] !== '}') {
    return [{ type: 'broken-comment', text: 'A comment has no closing brace.' }, recordEnd || end];
  }
  // Where its lines break, and how they are indented, is a matter of how the file was saved.
  const lines = text.slice(at + 1, end).split(LINE_END);
  const joined = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  return [{ type: 'comment', text: unescape(joined).trim() }, end + 1];
}

function isLineEnd(sign: string): boolean {
  return sign === '\n' || sign === '\r';
}
