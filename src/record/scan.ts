// Reads one token of record text.

import { quote } from '../core/errors';
import { unescape } from './escapes';
import {
  DIVIDER,
  ENDS_IN_RESULT,
  MARK,
  matchAt,
  MOVE,
  MOVES_OPENING,
  NUMBER,
  readResult,
  REST_OF_LINE,
  RESULT,
  TAG_CLOSING,
  TAG_OPENING,
  TYPOGRAPHIC_TAG_CLOSING,
} from './patterns';

export interface Scanned {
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
export const MAX_TOKEN = 250_000;

/** What a token may be, given what came before it. */
export interface Place {
  readonly startsLine: boolean;
  /** At the start of the text, or after a result or a blank line. */
  readonly allowsTitle: boolean;
}

export function scan(text: string, at: number, { startsLine, allowsTitle }: Place): Scanned {
  const first = text[at];
  if (first === '[') return scanTag(text, at);
  if (first === '{') return scanComment(text, at);
  const token = (type: Scanned['type'], written: string, kept = written): Scanned => ({
    type,
    text: kept,
    end: at + written.length,
  });
  const line = first === ';' || startsLine ? matchAt(REST_OF_LINE, text, at) : '';
  if (first === ';') return token('remark', line, line.slice(1).trim());
  if (first === '%' && startsLine) return token('escape', line);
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
    if (text[end] === '\\' && !isLineEnd(text[end + 1])) end++;
  }
  return {
    type: 'broken-tag',
    text: `Cannot read the tag ${quote(rest())}. Tags look like [Event "Club night"].`,
    end: at + rest().length,
  };
}

function scanComment(text: string, at: number): Scanned {
  const limit = Math.min(text.length, at + MAX_TOKEN);
  let end = at + 1;
  /** Where the record would end if the comment was left open: at a line that ends in a result, or before a tag. */
  let recordEnd = 0;
  // A comment that was left open must not swallow the records after it, up to the end of one of their comments.
  for (; end < limit && text[end] !== '}' && !(recordEnd && text[end] === '{'); end++) {
    if (!recordEnd && isLineEnd(text[end])) {
      const isLast =
        ENDS_IN_RESULT.test(text.slice(Math.max(at, end - 20), end)) || matchAt(TAG_LINE, text, end + 1);
      if (isLast) recordEnd = end;
    }
    if (text[end] === '\\' && !isLineEnd(text[end + 1])) end++;
  }
  if (text[end] !== '}') {
    return recordEnd || end >= text.length
      ? { type: 'broken-comment', text: 'A comment has no closing brace.', end: recordEnd || text.length }
      : { type: 'too-long', text: 'comment', end };
  }
  // Where its lines break, and how they are indented, is a matter of how the file was saved.
  const lines = text.slice(at + 1, end).split(/[\r\n]+/);
  const joined = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  return { type: 'comment', text: unescape(joined).trim(), end: end + 1 };
}

const TAG_LINE = /[ \t]{0,80}\[[^\s"]{1,80} {0,9}"[^\r\n]{0,400}"\]/y;

export function isLineEnd(sign: string): boolean {
  return sign === '\n' || sign === '\r';
}
