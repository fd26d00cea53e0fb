// Keys, choices and defaults come from the games, and the prose from their wording, by these keys:
// `mustJumpLabel`, `mustJumpEffect`, `seedLeftOut` and `tallChoice`. `yoteStarterEffect` is for one game alone.

import { checkOption, type OptionSpec, type OptionValue } from '../core/options';
import { otherSide } from '../core/sides';
import { capitalised, type Say } from '../core/wording';
import { type BotOpponent, GAME_KINDS, type GameKind, MANUALS } from '../games/index';
import type { Manual } from '../games/manual';
import { BOT_SIDE, type Opponent, PEOPLE } from '../match/options';
import { ENGLISH, sayIn, type Translation } from './wording';

/**
 * A value to offer for an option.
 *
 * @typeParam B - a bot as an opponent
 */
export interface Choice<B = BotOpponent> {
  readonly value: OptionValue | B;
  readonly label: string;
}

/** All that a settings screen or a manual needs to know of one option. */
export interface OptionEntry<B = BotOpponent> {
  readonly game: GameKind;
  readonly key: string;
  readonly label: string;
  readonly effect: string;
  /** `null` for a number, which has a `range`, and for text, which has neither. */
  readonly choices: readonly Choice<B>[] | null;
  readonly range: readonly [number, number] | null;
  readonly default: OptionValue | null;
  /** The default in words, which also says what happens where it is `null`. */
  readonly defaultLabel: string;
  /** Where only one value is allowed: with `tournament` on, or in a referee's `room`. */
  readonly fixed: readonly { readonly where: 'tournament' | 'room'; readonly value: OptionValue }[];
  /** Where it is refused: with `tournament` on, or by `createGame`, outside a match. */
  readonly unavailable: readonly ('tournament' | 'createGame')[];
}

/**
 * Every option of both games: those of `createMatch` for Hourglass Jump, and of `createGame` for Yoté.
 *
 * @example
 * for (const { key, label, choices } of optionCatalogue.filter(({ game }) => game === 'hourglass')) {
 *   addSetting(key, label, choices);
 * }
 */
export const optionCatalogue: readonly OptionEntry[] = /* @__PURE__ */ catalogueIn();

export function catalogueIn(say: Say = sayIn()): OptionEntry[] {
  return GAME_KINDS.flatMap((game) =>
    Object.entries(MANUALS[game].options).map(([key, spec]) => entryOf(game, key, spec, say)),
  ) as OptionEntry[];
}

/**
 * The options of one game's `createMatch`, as entries of the catalogue in any language.
 *
 * @throws `bad-option`
 * @example
 * for (const { key, label, choices } of describeOptions('yote', fr)) addSetting(key, label, choices);
 */
export function describeOptions(game: GameKind, wording?: Translation): OptionEntry<Opponent>[] {
  checkOption('game', game, { choices: GAME_KINDS });
  const say = sayIn(wording);
  return Object.entries(MANUALS[game].definition.matchOptions ?? {}).map(([key, spec]) =>
    entryOf(game, key, spec, say),
  );
}

function entryOf(game: GameKind, key: string, spec: OptionSpec, say: Say): OptionEntry<Opponent> {
  const manual = MANUALS[game];
  const prose = (part: string): string => {
    const own = game + capitalised(key) + part;
    return say(own in ENGLISH ? own : key + part);
  };
  const toChoice = (value: OptionValue): Choice<Opponent> => ({
    value,
    label: labelOfValue(manual, key, value, say),
  });
  return {
    game,
    key,
    label: prose('Label'),
    effect: prose('Effect'),
    choices:
      key === 'opponent'
        ? [...PEOPLE.map(toChoice), ...botsOf(manual, say)]
        : (spec.choices?.map(toChoice) ?? null),
    range: spec.range ?? null,
    default: spec.default ?? null,
    defaultLabel: spec.default === undefined ? prose('LeftOut') : toChoice(spec.default).label,
    ...restrictionsOn(manual, key),
  };
}

function restrictionsOn(
  { presets, gameOptions }: Manual,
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

export function labelOfValue(
  { definition, boardOption }: Manual,
  key: string,
  value: OptionValue,
  say: Say,
): string {
  if (typeof value === 'number') return String(value);
  if (key !== boardOption) return say(`${value}Choice`);
  return say(`${value}Choice`, {
    pieces: definition.pieces(definition.createGame({ [key]: value })).length / 2,
  });
}

export function labelOfLevel(level: OptionValue, say: Say): string {
  return typeof level === 'number' ? say('levelChoice', { level }) : say(`${level}Choice`);
}

function botsOf({ level: { choices, range: [least, most] = [1, 0] } }: Manual, say: Say): Choice<Opponent>[] {
  const levels = choices ?? Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return [BOT_SIDE.default, otherSide(BOT_SIDE.default)].flatMap((side) =>
    levels.map((level) => {
      const names = { level: labelOfLevel(level, say), side: say(`${side}Choice`) };
      const isUsual = side === BOT_SIDE.default;
      return {
        value: (isUsual ? { level } : { level, side }) as Opponent,
        label: say(isUsual ? 'botChoice' : 'botAsSideChoice', names),
      };
    }),
  );
}
