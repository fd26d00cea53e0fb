// A user's own openings.

import { fail } from '../core/errors';
import { type AnyGame, type GameDefinition, ruleIn } from '../core/game';
import { checkAgrees, pickOptions } from '../core/options';
import { hashText, mix } from '../core/random';
import { gameAt, type GameRecord } from '../record/record';

/** The most openings in a book. */
export const MAX_BOOK = 1_000_000;

/**
 * The position that an opening gives under the rules of `usual`. A record gives the one at its end.
 *
 * @throws if it is under other rules, or the game is over
 */
export function positionOf<G extends AnyGame>(
  definition: GameDefinition<G>,
  usual: G,
  opening: string | GameRecord<G>,
): string {
  const rules = pickOptions(definition.ruleOptions, usual);
  const game =
    typeof opening === 'string'
      ? definition.createGame({ ...rules, position: opening })
      : gameAt(definition, opening);
  for (const key of Object.keys(definition.ruleOptions)) {
    checkAgrees(key, ruleIn(definition, game, key), ruleIn(definition, usual, key), 'the run');
  }
  if (definition.outcome(game)) fail('bad-position', 'Bad position: the game is already over.');
  return definition.formatPosition(game);
}

/** Enough to tell one book from another. */
export function fingerprintOf(book: readonly string[]): string {
  return `${book.length} positions, checksum ${book.reduce((total, position) => mix(total, hashText(position)), 0)}`;
}
