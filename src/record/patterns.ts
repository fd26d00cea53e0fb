// What the parts of record text look like, as PGN and PDN have them and as people type them.
// The sticky ones are for `matchAt`. Each repeat is bounded or cannot backtrack, so matching stays linear.

import { MOVE_SIGNS } from './notes';
import type { RecordResult } from './record';

/** Commas between moves count as spaces, and so do the marks with which old programs pad or end a file. */
// eslint-disable-next-line no-control-regex
export const SPACE = /[\s,\0\x1a\u200b]*/y;
export const REST_OF_LINE = /[^\r\n]*/y;

export const TAG_OPENING = /\[[^\S\r\n]{0,80}([^\s"“”„«'‘[\]]{1,160})[^\S\r\n]{0,80}(["“”„«'‘])/y;
export const TAG_CLOSING = /"[^\S\r\n]{0,80}\]/y;
export const TYPOGRAPHIC_TAG_CLOSING = /["“”»'’][^\S\r\n]{0,80}\]/y;

export const RESULT = /(?:\*|(?:1\/2|0[.,]5|[012½]) {0,9}[-‐-―−:] {0,9}(?:1\/2|0[.,]5|[012½])(?!\d))\.?/y;
export const NUMBER = /\d{1,9}(?:[ \t]{0,9}[.…]){1,4}|[.…]{1,4}|\d{1,9}(?=\s)/y;
export const MARK = /\$\d{1,9}|[!?‼⁇⁈⁉]{1,9}|\([!?]{1,9}\)|\+\/?[-−=]|[-−=]\/?\+|[=±∓⩲⩱∞]/y;

/** Spaces may stray inside a move. Whatever else runs on from it is left for the rules to refuse. */
export const MOVE =
  /(?:@[ \t]{0,9})?(?:[a-z]\d[ \t]{0,9}[-‐-―−x×:/][ \t]{0,9}){0,40}[^\s{;*[()!?‼⁇⁈⁉$,±∓]*/iy;

/** A line such as `-----` or `* * *`. */
export const DIVIDER = /^(?:[-‐-―−─=_*#~] ?){3}[-‐-―−─=_*#~\s]*$/;

/** How a line of moves may start, and a title may not: with a move, or with a number and what could be one. */
export const MOVES_OPENING =
  /(?:\d{0,9}[\s.…]{0,20})(?:@|[a-z]\d[ \t]{0,9}[-‐-―−x×:]?[ \t]{0,9}[a-z]\d)|(?:\d{1,3}\s{0,9}\.|[.…])[\s.…]{0,20}(?:[{;(]|[a-z]{1,3}\d)/iy;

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
