// The "Balance" section of the options page: a chart and a table for each game.

import { element, escapeMarkup, svg } from '../core/markup';
import type { Say } from '../core/wording';
import { type GameKind, GAME_METADATA } from '../games/index';
import { BOARD_KEYS } from '../games/wording';
import { listOf } from '../ui/status';
import { balance, type BalanceEntry, type Estimate } from './balance';
import type { Block } from './blocks';
import { labelOfLevel } from './catalogue';
import type { PresetEntry } from './presets';
import { createOptionsTranslator, type Translation, type WordingKey } from './wording';

const SOLVED_KEYS = { win: 'solvedWin', draw: 'solvedDraw', loss: 'solvedLoss' } as const;

/** Shows how a game's rules affect the starter's score and draws: under `preset`, or else under each rule set. */
export function balanceSection(
  game: GameKind,
  preset: PresetEntry | undefined,
  wording?: Translation,
): Block[] {
  const { texts, definition } = GAME_METADATA[game];
  const say = createOptionsTranslator(wording);
  const isShown = ({ rules }: BalanceEntry): boolean =>
    !preset ||
    Object.entries(rules).every(
      ([key, value]) => value === (preset.options[key] ?? definition.ruleOptions[key].default),
    );
  const all = balance.filter((entry) => entry.game === game && isShown(entry));
  const entries = mergeSimilarRows(all, say);
  const isSolved = entries.some(({ solved }) => solved);
  const number = (value: number, decimals = 0): string => say('number', { value: value.toFixed(decimals) });
  const amount = ({ mean, error }: Estimate): string => `${number(mean, 1)}\xa0±\xa0${number(error, 1)}`;
  const share = ({ mean, error }: Estimate): string =>
    `${say('percent', { value: number(100 * mean, 1) })}\xa0±\xa0${number(100 * error, 1)}`;
  const columns: WordingKey[] = [
    'rulesColumn',
    'starterShareColumn',
    'drawnColumn',
    'gameLengthColumn',
    'matchGamesColumn',
    'matchLengthColumn',
    'gamesColumn',
    ...(isSolved ? (['solvedColumn'] as const) : []),
  ];
  const rows = entries.map((entry) => [
    entry.name,
    share(entry.starterShare),
    share(entry.drawnShare),
    ...[entry.pliesPerGame, entry.gamesPerMatch, entry.pliesPerMatch].map(amount),
    number(entry.games),
    ...(isSolved ? [say(entry.solved ? SOLVED_KEYS[entry.solved] : 'solvedUnknown')] : []),
  ]);
  const percentRange = (key: 'starterShare' | 'drawnShare'): string[] => {
    const means = all.map((entry) => entry[key].mean);
    return [Math.min(...means), Math.max(...means)].map((mean) =>
      say('percent', { value: Math.round(100 * mean) }),
    );
  };
  const [leastStarter, mostStarter] = percentRange('starterShare');
  const [leastDrawn, mostDrawn] = percentRange('drawnShare');
  const sample = say('balanceSample', {
    bot: labelOfLevel(all[0].level, say),
    matches: number(all[0].matches),
  });
  const comparison = say(texts.balance, { leastStarter, mostStarter, leastDrawn, mostDrawn });
  const title = say('balanceChart', { game: say(texts.title) });
  return [
    { heading: say(texts.title), level: 3, id: `${game}-balance` },
    { text: preset ? sample : `${comparison} ${sample}` },
    ...(texts.perfect && !preset ? [{ text: say(texts.perfect) }] : []),
    {
      // Each preset's chart has a name of its own, so that several pages can share a folder of pictures.
      chart: {
        name: ['balance', game, ...(preset ? [preset.name.toLowerCase()] : [])].join('-'),
        title,
        svg: chartOf(title, entries, say),
      },
      table: [columns.map((column) => say(column)), ...rows],
    },
  ];
}

/**
 * One row of the table and the chart. The chart shows the short `label`. The table shows the `name`, which also
 * mentions the rule sets that were merged into this row.
 */
type Row = BalanceEntry & { readonly label: string; readonly name: string };

/**
 * Two rule sets share a row if their figures differ by no more than this fraction of the margin of error. That happens
 * when they differ only in a rule that rarely affects play.
 */
const MERGE_TOLERANCE = 0.25;

