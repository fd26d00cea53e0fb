// A file of openings: a position on each line, or records.

import { MAX_BOOK, positionOf } from '../../arena/openings';
import { atPlace, fail, unwrap } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { pickOptions } from '../../core/options';
import { ENGINES, type GameKind } from '../../games/index';
import { createDraftReader } from '../../record/drafts';
import { readDraft } from '../../record/parse';
import type { GameRecord } from '../../record/record';
import type { Args } from '../command';
import { readSmallFile } from '../files/read';
import { gameOfDraft } from '../files/records';
import { warn } from '../output';
import { gameOfPosition, readSetup, type Setup } from '../setup';

const MAX_LENGTH = 100_000_000;

/** Remarks, comments and tags, any of which may quote a position. */
const ASIDES = /[#;].*|\{[^}]*\}?|\[[^\]]*\]?/g;

/** Rows of pieces between slashes. No other line of a record starts so. */
const POSITION_LINE = /^[ \t"']*[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\/ ?[.rb\d]{1,6} ?\//im;

interface Book {
  /** That of the flags, with the game and the rules that they leave open taken from the first opening. */
  readonly setup: Setup;
  readonly book: readonly string[];
}

/** An opening, still to be read under some rules. */
interface Entry {
  readonly line: number;
  readonly game: GameKind;
  read(definition: GameDefinition): string | GameRecord;
}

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
        book.push(positionOf(definition, definition.createGame(setup.rules), opening));
        if (book.length > MAX_BOOK) fail('too-large', `A book holds ${MAX_BOOK} openings at most.`);
      });
    });
  }
  return { setup: setup ?? fail('bad-option', `${path} has no openings in it.`), book };
}

/** A line may be in quotes, as a spreadsheet saves it, and may end in a remark after `#` or `;`. */
function* positionsIn(text: string): Generator<Entry> {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const position = line.split(/[#;,]/, 1)[0].replace(/["']/g, '').trim();
    if (position) yield { line: index + 1, game: gameOfPosition(position), read: () => position };
  }
}

function* linesOfPlayIn(text: string, path: string): Generator<Entry> {
  for (const draft of createDraftReader()(text, true)) {
    yield {
      line: draft.line,
      game: gameOfDraft(draft),
      read(definition) {
        const { record, warnings = [] } = unwrap(readDraft(definition, draft));
        for (const { line, message } of warnings) warn(`Warning: ${path}, line ${line}: ${message}`);
        return record;
      },
    };
  }
}
