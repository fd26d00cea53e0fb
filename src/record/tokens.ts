// Cuts record text into tokens. It takes the text in pieces, so a file need never be held whole.

import { matchAt, SPACE } from './patterns';
import { MAX_TOKEN, scan, type Scanned } from './scan';

export interface Token extends Omit<Scanned, 'end'> {
  readonly line: number;
  /** How many characters of the whole text come before it. */
  readonly offset: number;
  /** Whether a blank line parts it from the token before. */
  readonly isApart: boolean;
}

/** Gives the tokens that a piece completes. The last piece gives all that are left. */
export type Tokenizer = (piece: string, isLast: boolean) => Generator<Token>;

export function createTokenizer(): Tokenizer {
  let text = '';
  let passed = 0;
  let line = 1;
  /** Line ends since the last token. The start counts as a blank line. */
  let breaks = 2;
  let previous: Scanned['type'] = 'divider';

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
      const { type, text: written, name, end } = scan(text, at, { startsLine: breaks > 0, allowsTitle });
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
