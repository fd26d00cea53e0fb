// The records in a file, of any game, one at a time.

import type { GameDefinition } from '../../core/game';
import { ENGINES, GAME_KINDS, type GameKind } from '../../games/index';
import { createDraftReader, type Draft } from '../../record/drafts';
import { isOfGame, positionTag } from '../../record/header';
import { readDraft } from '../../record/parse';
import type { GameRecord } from '../../record/record';
import type { Args } from '../command';
import { decode } from '../decode';
import { printInStep, refuseInput, warn } from '../output';
import { GAME_FLAG, gameFlag, gameOfPosition } from '../setup';
import { bytesOf } from './read';

/** The most characters in one record. A file may have any number of records. */
const MAX_RECORD = 32_000_000;

export const UNTAGGED_FLAG = {
  game: {
    ...GAME_FLAG.game,
    help: 'The game of a record with no Game tag. Default: told from its position or its first move.',
  },
};

async function* draftsIn(pieces: AsyncIterable<string>): AsyncGenerator<Draft> {
  const read = createDraftReader(MAX_RECORD);
  for await (const piece of pieces) yield* read(piece, false);
  yield* read('', true);
}

/** `untagged` is the game of a record that does not say. Without it, the record's position or its moves decide. */
export function gameOfDraft(draft: Draft, untagged?: GameKind): GameKind {
  const likeliest = untagged ?? gameOfPosition(positionTag(draft)?.text);
  const [named = likeliest, ...others] = [...new Set([likeliest, ...GAME_KINDS])].filter((kind) =>
    isOfGame(ENGINES[kind].definition, draft),
  );
  const firstMove = draft.body.find(({ type }) => type === 'move');
  const canOpen = (kind: GameKind): boolean => {
    const { definition } = ENGINES[kind];
    return definition.validateMove(definition.createGame(), firstMove?.text).ok;
  };
  return untagged || positionTag(draft) ? named : (others.find(canOpen) ?? named);
}

/** The good records of the file that a command names, each with its number. It tells of the others, and of warnings. */
export async function* goodRecords(
  args: Args,
): AsyncGenerator<{ definition: GameDefinition; record: GameRecord; count: number }> {
  const [[path], untagged] = [args.words, gameFlag(args)];
  let count = 0;
  for await (const draft of draftsIn(decode(path === '-' ? process.stdin : bytesOf(path)))) {
    const { definition } = ENGINES[gameOfDraft(draft, untagged)];
    const result = readDraft(definition, draft);
    count++;
    if (result.ok) {
      for (const { line, message } of result.warnings ?? []) {
        warn(`Warning: record ${count}, line ${line}: ${message}`);
      }
      yield { definition, record: result.record, count };
    } else {
      refuseInput(`Record ${count} is refused (${result.code}). ${result.message}`);
      if (args.flags.json) await printInStep([JSON.stringify(result)]);
    }
  }
  if (count === 0) refuseInput('There are no records in it.');
}
