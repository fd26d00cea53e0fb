// Describes the presets of each game.

import { checkOption, type OptionValue } from '../core/options';
import { GAME_KINDS, type GameKind, GAME_METADATA } from '../games/index';
import { createOptionsTranslator, type Translation } from './wording';

/** Describes one preset: a named set of options for `createMatch`. */
export interface PresetEntry {
  /** The name of the constant that the game's `/match` entry point exports, such as `'BEST_OF_THREE'`. */
  readonly name: string;
  /** The preset's display name, such as "Best of three". */
  readonly label: string;
  /** A description of the preset, for players. */
  readonly description: string;
  /** The options that the preset sets. Spread them into the options of `createMatch`. */
  readonly options: Readonly<Record<string, OptionValue>>;
}

/**
 * Returns a description of each of a game's presets, for a menu or a manual.
 *
 * @param wording - a translation, such as `fr`. Default: English.
 * @throws `bad-option` for an unknown game or an invalid wording
 * @example
 * describePresets('hourglass').map(({ label }) => label); // ['Single game', 'Best of three', 'Tournament']
 */
export function describePresets(game: GameKind, wording?: Translation): PresetEntry[] {
  checkOption('game', game, { choices: GAME_KINDS });
  const say = createOptionsTranslator(wording);
  return Object.entries(GAME_METADATA[game].presets).map(([name, options]) => {
    const { label, effect } = GAME_METADATA[game].descriptions[name];
    return { name, label: say(label), description: say(effect), options: { ...options } };
  });
}
