// Builds the content of the options page. Every number, move and picture on it is computed by the engine.

import type { Say } from '../core/wording';
import { GAME_METADATA, type GameKind } from '../games/index';
import type { GameMetadata } from '../games/metadata';
import { HINT } from '../match/opponent';
import { balanceSection } from './balance-section';
import { type Block, code } from './blocks';
import { describeOptions, labelOfValue, type OptionEntry } from './catalogue';
import { describePresets, type PresetEntry } from './presets';
import { GAME_SECTIONS, rulesSection } from './rules-section';
import { describeRules } from './sheet';
import { createOptionsTranslator, type Translation, type WordingKey } from './wording';

type Entry = OptionEntry<object>;

/** A section of the options page. `reference` is the one for programmers. */
export type OptionsSection = 'rules' | 'matches' | 'bot' | 'hints' | 'balance' | 'reference';

/** The sections, in the order of the page. */
export const SECTIONS: readonly OptionsSection[] = [
  'rules',
  'matches',
  'bot',
  'hints',
  'balance',
  'reference',
];

/** What a page covers. If there is a `preset`, each of the `games` has it. */
interface Contents {
  readonly games: readonly GameKind[];
  readonly preset: string | undefined;
  readonly sections: readonly OptionsSection[];
  readonly wording: Translation | undefined;
}

/** Returns the documentation page of the rule options. */
export function optionsPage({ games, preset: name, sections, wording }: Contents): {
  title: string;
  blocks: Block[];
} {
  const say = createOptionsTranslator(wording);
  const presetIn = (game: GameKind): PresetEntry | undefined =>
    describePresets(game, wording).find((entry) => entry.name === name);
  const preset = presetIn(games[0]);
  const forEachGame = (section: typeof rulesSection): Block[] =>
    games.flatMap((game) => section(game, presetIn(game), wording));
  const pictures = say('picturesIntroduction');
  const builders: Record<OptionsSection, () => Block[]> = {
    rules: () => [
      { text: preset ? pictures : say('pageIntroduction', { pictures }) },
      ...forEachGame(rulesSection),
    ],
    matches: () => [
      { heading: say('matchesHeading'), level: 2, id: 'matches' },
      { text: say('matchesIntroduction') },
      ...forEachGame(matchSection),
    ],
    bot: () => [
      { heading: say('botHeading'), level: 2, id: 'bot' },
      ...forEachGame((game) => [
        { heading: titleFor(game, 'botHeading', say), level: 3, id: `${game}-bot` },
        { table: GAME_METADATA[game].levelTable(say) },
      ]),
    ],
    hints: () => hintsSection(games, preset, say),
    balance: () => [
      { heading: say('balanceHeading'), level: 2, id: 'balance' },
      { text: say('balanceIntroduction') },
      ...forEachGame(balanceSection),
    ],
    reference: () => [
      { heading: say('programmersHeading'), level: 2, id: 'reference' },
      { text: say('optionsIntroduction') },
      ...forEachGame(referenceSection),
    ],
  };
  const blocks = SECTIONS.filter((section) => sections.includes(section)).flatMap((section) =>
    builders[section](),
  );
  if (!preset) return { title: say('pageTitle'), blocks };
  const title = say('figureTitle', { label: say('pageTitle'), value: preset.label });
  return { title, blocks: [{ text: preset.description }, ...blocks] };
}

function hintsSection(
  games: readonly GameKind[],
  preset: PresetEntry | undefined,
  say: Say<WordingKey>,
): Block[] {
  if (preset?.options.tournament) return [];
  const hasTournament = !preset && games.some((game) => GAME_METADATA[game].presets.TOURNAMENT);
  const exception = hasTournament ? say('noTournamentHints') : '';
  return [
    { heading: say('hintsHeading'), level: 2, id: 'hints' },
    { text: say('hintsText', { coins: HINT.coins, seconds: HINT.showMs / 1000, exception }).trim() },
  ];
}

/** Returns the options that are left to choose under a preset. Being a tournament is a choice of preset. */
function openOptions(game: GameKind, preset: PresetEntry | undefined, wording?: Translation): Entry[] {
  const entries = describeOptions(game, wording);
  if (!preset) return entries;
  const isForbidden = ({ unavailable }: Entry): boolean =>
    !!preset.options.tournament && unavailable.includes('tournament');
  return entries
    .filter((entry) => !(entry.key in preset.options) && entry.key !== 'tournament' && !isForbidden(entry))
    .map((entry) => ({
      ...entry,
      fixed: entry.fixed.filter(({ where }) => where !== 'tournament'),
      unavailable: entry.unavailable.filter((where) => where !== 'tournament'),
    }));
}

