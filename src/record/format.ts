import { formatMove } from '../board/move-text';
import { checkDefinition, type GameDefinition } from '../core/definition';
import { checkKind } from '../core/errors';
import type { AnyGame } from '../core/game';
import { pickOptions } from '../core/options';
import { escape } from './escapes';
import type { GameRecord } from './record';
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
  return `${header.join('')}\n${wrap(movesAndComments(record)).join('\n')}\n`;
}

/** The number that stands before the move at `ply`: `3.` for Red's and `3...` for Blue's. */
export function moveNumber(start: AnyGame, ply: number): string {
  const halves = ply + (start.turn === 'blue' ? 1 : 0);
  return `${Math.floor(halves / 2) + 1}${halves % 2 ? '...' : '.'}`;
}

function movesAndComments({ start, moves, comments, result }: GameRecord): string[] {
  const words: string[] = [];
  for (let ply = 0, next = 0; ply <= moves.length; ply++) {
    for (; comments[next]?.ply === ply; next++) words.push(`{${escape(comments[next].text, '}')}}`);
    if (ply === moves.length) break;
    const number = moveNumber(start, ply);
    words.push(`${ply === 0 || !number.endsWith('...') ? `${number} ` : ''}${formatMove(moves[ply])}`);
  }
  return [...words, result];
}

function wrap(words: readonly string[]): string[] {
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    if (lines[lines.length - 1].length + word.length < LINE_WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
