import { checkKind, type Result } from '../core/errors';
import type { GameDefinition } from '../core/game';
import { checkOption, SEED } from '../core/options';
import { restore, storedList, storedObject } from '../core/restore';
import { MAX_PLIES, replay } from '../record/record';
import { type AnyMatch, createMatch, MAX_GAMES, nextGame, withRecord } from './match';

export function restoreMatch<M extends AnyMatch>(
  definition: GameDefinition,
  data: unknown,
): Result<{ readonly match: M }> {
  return restore('match', 'match', data, (stored) => {
    checkKind(storedObject('game', stored.game) as { kind: string }, definition.kind);
    const options = storedObject('options', stored.options);
    checkOption('seed', options.seed, SEED);
    let match = createMatch<M>(definition, options);
    storedList('records', stored.records, MAX_GAMES).forEach((each, index) => {
      if (index > 0) match = nextGame(definition, match);
      const moves = storedList('moves', storedObject('a record', each).moves, MAX_PLIES);
      const record = replay(definition, match.game, moves, (ply) => `in game ${index + 1}, at ply ${ply}`);
      match = withRecord(definition, match, record);
    });
    return match;
  });
}
