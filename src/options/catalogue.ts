// Builds the catalogue of options. Keys, choices and defaults come from the games' option specs, and the text from the
// descriptions in their metadata.

import { deepFreeze } from '../core/freeze';
import { checkOption, type OptionSpec, type OptionValue } from '../core/options';
import { otherSide } from '../core/sides';
import type { Say } from '../core/wording';
import { type BotOpponent, GAME_KINDS, type GameKind, GAME_METADATA } from '../games/index';
import type { GameMetadata } from '../games/metadata';
import { VALUE_KEYS } from '../games/wording';
import { BOT_SIDE, type Opponent, PEOPLE } from '../match/options';
import { createOptionsTranslator, type Translation, type WordingKey } from './wording';

/**
 * One of the values that an option can take.
 *
 * @typeParam B - the type of a bot opponent, which the `opponent` option offers as a value
 */
export interface Choice<B = BotOpponent> {
  /** The value to pass for the option. */
  readonly value: OptionValue | B;
  /** The value's display name, such as "On". */
  readonly label: string;
}

/** Describes one option, with everything that a settings screen or a manual needs. */
export interface OptionEntry<B = BotOpponent> {
  /** The game that has this option. */
  readonly game: GameKind;
  /** The option's name in code, such as `mustJump`. */
  readonly key: string;
  /** The option's display name, such as "Must jump". */
  readonly label: string;
  /** A description of what the option does, for players. */
  readonly effect: string;
  /** The allowed values. It is `null` for an option that takes a number in a `range`, or free text. */
  readonly choices: readonly Choice<B>[] | null;
  /** The minimum and maximum of a numeric option, inclusive. It is `null` for other options. */
  readonly range: readonly [number, number] | null;
  /** The default value, or `null` if there is no fixed default. */
  readonly default: OptionValue | null;
  /** The default in words. If `default` is `null`, this says what happens when the option is omitted. */
  readonly defaultLabel: string;
  /** The contexts that force one value: a match with `tournament` on, or an online `room`. */
  readonly fixed: readonly { readonly where: 'tournament' | 'room'; readonly value: OptionValue }[];
  /** The contexts that reject the option: a match with `tournament` on, or `createGame` for a match-only option. */
  readonly unavailable: readonly ('tournament' | 'createGame')[];
}

/**
 * The options of both games, described in English: those of `createMatch` for Hourglass Jump, and those of `createGame`
 * for Yoté. For another language, or for Yoté's match options, use {@link describeOptions}.
 *
 * @example
 * for (const { key, label, choices } of optionCatalogue.filter(({ game }) => game === 'hourglass')) {
 *   addSetting(key, label, choices);
 * }
 */
export const optionCatalogue: readonly OptionEntry[] = /* @__PURE__ */ deepFreeze(
  /* @__PURE__ */ catalogueIn(),
);

/** Returns the catalogue in the language of `say`. */
export function catalogueIn(say: Say<WordingKey> = createOptionsTranslator()): OptionEntry[] {
  return GAME_KINDS.flatMap((game) =>
    Object.entries(GAME_METADATA[game].options).map(([key, spec]) => entryOf(game, key, spec, say)),
  ) as OptionEntry[];
}

/**
 * Returns a description of each option of one game's `createMatch`.
 *
 * @param wording - a translation, such as `fr`. Default: English.
 * @throws `bad-option` for an unknown game or an invalid wording
 * @example
 * for (const { key, label, choices } of describeOptions('yote', fr)) addSetting(key, label, choices);
 */
export function describeOptions(game: GameKind, wording?: Translation): OptionEntry<Opponent>[] {
  checkOption('game', game, { choices: GAME_KINDS });
  const say = createOptionsTranslator(wording);
  return Object.entries(GAME_METADATA[game].definition.matchOptions).map(([key, spec]) =>
    entryOf(game, key, spec, say),
  );
}

function entryOf(game: GameKind, key: string, spec: OptionSpec, say: Say<WordingKey>): OptionEntry<Opponent> {
  const metadata = GAME_METADATA[game];
  const { label, effect, leftOut } = metadata.descriptions[key];
  const toChoice = (value: OptionValue): Choice<Opponent> => ({
    value,
    label: labelOfValue(metadata, key, value, say),
  });
  return {
    game,
    key,
    label: say(label),
    effect: say(effect),
    choices:
      key === 'opponent'
        ? [...PEOPLE.map(toChoice), ...botChoices(metadata, say)]
        : (spec.choices?.map(toChoice) ?? null),
    range: spec.range ? [...spec.range] : null,
    default: spec.default ?? null,
    defaultLabel: spec.default === undefined ? say(leftOut ?? label) : toChoice(spec.default).label,
    ...restrictionsOn(metadata, key),
  };
}

function integersIn([min, max]: readonly [number, number]): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

function restrictionsOn(
  { presets, gameOptions }: GameMetadata,
  key: string,
): Pick<OptionEntry, 'fixed' | 'unavailable'> {
  const value = key === 'tournament' ? undefined : presets.TOURNAMENT?.[key];
  return {
    fixed: [
      ...(value === undefined ? [] : [{ where: 'tournament', value } as const]),
      ...(key === 'opponent' ? [{ where: 'room', value: 'online' } as const] : []),
    ],
    unavailable: [
      ...(key === 'position' && presets.TOURNAMENT ? ['tournament' as const] : []),
      ...(key in gameOptions ? [] : ['createGame' as const]),
    ],
  };
}

/** Returns the text that a player sees for one value of the option `key`. */
export function labelOfValue(
  { definition, boardOption }: GameMetadata,
  key: string,
  value: OptionValue,
  say: Say<WordingKey>,
): string {
  if (typeof value === 'number') return String(value);
  if (key !== boardOption) return say(VALUE_KEYS[String(value)]);
  return say(VALUE_KEYS[String(value)], {
    pieces: definition.pieces(definition.createGame({ [key]: value })).length / 2,
  });
}

/** Returns the text that a player sees for a bot level, which is a number in Yoté and a name in Hourglass Jump. */
export function labelOfLevel(level: OptionValue, say: Say<WordingKey>): string {
  return typeof level === 'number' ? say('levelChoice', { level }) : say(VALUE_KEYS[String(level)]);
}

/** Returns a choice for every bot opponent: each level, playing each side. */
function botChoices(metadata: GameMetadata, say: Say<WordingKey>): Choice<Opponent>[] {
  const { choices, range } = metadata.level;
  const levels = choices ?? (range ? integersIn(range) : []);
  return [BOT_SIDE.default, otherSide(BOT_SIDE.default)].flatMap((side) =>
    levels.map((level) => {
      const names = { level: labelOfLevel(level, say), side: say(VALUE_KEYS[side]) };
      const isDefaultSide = side === BOT_SIDE.default;
      return {
        value: (isDefaultSide ? { level } : { level, side }) as Opponent,
        label: say(isDefaultSide ? 'botChoice' : 'botAsSideChoice', names),
      };
    }),
  );
}
