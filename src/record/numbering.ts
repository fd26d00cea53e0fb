// Move numbers as evidence of which move is which.

import { quote } from '../core/errors';
import type { AnyGame } from '../core/game';
import type { Warn } from './doubts';
import { moveNumber } from './format';
import type { Token } from './tokens';

/** How many half-moves the text's own numbering puts before the first move: 0 for `1.`, and 1 for `1...`. */
export type Numbering = number;

interface MoveNumber {
  readonly turn: number;
  /** Written with an ellipsis, as for the second move of a turn. */
  readonly isReply: boolean;
}

function readNumber({ text }: Token): MoveNumber {
  return { turn: parseInt(text), isReply: /\.\s*\.|…/.test(text) };
}

/** A reply is often numbered without its ellipsis. */
function fits({ turn, isReply }: MoveNumber, halves: number): boolean {
  return (Number.isNaN(turn) || turn === Math.floor(halves / 2) + 1) && (!isReply || halves % 2 === 1);
}

/** Warns of the first number that does not fit the moves before it. A game from a position may start at any. */
export function checkNumbering(
  start: AnyGame,
  mainLine: readonly Token[],
  hasPosition: boolean,
  warn: Warn,
): Numbering {
  const numbers: { readonly token: Token; readonly ply: number }[] = [];
  let plies = 0;
  for (const token of mainLine) {
    if (token.type === 'move') plies++;
    if (token.type === 'number') numbers.push({ token, ply: plies });
  }
  const usual = start.turn === 'blue' ? 1 : 0;
  const [first] = numbers;
  const turnsBefore =
    hasPosition && first ? (readNumber(first.token).turn || 1) - 1 - Math.floor((first.ply + usual) / 2) : 0;
  // When Blue starts, some number the turns from Blue's move.
  const numberings = [2 * turnsBefore + usual, 2 * turnsBefore];
  const misfits = numberings.map((numbering) =>
    numbers.find(({ token, ply }) => !fits(readNumber(token), numbering + ply)),
  );
  const [misfit] = misfits;
  if (!misfit || !misfits[1]) return numberings[misfit ? 1 : 0];
  const expected = moveNumber(start, 2 * turnsBefore + misfit.ply);
  warn(
    misfit.token,
    `The number ${quote(misfit.token.text)} stands where ${expected} is due, so moves may be missing, doubled or inside a comment.`,
  );
  return numberings[0];
}

/**
 * The plies from which a variation may go on, the likelier first, in a line that runs from `first` to `ply` so far.
 * It replaces the last move, unless it opens with the number of another.
 */
export function startsOfVariation(
  numbering: Numbering,
  opening: Token | undefined,
  first: number,
  ply: number,
): number[] {
  const usual = Math.max(first, ply - 1);
  if (opening?.type !== 'number') return [usual];
  const number = readNumber(opening);
  const named = 2 * (number.turn - 1) + Number(number.isReply) - numbering;
  if (!(named >= first && named <= ply) || named === usual) return [usual];
  return fits(number, numbering + usual) ? [usual, named] : [named];
}
