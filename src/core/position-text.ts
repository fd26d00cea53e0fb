import type { Board } from './board';
import { fail, quote } from './errors';
import { MAX_TEXT } from './move-text';
import { otherSide, sideName, type AnyGame, type BySide, type Side } from './types';

/** What the position text of either game says. */
export interface PositionFields {
  readonly redBits: number;
  readonly blueBits: number;
  readonly onBoard: BySide<number>;
  readonly turn: Side;
  /** The numbers after the side to move. */
  readonly counters: readonly number[];
}

export function badPosition(cause: string): never {
  return fail('bad-position', `Bad position: ${cause}.`);
}

/** Checks that this is text of a sane size, and counts its rows. */
export function countRows(text: unknown): number {
  if (typeof text !== 'string') return badPosition(`it must be text, not ${quote(text)}`);
  if (text.length > MAX_TEXT) badPosition(`it is longer than ${MAX_TEXT} characters`);
  let rows = 1;
  for (let at = text.indexOf('/'); at >= 0; at = text.indexOf('/', at + 1)) rows++;
  return rows;
}

/** Reads text that has as many rows as `board`. `counterNames` are its numbers; the last may be left out. */
export function readPosition(
  board: Board<string>,
  text: string,
  counterNames: readonly string[],
): PositionFields {
  const onBoard = { red: 0, blue: 0 };
  let redBits = 0;
  let blueBits = 0;
  let at = 0;
  for (let index = 0; index < board.rows.length; index++, at++) {
    const row = board.rows[index];
    const isLast = index === board.rows.length - 1;
    let width = 0;
    for (; at < text.length && text[at] !== '/'; at++) {
      const sign = text[at];
      if (sign === '.') width++;
      else if (sign === 'r' || sign === 'R') {
        redBits |= row[width++]?.bits;
        onBoard.red++;
      } else if (sign === 'b' || sign === 'B') {
        blueBits |= row[width++]?.bits;
        onBoard.blue++;
      } else if (sign >= '1' && sign <= '9') width += Number(sign);
      else if (sign !== ' ' && sign.trim()) badPosition(`${quote(sign)} is not a piece: use r, b or a dot`);
      // Spaces may stray anywhere, so the last row ends where it is full or where only the other fields remain.
      else if (isLast && width > 0 && (width >= row.length || /^\s*[rb](\s+\d+)*\s*$/i.test(text.slice(at))))
        break;
    }
    if (width !== row.length) {
      badPosition(`rank ${board.rows.length - index} has ${width} points, not ${row.length}`);
    }
  }

  const words = splitWords(text, at);
  const side = words[0]?.toLowerCase();
  if (side !== 'r' && side !== 'b') badPosition('the rows must be followed by the side to move, r or b');
  if (words.length > counterNames.length + 1) badPosition(`${quote(words.at(-1))} is one field too many`);
  const counters = counterNames.map((name, index) => {
    const word = words[index + 1] ?? (index === counterNames.length - 1 ? '0' : '');
    return /^\d+$/.test(word)
      ? +word
      : badPosition(`${name} must be a whole number from 0, not ${quote(word)}`);
  });
  return { redBits, blueBits, onBoard, turn: side === 'r' ? 'red' : 'blue', counters };
}

function splitWords(text: string, from: number): string[] {
  return text.slice(from).trim().split(/\s+/);
}

/** Refuses piece counts that no game could reach. */
export function checkPieceCounts(counts: BySide<number>, most: number, turn: Side): void {
  const larger = counts.red > counts.blue ? 'red' : 'blue';
  if (counts[larger] > most)
    badPosition(`${sideName(larger)} has ${counts[larger]} pieces, more than ${most}`);
  if (!counts[otherSide(turn)]) badPosition(`${sideName(otherSide(turn))} has just moved, yet has no pieces`);
}

export function writePosition(board: Board<string>, game: AnyGame, counters: readonly number[]): string {
  let text = '';
  for (const row of board.rows) {
    if (text) text += '/';
    for (const { bits } of row) text += bits & game.redBits ? 'r' : bits & game.blueBits ? 'b' : '.';
  }
  return `${text} ${game.turn[0]} ${counters.join(' ')}`;
}
