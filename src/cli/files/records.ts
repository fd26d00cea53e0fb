// The records in a file, of any game, one at a time.

import type { GameDefinition } from '../../core/game';
import { ENGINES, GAME_KINDS, type GameKind } from '../../games/index';
import { createDraftReader, type Draft } from '../../record/drafts';
import { isOfGame, positionTag } from '../../record/header';
import { readDraft } from '../../record/parse';
import { decode } from '../decode';
import { refuseInput, warn } from '../output';
import { GAME_FLAG, gameOfPosition } from '../setup';
import { bytesOf } from './read';

/** The most characters in one record. A file may have any number of records. */
const MAX_RECORD = 32_000_000;

export const UNTAGGED_FLAG = {
  game: {
    ...GAME_FLAG.game,
    help: 'The game of a record with no Game tag. Default: told from its position or its first move.',
  },
};

interface RecordInFile {
  readonly definition: GameDefinition;
  readonly line: number;
  readonly result: ReturnType<typeof readDraft>;
}

/** `untagged` is the game of a record that does not say. Without it, the record's position or its moves decide. */
export async function* recordsIn(
  pieces: AsyncIterable<string> | Iterable<string>,
  untagged?: GameKind,
): AsyncGenerator<RecordInFile> {
  const read = createDraftReader(MAX_RECORD);
  for await (const piece of pieces) {
    for (const draft of read(piece, false)) yield readAsAnyGame(draft, untagged);
  }
  for (const draft of read('', true)) yield readAsAnyGame(draft, untagged);
}

function readAsAnyGame(draft: Draft, untagged: GameKind | undefined): RecordInFile {
  const { definition } = ENGINES[gameOfDraft(draft, untagged)];
  return { definition, line: draft.line, result: readDraft(definition, draft) };
}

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

/** The text of a file, or of standard input for "-". */
export function textOf(path: string): AsyncIterable<string> {
  return decode(path === '-' ? process.stdin : bytesOf(path));
}

/** Tells of a refusal or of warnings on standard error. */
export function warnOfRecord(count: number, { result }: RecordInFile): void {
  if (!result.ok) refuseInput(`Record ${count} is refused (${result.code}). ${result.message}`);
  else {
    for (const { line, message } of result.warnings ?? []) {
      warn(`Warning: record ${count}, line ${line}: ${message}`);
    }
  }
}