/** The section for players on a game's matches: the presets, and the choices that do not change the rules. */
function matchSection(game: GameKind, preset: PresetEntry | undefined, wording?: Translation): Block[] {
  const { ruleOptions } = GAME_METADATA[game].definition;
  const say = createOptionsTranslator(wording);
  const options = openOptions(game, preset, wording).flatMap(({ key, label, choices, effect }) => {
    if (key in ruleOptions || !choices) return [];
    const labels = choices.map(({ value, label }) => (typeof value === 'object' ? say('anyBot') : label));
    return [[label, [...new Set(labels)].join(', '), effect]];
  });
  const presets = describePresets(game, wording).map(({ label, description }) => [label, description]);
  return [
    { heading: say(GAME_METADATA[game].texts.title), level: 3, id: `${game}-matches` },
    ...(preset
      ? presetValues(game, preset, wording)
      : [{ table: [[say('presetColumn'), say('effectColumn')], ...presets] }]),
    { table: [[say('optionColumn'), say('valuesColumn'), say('effectColumn')], ...options] },
  ];
}

/** Describes a match under a preset, and lists the values that the preset sets. */
function presetValues(game: GameKind, { label, options }: PresetEntry, wording?: Translation): Block[] {
  const say = createOptionsTranslator(wording);
  const rows = describeOptions(game, wording)
    .filter(({ key }) => key in options && key !== 'tournament')
    .map(({ key, label }) => [label, labelOfValue(GAME_METADATA[game], key, options[key], say)]);
  return [
    ...describeRules(game, options, wording)
      .slice(GAME_SECTIONS)
      .map(({ text }) => ({ text })),
    { table: [[say('optionColumn'), label], ...rows] },
  ];
}

/** The section for programmers: the options and the presets, with their names and values in code. */
function referenceSection(game: GameKind, preset: PresetEntry | undefined, wording?: Translation): Block[] {
  const metadata = GAME_METADATA[game];
  const say = createOptionsTranslator(wording);
  const columns = (
    ['optionColumn', 'valuesColumn', 'defaultColumn', 'effectColumn', 'limitsColumn'] as const
  ).map((key) => say(key));
  const presets = (preset ? [preset] : describePresets(game, wording)).map(({ name, label, options }) => [
    `${label} ${code(name)}`,
    Object.entries(options)
      .map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`))
      .join(', '),
  ]);
  return [
    {
      summary: titleFor(game, 'optionsHeading', say),
      table: [columns, ...openOptions(game, preset, wording).map((entry) => rowOf(metadata, entry, say))],
    },
    {
      summary: titleFor(game, 'presetsHeading', say),
      table: [[say('presetColumn'), say('optionsHeading')], ...presets],
    },
  ];
}

/** Returns the heading `key` with the game's name in front, such as "Yoté: The bot". */
function titleFor(game: GameKind, key: WordingKey, say: Say<WordingKey>): string {
  return say('figureTitle', { label: say(GAME_METADATA[game].texts.title), value: say(key) });
}

function rowOf(metadata: GameMetadata, entry: Entry, say: Say<WordingKey>): string[] {
  const { key, label, effect, defaultLabel, fixed, unavailable } = entry;
  const limits = [
    ...fixed.map(({ where, value }) =>
      say(where === 'room' ? 'fixedInRoom' : 'fixedInTournament', {
        value: labelOfValue(metadata, key, value, say),
      }),
    ),
    ...unavailable.map((where) => say(where === 'tournament' ? 'notInTournament' : 'matchesOnly')),
  ];
  return [`${label} ${code(key)}`, describeValues(entry, say), defaultLabel, effect, limits.join(' ')];
}

/** Lists an option's allowed values. Each has its label, as in the Default column, followed by its value in code. */
function describeValues({ key, choices, range }: Entry, say: Say<WordingKey>): string {
  if (range) {
    return key === 'seed' ? say('anyInteger') : say('valueRange', { least: range[0], most: range[1] });
  }
  if (!choices) return say('anyText');
  const values = choices.map(({ value, label }) => {
    if (typeof value === 'object') return `${say('anyBot')} ${code('{ level, side }')}`;
    return typeof value === 'number' ? label : `${label} ${code(JSON.stringify(value))}`;
  });
  return [...new Set(values)].join(', ');
}