function mergeSimilarRows(entries: readonly BalanceEntry[], say: Say<WordingKey>): Row[] {
  const isAlike = (a: BalanceEntry, b: BalanceEntry): boolean =>
    (['starterShare', 'drawnShare', 'pliesPerGame'] as const).every(
      (key) => Math.abs(a[key].mean - b[key].mean) <= MERGE_TOLERANCE * a[key].error,
    );
  const firstAlike = entries.map((entry) => entries.findIndex((other) => isAlike(other, entry)));
  return entries.flatMap((entry, index) => {
    if (firstAlike[index] !== index) return [];
    const own = labelsOf(entry, say);
    const theirs = entries
      .filter((_, other) => firstAlike[other] === index)
      .flatMap((copy) => labelsOf(copy, say));
    const others = [...new Set(theirs)].filter((label) => !own.includes(label));
    const rules = own.join(' + ') || say('usualRules');
    return {
      ...entry,
      label: rules,
      name: others.length > 0 ? say('withOrWithout', { rules, others: listOf(others, say) }) : rules,
    };
  });
}

/** Returns the labels that identify a rule set: its board, and each rule that differs from its default. */
function labelsOf({ game, rules }: BalanceEntry, say: Say<WordingKey>): string[] {
  const { boardOption, definition, descriptions } = GAME_METADATA[game];
  return Object.entries(rules).flatMap(([key, value]) => {
    if (key === boardOption) return say(BOARD_KEYS[String(value)]);
    if (value === definition.ruleOptions[key].default) return [];
    return value === true
      ? say(descriptions[key].label)
      : say('figureTitle', { label: say(descriptions[key].label), value: Number(value) });
  });
}

const WIDTH = 340;
const ROW_HEIGHT = 40;
const BAR_HEIGHT = 17;
const LEGEND_HEIGHT = 30;
/** A narrower segment has no room for its percentage. */
const MIN_LABELLED_WIDTH = 28;

/** The three segments of each bar: games that the starter wins, that nobody wins, and that the starter loses. */
const SEGMENTS = [
  { key: 'solvedWin', fill: '#1d6b52', ink: '#fff' },
  { key: 'solvedDraw', fill: '#d5d9de', ink: '#22262b' },
  { key: 'solvedLoss', fill: '#8a4a12', ink: '#fff' },
] as const;

function chartOf(title: string, entries: readonly Row[], say: Say<WordingKey>): string {
  const label = (x: number, y: number, text: string, more: object = {}): string =>
    element('text', { x, y, 'font-size': 12, fill: '#22262b', ...more }, escapeMarkup(text));
  const legend = SEGMENTS.flatMap(({ key, fill }, index) => [
    element('rect', { x: (index * WIDTH) / 3, y: 5, width: 11, height: 11, fill }),
    label((index * WIDTH) / 3 + 15, 15, say(key), { 'font-size': 10 }),
  ]);
  const bars = entries.flatMap((entry, row) => {
    const y = LEGEND_HEIGHT + row * ROW_HEIGHT + BAR_HEIGHT;
    const drawn = entry.drawnShare.mean;
    // `starterShare` counts a game that nobody wins as a half, so subtract those halves to get the wins.
    const won = Math.max(0, entry.starterShare.mean - drawn / 2);
    const edges = [0, won, won + drawn, 1];
    const name = entry.label;
    const parts = SEGMENTS.flatMap(({ fill, ink }, index) => {
      const share = Math.max(0, edges[index + 1] - edges[index]);
      const [x, width] = [edges[index] * WIDTH, share * WIDTH];
      const text = say('percent', { value: Math.round(100 * share) });
      const figure = label(x + width / 2, y + 13, text, {
        fill: ink,
        'text-anchor': 'middle',
        'font-size': 11,
      });
      return [
        element('rect', { x, y, width, height: BAR_HEIGHT, fill }),
        width > MIN_LABELLED_WIDTH ? figure : '',
      ];
    });
    return [label(0, y - 5, name, { 'font-size': Math.min(12, (1.8 * WIDTH) / name.length) }), ...parts];
  });
  const height = LEGEND_HEIGHT + entries.length * ROW_HEIGHT;
  return svg(
    WIDTH,
    height,
    title,
    element('rect', { width: WIDTH, height, fill: '#fff' }),
    ...legend,
    ...bars,
  );
}
