import { checkDefinition, type GameDefinition } from '../core/definition';
import { unwrap, type Result } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkOption } from '../core/options';
import { restore, storedList, storedObject } from '../core/restore';
import { declareResult, MAX_PLIES, replay, type GameRecord, type RecordResult } from './record';
import { checkTags, checkText, MAX_COMMENTS } from './tags';

/** Checks a record that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreRecord<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  data: unknown,
): Result<{ readonly record: GameRecord<G, P> }> {
  checkDefinition(definition);
  return restore('record', 'record', data, (stored) => {
    const { game } = unwrap(definition.restoreGame(stored.start));
    const played = replay(definition, game, storedList('moves', stored.moves, MAX_PLIES));
    checkTags(definition, game, stored.tags);
    let lastPly = 0;
    const comments = Array.from(storedList('comments', stored.comments, MAX_COMMENTS), (comment) => {
      const { ply, text } = storedObject('a comment', comment);
      checkOption("a comment's ply", ply, { range: [lastPly, played.moves.length] });
      checkText('A comment', text);
      lastPly = ply as number;
      return { ply: lastPly, text };
    });
    return declareResult({ ...played, tags: { ...stored.tags }, comments }, stored.result as RecordResult);
  });
}
