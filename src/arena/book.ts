// The user's opening book: the positions that a run's games start from.

import { fail } from '../core/errors';
import { type AnyGame, type GameDefinition, ruleIn } from '../core/game';
import { checkAgrees, pickOptions } from '../core/options';
import { hashText, mix } from '../core/random';
import { gameAt, type GameRecord } from '../record/record';

/** The maximum number of openings in a book. */
export const MAX_BOOK = 1_000_000;

/**
 * Returns the position text of a book opening. For a record, that is its final position.
 *
 * @param defaultStart - A new game under the run's rules. Only its rules are used.
 * @throws if the opening has different rules, or its game is already over
 */
export function bookPosition<G extends AnyGame>(
  definition: GameDefinition<G>,
  defaultStart: G,
  opening: string | GameRecord<G>,
): string {
  const rules = pickOptions(definition.ruleOptions, defaultStart);
  const game =
    typeof opening === 'string'
      ? definition.createGame({ ...rules, position: opening })
      : gameAt(definition, opening);
  for (const key of Object.keys(definition.ruleOptions)) {
    checkAgrees(key, ruleIn(definition, game, key), ruleIn(definition, defaultStart, key), 'the run');
  }
  if (definition.outcome(game)) fail('bad-position', 'Bad position: the game is already over.');
  return definition.formatPosition(game);
}

/** A list of positions, as text. */
export interface Book {
  readonly size: number;
  /** Identifies the book in a results file, so that a run cannot be resumed with different openings. */
  readonly fingerprint: string;
  positionAt(index: number): string;
}

/** Positions are joined into pages of this many, because a string of its own takes several times a position's length. */
const PAGE_SIZE = 64;

/** Creates a book from the results of `bookPosition`. It takes little more memory than their text. */
export function createBook(positions: Iterable<string>): Book {
  const pages: string[] = [];
  const page: string[] = [];
  let size = 0;
  let checksum = 0;
  for (const position of positions) {
    size++;
    checksum = mix(checksum, hashText(position));
    if (page.push(position) === PAGE_SIZE) pages.push(page.splice(0).join('\n'));
  }
  pages.push(page.join('\n'));
  return {
    size,
    fingerprint: `${size} positions, checksum ${checksum}`,
    positionAt: (index) => pages[Math.floor(index / PAGE_SIZE)].split('\n')[index % PAGE_SIZE],
  };
}
