// Generates a JSON Schema for a game's options.

import { MAX_TEXT } from '../board/move-text';
import { SIDES } from '../core/sides';
import type { Say } from '../core/wording';
import { type GameKind, GAME_METADATA } from '../games/index';
import { formsOf, type GameMetadata, type TextForm } from '../games/metadata';
import { PEOPLE } from '../match/options';
import { catalogueIn, type OptionEntry } from './catalogue';
import type { WordingKey } from './wording';

type Schema = Readonly<Record<string, unknown>>;

/**
 * Returns the schema for the options of `createMatch` (Hourglass Jump) or `createGame` (Yoté).
 *
 * For `position`, the schema checks the syntax and that it agrees with the other options. A schema cannot count pieces
 * or detect that a side is stuck, so the engine may still refuse a position with `bad-position`.
 */
export function schemaOf(game: GameKind, say: Say<WordingKey>): Schema {
  const metadata = GAME_METADATA[game];
  const entries = catalogueIn(say).filter((entry) => entry.game === game);
  const starters = SIDES.map((side) =>
    when('starter', side, { position: stringMatching(turnPattern(side[0])) }),
  );
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: say('games' in metadata.options ? 'matchSchemaTitle' : 'gameSchemaTitle', {
      game: say(GAME_METADATA[game].texts.title),
    }),
    type: 'object',
    properties: Object.fromEntries(entries.map((entry) => [entry.key, propertyOf(entry)])),
    additionalProperties: false,
    allOf: [
      ...starters,
      ...boardRules(metadata),
      ...(metadata.presets.TOURNAMENT ? [tournamentRule(entries)] : []),
    ],
  };
}

function propertyOf(entry: OptionEntry): Schema {
  const { game, key, label: title, effect: description } = entry;
  // Some validators fill in defaults. A default starter or board could contradict `position`, so those have none.
  const hasDefault = entry.default !== null && key !== 'starter' && key !== GAME_METADATA[game].boardOption;
  return {
    title,
    description,
    ...valueSchema(entry),
    ...(hasDefault && { default: entry.default }),
  };
}

function valueSchema({ game, key, choices, range }: OptionEntry): Schema {
  if (key === 'opponent') {
    const properties = { level: { enum: GAME_METADATA[game].level.choices }, side: { enum: SIDES } };
    return {
      anyOf: [
        { enum: PEOPLE },
        { type: 'object', properties, required: ['level'], additionalProperties: false },
      ],
    };
  }
  if (choices) return { enum: choices.map(({ value }) => value) };
  if (range) return { type: 'integer', minimum: range[0], maximum: range[1] };
  const patterns = formsOf(GAME_METADATA[game]).map(positionPattern);
  return { ...stringMatching(patterns.join('|')), maxLength: MAX_TEXT };
}

/** If a board is chosen, the position must have that board's number of rows. */
function boardRules(metadata: GameMetadata): Schema[] {
  const { boardOption } = metadata;
  if (!boardOption) return [];
  return formsOf(metadata).map(({ board, widths }) =>
    when(boardOption, board, { position: stringMatching(`^[^/]*(/[^/]*){${widths.length - 1}}$`) }),
  );
}

function tournamentRule(entries: readonly OptionEntry[]): Schema {
  const limits = entries.flatMap(({ key, fixed, unavailable }): [string, unknown][] => {
    if (unavailable.includes('tournament')) return [[key, false]];
    return fixed.filter(({ where }) => where === 'tournament').map(({ value }) => [key, { const: value }]);
  });
  return when('tournament', true, Object.fromEntries(limits));
}

/** Returns a conditional schema: if the option `key` equals `value`, then `properties` must match. */
function when(key: string, value: unknown, properties: Schema): Schema {
  return { if: { properties: { [key]: { const: value } }, required: [key] }, then: { properties } };
}

function stringMatching(pattern: string): Schema {
  return { type: 'string', pattern };
}

/** Returns a pattern for position text in which the side to move is `letter`, in either case. */
function turnPattern(letter: string): string {
  return `\\s[${letter}${letter.toUpperCase()}][\\s0-9]*$`;
}

function positionPattern({ widths, counters }: TextForm): string {
  const board = widths.map(rowPattern).join('\\s*/');
  return `^${board}\\s+[rbRB](\\s+[0-9]+){${counters - 1},${counters}}\\s*$`;
}

/**
 * Returns a pattern for a row of `width` points. It is built recursively: one point, or a digit for a run of empty
 * points, followed by the pattern for the rest of the row.
 */
function rowPattern(width: number): string {
  if (width === 0) return '';
  const ways = Array.from({ length: width }, (_, index) => {
    const run = index + 1;
    return (run === 1 ? '[rbRB.1]' : run) + rowPattern(width - run);
  });
  return `\\s*(${ways.join('|')})`;
}
