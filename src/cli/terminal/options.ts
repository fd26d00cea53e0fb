// The options of each game as plain text, for reading in a terminal.

import type { Say } from '../../core/wording';
import { GAME_METADATA, type GameKind } from '../../games/index';
import { describeOptions, type OptionEntry } from '../../options/catalogue';
import { describePresets, type PresetEntry } from '../../options/presets';
import { createOptionsTranslator, type Translation, type WordingKey } from '../../options/wording';
import { formatTable } from '../output';

/** Lists the options and presets of `games`, each under its name in code. */
export function listOptions(games: readonly GameKind[], wording: Translation): string {
  const say = createOptionsTranslator(wording);
  const sections = games.flatMap((game) => {
    const heading = (key: WordingKey): string =>
      say('figureTitle', { label: say(GAME_METADATA[game].texts.title), value: say(key) });
    const options = describeOptions(game, wording).map((entry) => ({
      term: entry.key,
      text: describeEntry(entry, say),
    }));
    const presets = describePresets(game, wording).map((preset) => ({
      term: preset.name,
      text: describePreset(preset, say),
    }));
    return [heading('optionsHeading'), formatTable(options), heading('presetsHeading'), formatTable(presets)];
  });
  return sections.join('\n\n');
}

function describePreset({ label, description, options }: PresetEntry, say: Say<WordingKey>): string {
  const values = Object.entries(options).map(([key, value]) => `${key}: ${value}`);
  return `${say('figureTitle', { label, value: description })}\n${values.join(', ')}`;
}

function describeEntry(entry: OptionEntry<object>, say: Say<WordingKey>): string {
  const values = say('figureTitle', { label: say('valuesColumn'), value: valuesOf(entry, say) });
  const value = String(entry.default ?? entry.defaultLabel);
  return `${entry.effect}\n${values}. ${say('figureTitle', { label: say('defaultColumn'), value })}.`;
}

function valuesOf({ key, choices, range }: OptionEntry<object>, say: Say<WordingKey>): string {
  if (key === 'seed') return say('anyInteger');
  if (range) return say('valueRange', { least: range[0], most: range[1] });
  if (!choices) return say('anyText');
  // Every level and side of the bot is a choice of its own, which would be too many to list.
  const values = choices.map(({ value }) => (typeof value === 'object' ? '{ level, side }' : String(value)));
  return [...new Set(values)].join(', ');
}
