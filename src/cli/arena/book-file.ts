// Reads an opening book: a file with either one position per line, or game records.

import { MAX_BOOK, bookPosition } from '../../arena/openings';
import { atPlace, fail, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { pickOptions } from '../../core/options';
import { type GameKind } from '../../games/index';
import { ENGINES } from '../engines';
import { createRawRecordReader } from '../../record/raw-records';
import { readRawRecord } from '../../record/parse';
import type { GameRecord } from '../../record/record';
import type { Args } from '../command';
import { readSmallFile } from '../files/read';
import { gameOfRawRecord, looksLikeJson, NOT_A_RECORD } from '../files/records';
import { warn } from '../output';
import { gameOfPosition, readSetup, type Setup } from '../setup';

const MAX_LENGTH = 100_000_000;

/** Matches comments and tags. They are ignored when detecting the file's format, because they may quote a position. */
const ASIDES = /[#;].*|\{[^}]*\}?|\[[^\]]*\]?/g;

/** Matches a line that starts with rows of pieces separated by slashes, which no line of a record does. */
const POSITION_LINE = /^[ \t"']*[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\//im;

interface Book {
  /** The setup from the flags. The first opening supplies the game and any rules that the flags do not set. */
  readonly setup: Setup;
  readonly book: readonly string[];
}

/** An unparsed opening. It is parsed once the rules are known. */
interface RawOpening {
  readonly line: number;
  readonly game: GameKind;
  read(definition: GameDefinition): string | GameRecord;
}

/** Reads an opening book, which holds either positions or lines of play. Throws if it has no openings. */
export async function readBookFile(path: string, args: Args): Promise<Book> {
  const text = await readSmallFile(path, MAX_LENGTH);
  const book: string[] = [];
  let setup: Setup | undefined;
  const hasPositions = POSITION_LINE.test(text.replace(ASIDES, ''));
  for (const entry of hasPositions ? positionsIn(text) : linesOfPlayIn(text, path)) {
    const given = readSetup({ ...args, flags: { game: setup?.game ?? entry.game, ...args.flags } });
    const { definition } = ENGINES[given.game];
    const underRules = (rules: object): GameDefinition => ({
      ...definition,
      createGame: (options) => definition.createGame({ ...rules, ...options }),
    });
    atPlace(path, () => {
      const bound = underRules(pickOptions(definition.ruleOptions, setup?.rules ?? given.rules));
      const opening = entry.read(bound);
      atPlace(`Line ${entry.line}`, () => {
        const start = typeof opening === 'string' ? bound.createGame({ position: opening }) : opening.start;
        setup ??= { ...given, rules: { ...pickOptions(definition.ruleOptions, start), ...given.rules } };
        book.push(bookPosition(definition, definition.createGame(setup.rules), opening));
        if (book.length > MAX_BOOK) fail('too-large', `A book holds ${MAX_BOOK} openings at most.`);
      });
    });
  }
  return { setup: setup ?? fail('bad-option', `${path} has no openings in it.`), book };
}

/** Yields one opening per line. A line may be quoted, as spreadsheets save it, and may end in a `#` or `;` comment. */
function* positionsIn(text: string): Generator<RawOpening> {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const position = line.split(/[#;,]/, 1)[0].replace(/["']/g, '').trim();
    if (position) yield { line: index + 1, game: gameOfPosition(position), read: () => position };
  }
}

function* linesOfPlayIn(text: string, path: string): Generator<RawOpening> {
  for (const raw of createRawRecordReader()(text, true)) {
    yield {
      line: raw.line,
      game: gameOfRawRecord(raw),
      read(definition) {
        const result = readRawRecord(definition, raw);
        const { record, warnings = [] } = unwrap(!result.ok && looksLikeJson(text) ? NOT_A_RECORD : result);
        for (const { line, message } of warnings) warn(`Warning: ${path}, line ${line}: ${message}`);
        return record;
      },
    };
  }
}
