// Position text, which is similar to FEN in chess: the rows, the side to move, and then the game's counters.

import { fail, quote, type RefusalDetails } from '../core/errors';
import { checkOption, STARTER } from '../core/options';
import { type Stored, storedInteger } from '../core/restore';
import { type BySide, otherSide, type Side, sideName } from '../core/sides';
import { LOWER_B, LOWER_R, SPACE, ZERO } from './ascii';
import type { BitGame, Board } from './board';
import { MAX_TEXT } from './move-text';

/** The fields parsed from position text, in either game. */
export interface PositionFields {
  readonly redBits: number;
  readonly blueBits: number;
  /** The number of pieces that each side has on the board. */
  readonly onBoard: BySide<number>;
  readonly turn: Side;
  /** The numbers after the side to move, three at most. */
  readonly counters: readonly number[];
}

/** Throws `bad-position`. `cause` identifies the problem for translation. */
export function badPosition(reason: string, cause: RefusalDetails['cause'] = ['formCause']): never {
  return fail('bad-position', `Bad position: ${reason}.`, { cause });
}

/** Describes one game's position text. */
export interface PositionFormat {
  /** Matches canonical text, exactly as `formatPosition` writes it. */
  readonly canonical: RegExp;
  /** The names of the numbers after the side to move, for error messages. The last number is optional. */
  readonly counters: readonly string[];
  /** Returns the board with this number of rows, or throws `bad-position` if there is none. */
  boardWith(rows: number): Board<string>;
}

/**
 * Converts position text to its canonical form. It accepts upper case, extra spaces, a digit for a run of empty points,
 * and a missing last counter. Anything else throws `bad-position` with the cause.
 */
export function normalisePosition(format: PositionFormat, typed: unknown): string {
  if (typeof typed !== 'string') return badPosition(`it must be a string, not ${quote(typed)}`);
  if (typed.length > MAX_TEXT) badPosition(`it is longer than ${MAX_TEXT} characters`);
  // Most text comes from a program and is already canonical, so it skips normalisation.
  if (format.canonical.test(typed)) return typed;

  const words = typed.toLowerCase().trim().split(/\s+/);
  // The rows may contain spaces too, so take the last lone `r` or `b` as the side to move.
  const sideAt = Math.max(words.lastIndexOf('r'), words.lastIndexOf('b'));
  if (sideAt < 1) badPosition('the rows must be followed by the side to move, r or b');
  const cells = words
    .slice(0, sideAt)
    .join('')
    .replace(/[1-9]/g, (run) => '.'.repeat(Number(run)));
  const invalid = /[^rb./]/u.exec(cells);
  if (invalid) {
    badPosition(`${quote(invalid[0])} is not a piece: use r, b or a dot`, [
      'signCause',
      { sign: quote(invalid[0]) },
    ]);
  }
  const rows = cells.split('/');
  const board = format.boardWith(rows.length);
  board.rows.forEach(({ length: due }, index) => {
    const [rank, count] = [rows.length - index, rows[index].length];
    if (count !== due) {
      badPosition(`rank ${rank} has ${count} ${board.terms.point}s, not ${due}`, [
        'widthCause',
        { rank, count, due },
      ]);
    }
  });

  const numbers = words.slice(sideAt + 1);
  if (numbers.length > format.counters.length) {
    badPosition(`there is an extra field, ${quote(numbers[numbers.length - 1])}, at the end`);
  }
  if (numbers.length === format.counters.length - 1) numbers.push('0');
  format.counters.forEach((name, index) => {
    const word = numbers[index] ?? '';
    if (!/^\d+$/.test(word)) badPosition(`${name} must be a whole number from 0, not ${quote(word)}`);
  });
  return [cells, words[sideAt], ...numbers].join(' ');
}

/** Parses canonical position text for `board`. It does no validation, so call `normalisePosition` first. */
export function readPosition(board: Board<string>, text: string): PositionFields {
  let redBits = 0;
  let blueBits = 0;
  let red = 0;
  let blue = 0;
  let at = 0;
  for (const row of board.rows) {
    for (const { bits } of row) {
      const code = text.charCodeAt(at++);
      // Use arithmetic on 0 or 1, because a branch on each piece would be mispredicted half the time.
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

/**
 * Validates the position in a stored game, and returns the fields that writing it as text and reading it back would
 * give. Bits that are not exactly the mask of a point are dropped or completed, so a game with such bits differs from
 * its fields.
 *
 * @param counterKeys - The names of the game's counters, in the order of its position text.
 */
export function storedFields(
  board: Board<string>,
  stored: Stored,
  counterKeys: readonly string[],
): PositionFields {
  const turn = stored.turn as Side;
  checkOption('turn', turn, STARTER);
  const storedRed = storedInteger('redBits', stored.redBits);
  const storedBlue = storedInteger('blueBits', stored.blueBits);
  const counters = counterKeys.map((key) => storedInteger(key, stored[key]));
  let redBits = 0;
  let blueBits = 0;
  let red = 0;
  let blue = 0;
  for (const { bits } of board.spots) {
    const isRed = +((bits & storedRed) !== 0);
    const isBlue = +((bits & storedBlue) !== 0) * (1 - isRed);
    redBits += bits * isRed;
    blueBits += bits * isBlue;
    red += isRed;
    blue += isBlue;
  }
  return { redBits, blueBits, onBoard: { red, blue }, turn, counters };
}

/** Throws `bad-position` for piece counts that no game could reach. `most` is the starting count per side. */
export function checkPieceCounts(counts: BySide<number>, most: number, turn: Side): void {
  const larger = counts.red > most ? 'red' : 'blue';
  const mover = otherSide(turn);
  if (counts[larger] > most) {
    badPosition(`${sideName(larger)} has ${counts[larger]} pieces, more than ${most}`, [
      'piecesCause',
      { side: larger, most },
    ]);
  }
  if (!counts[mover]) {
    badPosition(`${sideName(mover)} has just moved, yet has no pieces`, ['noPiecesCause', { side: mover }]);
  }
}

/** Returns position text: the rows separated by `/`, then the side to move, then `counters`. */
export function writePosition(board: Board<string>, game: BitGame, counters: readonly number[]): string {
  let text = '';
  for (const row of board.rows) {
    if (text) text += '/';
    for (const { bits } of row) text += pieceLetter(game, bits);
  }
  return `${text} ${game.turn[0]} ${counters.join(' ')}`;
}

function pieceLetter(game: BitGame, bits: number): string {
  if (bits & game.redBits) return 'r';
  return bits & game.blueBits ? 'b' : '.';
}

/** Rotates position text by 180° and swaps the colours, so that the other side faces the same position. */
export function swapSides(position: string): string {
  const [rows, ...rest] = position.replace(/[rb]/g, (letter) => (letter === 'r' ? 'b' : 'r')).split(' ');
  return [[...rows].reverse().join(''), ...rest].join(' ');
}
