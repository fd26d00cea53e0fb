import type { Result } from '../core/errors';
import { checkOption, SEED } from '../core/options';
import { restore, storedList, storedObject } from '../core/restore';
import { hourglass } from '../games/hourglass/rules/definition';
import { gameAt, MAX_PLIES, replay } from '../record/record';
import { createMatch, MAX_GAMES, nextGame, withGame, type Match } from './match';

/** Checks a match that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreMatch(data: unknown): Result<{ readonly match: Match }> {
  return restore('match', 'match', data, (stored) => {
    const options = storedObject('options', stored.options);
    checkOption('seed', options.seed, SEED);
    let match = createMatch(options);
    storedList('records', stored.records, MAX_GAMES).forEach((each, index) => {
      if (index > 0) match = nextGame(match);
      const moves = storedList('moves', storedObject('a record', each).moves, MAX_PLIES);
      const record = replay(hourglass, match.game, moves, (ply) => `in game ${index + 1}, at ply ${ply}`);
      match = withGame(match.options, match.records.slice(0, -1), record, gameAt(hourglass, record));
    });
    return match;
  });
}
