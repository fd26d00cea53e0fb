// Signs that a text means another game than the one that is read.

import { ANY_MOVE, ENDS_IN_RESULT, matchAt, MOVES_OPENING, readResult } from './patterns';
import type { Token } from './tokens';

/** Where record text was read one way, and could mean another. */
export interface RecordWarning {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

export type Warn = (token: { readonly line: number }, message: string) => void;

/** Whether a comment or a title looks as if moves of the game have ended up in it. */
export function swallowsMoves({ type, text }: Token): boolean {
  if (type === 'remark' && (matchAt(MOVES_OPENING, text, 0) || readResult(text))) return true;
  if (type === 'title') return ANY_MOVE.test(text);
  const runsIntoAnother = ANY_MOVE.test(text.slice(0, text.lastIndexOf('{') + 1));
  return (
    runsIntoAnother || /\[Game "/i.test(text) || (ANY_MOVE.test(text) && ENDS_IN_RESULT.test(text.slice(-30)))
  );
}

/** The one of `names` that a tag's name nearly spells. */
export function nearlyNamed(names: readonly string[], tag: string): string | undefined {
  const typed = tag.toLowerCase().replace(/[_-]/g, '');
  return names.find((name) => isWithin(name.length < 8 ? 1 : 2, typed, name.toLowerCase()));
}

/** Whether so many letters added, dropped or changed make one word of the other. */
function isWithin(edits: number, a: string, b: string): boolean {
  if (!a || !b) return a.length + b.length <= edits;
  if (a[0] === b[0]) return isWithin(edits, a.slice(1), b.slice(1));
  const pairs = [
    [a.slice(1), b],
    [a, b.slice(1)],
    [a.slice(1), b.slice(1)],
  ];
  return edits > 0 && pairs.some(([x, y]) => isWithin(edits - 1, x, y));
}
