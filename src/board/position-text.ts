import { fail, quote, type RefusalDetails } from '../core/errors';
import { type BySide, otherSide, type Side, sideName } from '../core/sides';
import { LOWER_B, LOWER_R, SPACE, ZERO } from './ascii';
import type { BitGame, Board } from './board';
import { MAX_TEXT } from './move-text';

/** What the position text of either game says. */
interface PositionFields {
  readonly redBits: number;
  readonly blueBits: number;
  readonly onBoard: BySide<number>;
  readonly turn: Side;
  /** The numbers after the side to move, three at most. */
  readonly counters: readonly number[];
}

export function badPosition(reason: string, cause: RefusalDetails['cause'] = ['form']): never {
  return fail('bad-position', `Bad position: ${reason}.`, { cause });
}

/** How one game's positions are written. */
export interface PositionForm {
  /** Matches text that is exactly as we write it. */
  readonly exact: RegExp;
  /** What the numbers after the side to move are called. The last may be left out. */
  readonly counters: readonly string[];
  /** Throws if no board has that many rows. */
  boardWith(rows: number): Board<string>;
}

/** Brings text, however it was typed, into the exact form, or says what is wrong with it. */
export function tidyPosition(form: PositionForm, typed: unknown): string {
  if (typeof typed !== 'string') return badPosition(`it must be text, not ${quote(typed)}`);
  if (typed.length > MAX_TEXT) badPosition(`it is longer than ${MAX_TEXT} characters`);
  // Most text is written by a program, and needs no tidying.
  if (form.exact.test(typed)) return typed;

  const words = typed.toLowerCase().trim().split(/\s+/);
  // Spaces may stray between pieces too, so the side to move is the last letter that stands alone.
  const sideAt = Math.max(words.lastIndexOf('r'), words.lastIndexOf('b'));
  if (sideAt < 1) badPosition('the rows must be followed by the side to move, r or b');
  const cells = words
    .slice(0, sideAt)
    .join('')
    .replace(/[1-9]/g, (run) => '.'.repeat(Number(run)));
  const stranger = /[^rb./]/u.exec(cells);
  if (stranger) {
    badPosition(`${quote(stranger[0])} is not a piece: use r, b or a dot`, [
      'sign',
      { sign: quote(stranger[0]) },
    ]);
  }
  const rows = cells.split('/');
  form.boardWith(rows.length).rows.forEach(({ length: due }, index) => {
    const [rank, count] = [rows.length - index, rows[index].length];
    if (count !== due) {
      badPosition(`rank ${rank} has ${count} points, not ${due}`, ['width', { rank, count, due }]);
    }
  });

  const numbers = words.slice(sideAt + 1);
  if (numbers.length > form.counters.length) {
    badPosition(`${quote(numbers[numbers.length - 1])} is a field too many`);
  }
  if (numbers.length === form.counters.length - 1) numbers.push('0');
  form.counters.forEach((name, index) => {
    const word = numbers[index] ?? '';
    if (!/^\d+$/.test(word)) badPosition(`${name} must be a whole number from 0, not ${quote(word)}`);
  });
  return [cells, words[sideAt], ...numbers].join(' ');
}

/** Reads text that is in the exact form for `board`. */
export function readPosition(board: Board<string>, text: string): PositionFields {
  let redBits = 0;
  let blueBits = 0;
  let red = 0;
  let blue = 0;
  let at = 0;
  for (const row of board.rows) {
    for (const { bits } of row) {
      const code = text.charCodeAt(at++);
      // Counted as 0 or 1, since a branch on each piece would be mispredicted half the time.
      const isRed = +(code === LOWER_R);
      const isBlue = +(code === LOWER_B);
      redBits += bits * isRed;
      blueBits += bits * isBlue;
      red += isRed;
      blue += isBlue;
    }
    at++;
  }
  const turn = text.charCodeAt(at) === LOWER_R ? 'red' : 'blue';
  const counters = [0, 0, 0];
  for (let index = -1; ++at < text.length;) {
    const code = text.charCodeAt(at);
    if (code === SPACE) index++;
    else counters[index] = 10 * counters[index] + code - ZERO;
  }
  return { redBits, blueBits, onBoard: { red, blue }, turn, counters };
}

/** Refuses piece counts that no game could reach. */
export function checkPieceCounts(counts: BySide<number>, most: number, turn: Side): void {
  const larger = counts.red > most ? 'red' : 'blue';
  const mover = otherSide(turn);
  if (counts[larger] > most) {
    badPosition(`${sideName(larger)} has ${counts[larger]} pieces, more than ${most}`, [
      'pieces',
      { side: larger, most },
    ]);
  }
  if (!counts[mover]) {
    badPosition(`${sideName(mover)} has just moved, yet has no pieces`, ['noPieces', { side: mover }]);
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

/** The same position with the board turned and the colours swapped, so that each starter faces the same task. */
export function swapSides(position: string): string {
  const [rows, ...rest] = position.replace(/[rb]/g, (sign) => (sign === 'r' ? 'b' : 'r')).split(' ');
  return [[...rows].reverse().join(''), ...rest].join(' ');
}
