// The prose for each option. Keys, choices and defaults come from the games, and the types insist on one entry
// for each key, so neither can drift from the other.

import type { OptionSpec, OptionValue } from '../core/options';
import { sideName, SIDES } from '../core/sides';
import { MATCH_OPTIONS, TOURNAMENT, type BotOpponent } from '../games/hourglass/options';
import { LEVEL } from '../games/hourglass/play/levels';
import { BOARDS } from '../games/hourglass/rules/board';
import { GAME_OPTIONS as HOURGLASS_OPTIONS } from '../games/hourglass/rules/game';
import { GAME_OPTIONS as YOTE_OPTIONS } from '../games/yote/rules/game';
import { BOT_SIDE, PEOPLE } from '../match/options';

/** One of the two games. */
export type GameKind = 'hourglass' | 'yote';

/** A value to offer for an option. */
export interface Choice {
  readonly value: OptionValue | BotOpponent;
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

interface Prose {
  readonly label: string;
  readonly effect: string;
  readonly leftOut?: string;
}

export const GAME_KINDS = ['hourglass', 'yote'] as const;

const POSITION = {
  label: 'Start position',
  effect: 'Position text to start from. It settles who starts.',
  leftOut: 'The usual start',
};

const HOURGLASS_PROSE: Record<keyof typeof MATCH_OPTIONS, Prose> = {
  board: {
    label: 'Pieces each',
    effect: 'The Classic board, or the Tall one with more pieces and room to move.',
  },
  games: { label: 'Games', effect: 'A single game, or the first to two wins. A stand-off is replayed.' },
  mustJump: { label: 'Must jump', effect: 'An open capture must be taken, and a chain must be finished.' },
  safeCentre: { label: 'Safe centre', effect: 'A piece on the neck cannot be jumped.' },
  callOuts: {
    label: 'Call-outs',
    effect: 'Stickers for double and triple jumps and a clean sweep. Play is the same.',
  },
  tournament: { label: 'Tournament', effect: 'One Classic game under the plain rules, with no hints.' },
  opponent: { label: 'Opponent', effect: 'A friend at this device, someone online, or the bot.' },
  starter: { label: 'Starter', effect: 'Who moves first in the first game.', leftOut: 'Drawn at random' },
  position: POSITION,
  seed: {
    label: 'Seed',
    effect: "Repeats the draw for the starter and the bot's choices.",
    leftOut: 'Random',
  },
};

const YOTE_PROSE: Record<keyof typeof YOTE_OPTIONS, Prose> = {
  moveLimit: { label: 'Move limit', effect: 'After this many moves each, the side with more pieces wins.' },
  starter: { label: 'Starter', effect: 'Who moves first.' },
  position: POSITION,
};

/**
 * Every option of both games: those of `createMatch` for Hourglass Jump, and of `createGame` for Yoté.
 *
 * @example
 * for (const { key, label, choices } of optionCatalogue.filter(({ game }) => game === 'hourglass')) {
 *   addSetting(key, label, choices);
 * }
 */
export const optionCatalogue: readonly OptionEntry[] = /* @__PURE__ */ buildCatalogue();

function buildCatalogue(): OptionEntry[] {
  return [
    ...entriesOf('hourglass', MATCH_OPTIONS, HOURGLASS_PROSE),
    ...entriesOf('yote', YOTE_OPTIONS, YOTE_PROSE),
  ];
}

function entriesOf<K extends string>(
  game: GameKind,
  specs: Record<K, OptionSpec>,
  prose: Record<K, Prose>,
): OptionEntry[] {
  return (Object.keys(specs) as K[]).map((key) => {
    const spec = specs[key];
    const { label, effect, leftOut = '' } = prose[key];
    const choices = key === 'opponent' ? opponents() : spec.choices?.map(toChoice);
    return {
      game,
      key,
      label,
      effect,
      choices: choices ?? null,
      range: spec.range ?? null,
      default: spec.default ?? null,
      defaultLabel: spec.default === undefined ? leftOut : toChoice(spec.default).label,
      ...(game === 'hourglass' ? restrictionsOn(key) : { fixed: [], unavailable: [] }),
    };
  });
}

function restrictionsOn(key: string): Pick<OptionEntry, 'fixed' | 'unavailable'> {
  const value = key === 'tournament' ? undefined : (TOURNAMENT as Record<string, OptionValue>)[key];
  return {
    fixed: [
      ...(value === undefined ? [] : [{ where: 'tournament', value } as const]),
      ...(key === 'opponent' ? [{ where: 'room', value: 'online' } as const] : []),
    ],
    unavailable: [
      ...(key === 'position' ? ['tournament' as const] : []),
      ...(key in HOURGLASS_OPTIONS ? [] : ['createGame' as const]),
    ],
  };
}

export function toChoice(value: OptionValue): Choice {
  if (typeof value === 'boolean') return { value, label: value ? 'On' : 'Off' };
  const name = capitalised(String(value));
  return {
    value,
    label: value === 'classic' || value === 'tall' ? `${BOARDS[value].pieces} (${name})` : name,
  };
}

function opponents(): Choice[] {
  const bots = [...SIDES]
    .reverse()
    .flatMap((side) =>
      LEVEL.choices.map((level) =>
        side === BOT_SIDE.default
          ? { value: { level }, label: `${capitalised(level)} bot` }
          : { value: { level, side }, label: `${capitalised(level)} bot as ${sideName(side)}` },
      ),
    );
  return [...PEOPLE.map(toChoice), ...bots];
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
