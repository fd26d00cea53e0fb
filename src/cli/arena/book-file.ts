// Reads an opening book: a file with either one position per line, or game records.

import { type Book, bookPosition, createBook, MAX_BOOK } from '../../arena/book';
import { atPlace, fail, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { pickOptions } from '../../core/options';
import { type GameKind } from '../../games/index';
import { ENGINES } from '../engines';
import { createRawRecordReader } from '../../record/raw-records';
import { readRawRecord } from '../../record/parse';
import type { GameRecord } from '../../record/record';
import type { Args } from '../command';
import { limitedTextOf, MAX_LINE } from '../files/read';
import { gameOfRawRecord, looksLikeJson, NOT_A_RECORD } from '../files/records';
import { warn } from '../output';
import { gameOfPosition, readSetup, type Setup } from '../setup';

const MAX_LENGTH = 100_000_000;

/** Matches comments and tags. They are ignored when detecting the file's format, because they may quote a position. */
const ASIDES = /[#;].*|\{[^}]*\}?|\[[^\]]*\]?/g;

/** Matches a line that starts with rows of pieces separated by slashes, which no line of a record does. */
const POSITION_LINE = /^[ \t"']*[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\//im;

/** The format is detected from this many characters at the start of the file. */
const HEAD_LENGTH = 1_000_000;

/** An unparsed opening. It is parsed once the rules are known. */
interface RawOpening {
  readonly line: number;
  guessGame(): GameKind;
  read(definition: GameDefinition, shouldWarn?: boolean): string | GameRecord;
}

/**
 * Reads an opening book, which holds either positions or lines of play. Throws if it has no openings, or too many.
 *
 * @returns The book, and the setup from the flags. The first opening supplies the game and any rules that they do not set.
 */
export async function readBookFile(
  path: string,
  args: Args,
): Promise<{ readonly setup: Setup; readonly book: Book }> {
  // The text is read several times, and may come from a pipe. Buffers keep it outside the JavaScript heap.
  const chunks: Buffer[] = [];
  let head = '';
  for await (const piece of limitedTextOf(path, MAX_LENGTH)) {
    chunks.push(Buffer.from(piece));
    if (head.length < HEAD_LENGTH) head += piece;
  }
  const hasPositions = POSITION_LINE.test(head.replace(ASIDES, ''));
  const openings = (): Generator<RawOpening> =>
    hasPositions ? positionsIn(chunks) : linesOfPlayIn(chunks, path, head);

  // Counting is much quicker than parsing, so a book that is too large is refused first.
  const counted = openings();
  for (let count = 1; !counted.next().done; count++) {
    if (count > MAX_BOOK) fail('too-large', `${path}: A book holds ${MAX_BOOK} openings at most.`);
  }
  const [first = fail('bad-option', `${path} has no openings in it.`)] = openings();
  const given = readSetup({ ...args, flags: { game: first.guessGame(), ...args.flags } });
  return atPlace(path, () => {
    const setup = withRulesOf(first, given);
    return { setup, book: createBook(positionsOf(openings(), setup)) };
  });
}

/** Returns the game's definition, with the setup's rules as the defaults of a position or a record. */
function underRules({ game, rules }: Setup): GameDefinition {
  const { definition } = ENGINES[game];
  const defaults = pickOptions(definition.ruleOptions, rules);
  return { ...definition, createGame: (options) => definition.createGame({ ...defaults, ...options }) };
}

function withRulesOf(first: RawOpening, given: Setup): Setup {
  const definition = underRules(given);
  const opening = first.read(definition);
  const start = atPlace(`Line ${first.line}`, () =>
    typeof opening === 'string' ? definition.createGame({ position: opening }) : opening.start,
  );
  return { ...given, rules: { ...pickOptions(definition.ruleOptions, start), ...given.rules } };
}

function* positionsOf(openings: Iterable<RawOpening>, setup: Setup): Generator<string> {
  const { definition } = ENGINES[setup.game];
  const [bound, start] = [underRules(setup), definition.createGame(setup.rules)];
  for (const { line, read } of openings) {
    const opening = read(bound, true);
    yield atPlace(`Line ${line}`, () => bookPosition(definition, start, opening));
  }
}

/** Yields one opening per line. A line may be quoted, as spreadsheets save it, and may end in a `#` or `;` comment. */
function* positionsIn(chunks: readonly Buffer[]): Generator<RawOpening> {
  let line = 0;
  let unfinished = '';
  for (const chunk of [...chunks, '\n']) {
    // A carriage return at the end of a chunk may be half of a line break, so it waits for the next chunk.
    const lines = (unfinished + chunk).split(/\r\n|\r(?!$)|\n/);
    const last = lines.pop() ?? '';
    // Only a comment can be this long, so its middle is not needed.
    unfinished = last.length > MAX_LINE ? last.slice(0, MAX_LINE) + last.slice(-1) : last;
    for (const text of lines) {
      const position = text.split(/[#;,]/, 1)[0].replace(/["']/g, '').trim();
      line++;
      if (position) yield { line, guessGame: () => gameOfPosition(position), read: () => position };
    }
  }
}

function* linesOfPlayIn(chunks: readonly Buffer[], path: string, head: string): Generator<RawOpening> {
  const reader = createRawRecordReader();
  for (const [index, chunk] of chunks.entries()) {
    for (const raw of reader(chunk.toString(), index === chunks.length - 1)) {
      yield {
        line: raw.line,
        guessGame: () => gameOfRawRecord(raw),
        read(definition, shouldWarn) {
          const result = readRawRecord(definition, raw);
          const { record, warnings = [] } = unwrap(!result.ok && looksLikeJson(head) ? NOT_A_RECORD : result);
          if (shouldWarn) {
            for (const { line, message } of warnings) warn(`Warning: ${path}, line ${line}: ${message}`);
          }
          return record;
        },
      };
    }
  }
}
