// Streams the records in a file, which may mix both games.

import { refuse } from '../../core/errors';
import type { GameDefinition } from '../../core/game';
import { GAME_KINDS, type GameKind } from '../../games/index';
import { ENGINES } from '../engines';
import { createRawRecordReader, type RawRecord } from '../../record/raw-records';
import { isOfGame, positionTag } from '../../record/header';
import { readRawRecord } from '../../record/parse';
import type { GameRecord } from '../../record/record';
import type { Args } from '../command';
import { printAndDrain, refuseInput, warn } from '../output';
import { GAME_FLAG, gameFlag, gameOfPosition } from '../setup';
import { textOf } from './read';

/** The size limit of one record, in characters. A file may hold any number of records. */
const MAX_RECORD = 32_000_000;

/** The `--game` flag of the commands that read records, where it applies only to records without a Game tag. */
export const UNTAGGED_FLAG = {
  game: {
    ...GAME_FLAG.game,
    help: 'The game to assume for a record without a Game tag. Default: detected from its position or first move.',
  },
};

/** Matches the start of a JSON object, or of a JSON array. A tag also starts with `[`, but a name follows it. */
const JSON_START = /^\s*(?:\{\s*(?:"[^"]*"\s*:|\}\s*$)|\[\s*[[{"\]])/;

/** Matches a comment in braces that is followed by a tag or a move, so it is not JSON even if it contains some. */
const LEADING_COMMENT = /^\s*\{[^{}]*\}\s*[[\w@]/;

/** How many characters at the start of the input are kept, to tell whether it is JSON. */
const HEAD_LENGTH = 65_536;

/** The refusal of an input that is JSON, such as the output of `play --json`. */
export const NOT_A_RECORD = refuse(
  'malformed',
  'The input is JSON, not a game record. Records are the text that "play --record FILE" and "arena --records FILE" save.',
);

/** Whether a text that could not be read as a record starts as JSON does. */
export function looksLikeJson(text: string): boolean {
  return JSON_START.test(text) && !LEADING_COMMENT.test(text);
}

/** Yields each raw record, with the start of the whole input as `head`. */
async function* rawRecordsIn(
  pieces: AsyncIterable<string>,
): AsyncGenerator<{ raw: RawRecord; head: string }> {
  const read = createRawRecordReader(MAX_RECORD);
  let head = '';
  for await (const piece of pieces) {
    if (head.length < HEAD_LENGTH) head += piece;
    for (const raw of read(piece, false)) yield { raw, head };
  }
  for (const raw of read('', true)) yield { raw, head };
}

/**
 * Returns the game that a record belongs to. A record without a Game tag is taken to be of the game `untagged`, or if
 * that is not given, of the game that its position or first move suggests.
 */
export function gameOfRawRecord(raw: RawRecord, untagged?: GameKind): GameKind {
  const likeliest = untagged ?? gameOfPosition(positionTag(raw)?.text);
  const [named = likeliest, ...others] = [...new Set([likeliest, ...GAME_KINDS])].filter((kind) =>
    isOfGame(ENGINES[kind].definition, raw),
  );
  const firstMove = raw.body.find(({ type }) => type === 'move');
  const canOpen = (kind: GameKind): boolean => {
    const { definition } = ENGINES[kind];
    return definition.validateMove(definition.createGame(), firstMove?.text).ok;
  };
  return untagged || positionTag(raw) ? named : (others.find(canOpen) ?? named);
}

/**
 * Yields each valid record in the command's input file, with its number. Prints warnings and reports invalid records.
 */
export async function* validRecords(
  args: Args,
): AsyncGenerator<{ definition: GameDefinition; record: GameRecord; count: number }> {
  const [[path], untagged] = [args.positionals, gameFlag(args)];
  const text = path === '-' ? textOf('The input', process.stdin) : textOf(path);
  let count = 0;
  for await (const { raw, head } of rawRecordsIn(text)) {
    const { definition } = ENGINES[gameOfRawRecord(raw, untagged)];
    const result = readRawRecord(definition, raw);
    count++;
    if (result.ok) {
      for (const { line, message } of result.warnings ?? []) {
        warn(`Warning: record ${count}, line ${line}: ${message}`);
      }
      yield { definition, record: result.record, count };
    } else if (count === 1 && looksLikeJson(head)) {
      refuseInput(NOT_A_RECORD.message);
      if (args.flags.json) await printAndDrain([JSON.stringify(NOT_A_RECORD)]);
      return;
    } else {
      refuseInput(`Record ${count} is refused (${result.code}). ${result.message}`);
      if (args.flags.json) await printAndDrain([JSON.stringify(result)]);
    }
  }
  if (count === 0) refuseInput('The input contains no records.');
}
