import { DOT, LOWER_B, LOWER_CASE, LOWER_R, NINE, ONE, SLASH, SPACE, ZERO } from './ascii';
import type { Board } from './board';
import { fail, quote } from './errors';
import { MAX_TEXT } from './move-text';
import { otherSide, sideName, type BitGame, type BySide, type Side } from './types';

/** What the position text of either game says. */
export interface PositionFields {
  readonly redBits: number;
  readonly blueBits: number;
  readonly onBoard: BySide<number>;
  readonly turn: Side;
  /** The numbers after the side to move. */
  readonly counters: readonly number[];
}

const FIELDS = /^\s*[rb](\s+\d+)*\s*$/i;

export function badPosition(cause: string): never {
  return fail('bad-position', `Bad position: ${cause}.`);
}

/** Checks that this is text of a sane size, and counts its rows. */
export function countRows(text: unknown): number {
  if (typeof text !== 'string') return badPosition(`it must be text, not ${quote(text)}`);
  if (text.length > MAX_TEXT) badPosition(`it is longer than ${MAX_TEXT} characters`);
  let rows = 1;
  for (let at = 0; at < text.length; at++) rows += +(text.charCodeAt(at) === SLASH);
  return rows;
}

/** Reads text that has as many rows as `board`. `counterNames` are its numbers; the last may be left out. */
export function readPosition(
  board: Board<string>,
  text: string,
  counterNames: readonly string[],
): PositionFields {
  const { rows } = board;
  let redBits = 0;
  let blueBits = 0;
  let red = 0;
  let blue = 0;
  let at = 0;
  for (let index = 0; index < rows.length; index++, at++) {
    const row = rows[index];
    let width = 0;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      // Counted as 0 or 1, since a branch on each piece would be mispredicted half the time.
      const isRed = +((code | LOWER_CASE) === LOWER_R);
      const isBlue = +((code | LOWER_CASE) === LOWER_B);
      if (isRed + isBlue + +(code === DOT)) {
        const bits = width < row.length ? row[width].bits : 0;
        redBits += bits * isRed;
        blueBits += bits * isBlue;
        red += isRed;
        blue += isBlue;
        width++;
      } else if (code === SLASH) break;
      else if (code >= ONE && code <= NINE) width += code - ZERO;
      else if (!endsWord(text, at)) badPosition(`${quote(text[at])} is not a piece: use r, b or a dot`);
      // Spaces may stray anywhere, so the last row ends where it is full or where only the other fields remain.
      else if (index === rows.length - 1 && (width >= row.length || (width && FIELDS.test(text.slice(at))))) {
        break;
      }
    }
    if (width !== row.length) {
      badPosition(`rank ${rows.length - index} has ${width} points, not ${row.length}`);
    }
  }

  at = skipSpaces(text, at);
  const side = at < text.length && endsWord(text, at + 1) ? text.charCodeAt(at) | LOWER_CASE : 0;
  if (side !== LOWER_R && side !== LOWER_B) {
    badPosition('the rows must be followed by the side to move, r or b');
  }
  const counters = readCounters(text, at + 1, counterNames);
  return { redBits, blueBits, onBoard: { red, blue }, turn: side === LOWER_R ? 'red' : 'blue', counters };
}

function readCounters(text: string, from: number, names: readonly string[]): number[] {
  const counters = new Array<number>(names.length);
  let at = from;
  for (let index = 0; index < names.length; index++) {
    const start = skipSpaces(text, at);
    let isNumber = start < text.length || index === names.length - 1;
    let value = 0;
    for (at = start; !endsWord(text, at); at++) {
      const code = text.charCodeAt(at);
      isNumber &&= code >= ZERO && code <= NINE;
      value = 10 * value + code - ZERO;
    }
    if (!isNumber) {
      badPosition(`${names[index]} must be a whole number from 0, not ${quote(text.slice(start, at))}`);
    }
    counters[index] = value;
  }
  if (skipSpaces(text, at) < text.length) badPosition(`${quote(text.slice(at).trim())} is a field too many`);
  return counters;
}

/** Whether `at` is a space of any kind, or past the end. */
function endsWord(text: string, at: number): boolean {
  if (at >= text.length) return true;
  const code = text.charCodeAt(at);
  return code === SPACE || ((code < SPACE || code > 127) && !text[at].trim());
}

function skipSpaces(text: string, from: number): number {
  let at = from;
  while (at < text.length && endsWord(text, at)) at++;
  return at;
}

/** Refuses piece counts that no game could reach. */
export function checkPieceCounts(counts: BySide<number>, most: number, turn: Side): void {
  const { red, blue } = counts;
  if (red > most || blue > most) {
    badPosition(
      `${sideName(red > most ? 'red' : 'blue')} has ${red > most ? red : blue} pieces, more than ${most}`,
    );
  }
  if (!(turn === 'red' ? blue : red)) {
    badPosition(`${sideName(otherSide(turn))} has just moved, yet has no pieces`);
  }
}

export function writePosition(board: Board<string>, game: BitGame, counters: readonly number[]): string {
  let text = '';
  for (const row of board.rows) {
    if (text) text += '/';
    for (const { bits } of row) text += bits & game.redBits ? 'r' : bits & game.blueBits ? 'b' : '.';
  }
  return `${text} ${game.turn[0]} ${counters.join(' ')}`;
}
