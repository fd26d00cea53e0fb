import { fail, type Result, unwrap } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition } from '../core/game';
import { checkOption } from '../core/options';
import { restore, type Stored, storedList, storedObject } from '../core/restore';
import {
  declareResult,
  type GameRecord,
  MAX_COMMENTS,
  MAX_MARKS,
  MAX_NAG,
  MAX_NESTING,
  MAX_PLIES,
  MAX_VARIATION_MOVES,
  type Notes,
  playLine,
  presentNotes,
  type RecordResult,
  replay,
} from './record';
import { checkTags, checkText } from './tags';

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
    const notes = restoreNotes(definition, played, stored);
    return declareResult({ ...played, tags: { ...stored.tags }, ...notes }, stored.result as RecordResult);
  });
}

function restoreNotes<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  data: Stored,
): Notes<P> {
  const room = {
    comments: MAX_COMMENTS,
    marks: MAX_MARKS,
    variations: MAX_VARIATION_MOVES,
    moves: MAX_VARIATION_MOVES,
  };

  function take(stored: Stored, key: keyof typeof room): unknown[] {
    const list = Array.from(storedList(key, stored[key] ?? [], room[key]));
    room[key] -= list.length;
    return list;
  }

  /** The notes of a line whose `games` start after `first` plies. */
  function notesOf(stored: Stored, first: number, games: readonly G[], depth: number): Notes<P> {
    checkOption('the depth of its variations', depth, { range: [0, MAX_NESTING] });
    const each = <T>(key: keyof Notes, read: (note: Stored, ply: number) => T): T[] => {
      let lastPly = first;
      return take(stored, key).map((data) => {
        const note = storedObject(`each of ${key}`, data);
        const { ply } = note;
        checkOption(`the ply of each of ${key}`, ply, { range: [lastPly, first + games.length - 1] });
        return read(note, (lastPly = ply as number));
      });
    };
    return presentNotes({
      comments: each('comments', ({ text }, ply) => {
        checkText('A comment', text);
        return { ply, text };
      }),
      marks: each('marks', ({ nag }, ply) => {
        checkOption('nag', nag, { range: [0, MAX_NAG] });
        return { ply, nag: nag as number };
      }),
      variations: each('variations', (variation, ply) => {
        const line = playLine(
          definition,
          games[ply - first],
          take(variation, 'moves'),
          (index) => `in a variation, at ply ${ply + index}`,
        );
        if (line.moves.length === 0) fail('bad-data', 'a variation has no moves.');
        return { ply, moves: line.moves, ...notesOf(variation, ply, line.games, depth + 1) };
      }),
    });
  }

  return notesOf(data, 0, playLine(definition, record.start, record.moves).games, 0);
}
