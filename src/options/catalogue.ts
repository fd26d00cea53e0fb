// Keys, choices and defaults come from the games, and the prose from their wording, by these keys:
// `mustJumpLabel`, `mustJumpEffect`, `seedLeftOut` and `tallChoice`. `yoteStarterEffect` is for one game alone.

import type { OptionSpec, OptionValue } from '../core/options';
import { otherSide } from '../core/sides';
import { capitalised, type Say } from '../core/wording';
import { GAME_KINDS, MANUALS, type GameKind, type ListedOpponent } from '../games/index';
import type { Manual } from '../games/manual';
import { BOT_SIDE, PEOPLE } from '../match/options';
import { ENGLISH, sayIn } from './wording';

/** A value to offer for an option. */
export interface Choice {
  readonly value: OptionValue | ListedOpponent;
  readonly label: string;
}

/** All that a settings screen or a manual needs to know of one option. */
export interface OptionEntry {
  readonly game: GameKind;
  readonly key: string;
  readonly label: string;
  readonly effect: string;
  /** `null` for a number, which has a `range`, and for text, which has neither. */
  readonly choices: readonly Choice[] | null;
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
  );
}

function entryOf(game: GameKind, key: string, spec: OptionSpec, say: Say): OptionEntry {
  const manual = MANUALS[game];
  const prose = (part: string): string => {
    const own = game + capitalised(key) + part;
    return say(own in ENGLISH ? own : key + part);
  };
  const toChoice = (value: OptionValue): Choice => ({ value, label: labelOfValue(manual, key, value, say) });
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

function botsOf({ level: { choices = [] } }: Manual, say: Say): Choice[] {
  return [BOT_SIDE.default, otherSide(BOT_SIDE.default)].flatMap((side) =>
    choices.map((level) => {
      const names = { level: say(`${level}Choice`), side: say(`${side}Choice`) };
      const isUsual = side === BOT_SIDE.default;
      return {
        value: (isUsual ? { level } : { level, side }) as ListedOpponent,
        label: say(isUsual ? 'botChoice' : 'botAsSideChoice', names),
      };
    }),
  );
}
