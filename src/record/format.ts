// Writes a record as text.

import { formatMove } from '../board/move-text';
import { checkKind } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition } from '../core/game';
import { pickOptions } from '../core/options';
import { type GameRecord, MOVE_SIGNS, type Variation } from './record';
import { tagOf } from './tags';

const LINE_WIDTH = 80;

/**
 * Writes a record as text, ending in a line break. For a file of many, join them with another.
 *
 * @example
 * records.map((record) => formatRecord(hourglass, record)).join('\n');
 */
export function formatRecord<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
): string {
  checkDefinition(definition);
  checkKind(record, 'record');
  const rules = Object.entries(pickOptions(definition.ruleOptions, record.start)).map(([key, value]) => {
    return [tagOf(key), value === true ? 'on' : value === false ? 'off' : String(value)];
  });
  const header = [
    ['Game', definition.name],
    ...rules,
    ['Position', definition.formatPosition(record.start)],
    ['Result', record.result],
    ...Object.entries(record.tags),
  ].map(([name, value]) => `[${name} "${escape(value, '"')}"]\n`);
  return `${header.join('')}\n${wrap([...wordsOf(record.start, { ...record, ply: 0 }), record.result]).join('\n')}\n`;
}

/** The number that stands before the move at `ply`: `3.` for Red's and `3...` for Blue's. */
export function moveNumber(start: AnyGame, ply: number): string {
  const halves = ply + (start.turn === 'blue' ? 1 : 0);
  return `${Math.floor(halves / 2) + 1}${halves % 2 ? '...' : '.'}`;
}

/** A line of play with its notes. A variation follows the move that it replaces. */
function wordsOf(start: AnyGame, line: Variation): string[] {
  const [comments, marks, variations] = [byPly(line.comments), byPly(line.marks), byPly(line.variations)];
  const end = line.ply + line.moves.length;
  const words: string[] = [];
  let needsNumber = true;
  for (let ply = line.ply; ply <= end; ply++) {
    const nags = marks(ply).map(({ nag }) => nag);
    if (ply > line.ply) {
      const number = moveNumber(start, ply - 1);
      const sign = MOVE_SIGNS[nags[0] - 1] ?? '';
      if (sign) nags.shift();
      words.push(
        `${needsNumber || !number.endsWith('...') ? `${number} ` : ''}${formatMove(line.moves[ply - 1 - line.ply])}${sign}`,
      );
      needsNumber = false;
    }
    for (const nag of nags) words.push(`$${nag}`);
    for (const { text } of comments(ply)) words.push(`{${escape(text, '}')}}`);
    // One that goes on from the end replaces no move. Its number says so.
    for (const variation of [...variations(ply - 1), ...(ply === end ? variations(end) : [])]) {
      const inner = wordsOf(start, variation);
      inner.forEach((word, index) =>
        words.push(`${index === 0 ? '(' : ''}${word}${index === inner.length - 1 ? ')' : ''}`),
      );
      needsNumber = true;
    }
  }
  return words;
}

function byPly<T extends { readonly ply: number }>(notes: readonly T[] = []): (ply: number) => T[] {
  const lists: T[][] = [];
  for (const note of notes) (lists[note.ply] ??= []).push(note);
  return (ply) => lists[ply] ?? [];
}

function wrap(words: readonly string[]): string[] {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + word.length < LINE_WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** A backslash keeps a name or a comment from closing early or running on to another line. */
function escape(text: string, closer: '"' | '}'): string {
  return text
    .replaceAll('\\', '\\\\')
    .replaceAll(closer, `\\${closer}`)
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
}

/** Text with a backslash that we would not have written, such as a Windows path, is taken as typed. */
export function unescape(text: string): string {
  const escapes = /\\([\\"{}nr])/g;
  if (text.replace(escapes, '').includes('\\')) return text.replaceAll('\\"', '"');
  return text.replace(escapes, (_, sign: string) => (sign === 'n' ? '\n' : sign === 'r' ? '\r' : sign));
}
