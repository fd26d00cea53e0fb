// Builds the content of the options page. Every number, move and picture on it is computed by the engine.

import { formatMove } from '../board/move-text';
import type { OptionValue } from '../core/options';
import type { Say } from '../core/wording';
import { GAME_METADATA, type GameKind } from '../games/index';
import type { GameMetadata } from '../games/metadata';
import { BOARD_KEYS } from '../games/wording';
import { HINT } from '../match/opponent';
import { explain } from '../ui/refusals';
import { statusOf } from '../ui/status';
import { renderSvg } from '../ui/svg';
import { balance } from './balance';
import { balanceSection } from './balance-section';
import type { Block, Figure } from './blocks';
import { describeOptions, labelOfLevel, labelOfValue, type OptionEntry } from './catalogue';
import { describePresets } from './presets';
import { describeRules } from './sheet';
import { createOptionsTranslator, type Translation, type WordingKey } from './wording';

type Entry = OptionEntry<object>;

/** Returns the whole documentation page of the rule options of `games`. */
export function optionsPage(games: readonly GameKind[], wording: Translation | undefined): Block[] {
  const say = createOptionsTranslator(wording);
  return [
    { heading: say('pageTitle'), level: 1 },
    { text: say('pageIntroduction') },
    ...games.flatMap((game) => playerSection(game, wording)),
    { heading: say('matchesHeading'), level: 2 },
    { text: say('matchesIntroduction') },
    ...games.flatMap((game) => matchSection(game, wording)),
    { heading: say('botHeading'), level: 2 },
    ...games.flatMap((game): Block[] => [
      { heading: titleFor(game, 'botHeading', say), level: 3 },
      { table: GAME_METADATA[game].levelTable(say) },
    ]),
    { heading: say('hintsHeading'), level: 2 },
    { text: say('hintsText', { coins: HINT.coins, seconds: HINT.showMs / 1000 }) },
    ...balanceSection(games, say),
    { heading: say('programmersHeading'), level: 2 },
    { text: say('optionsIntroduction') },
    ...games.flatMap((game) => referenceSection(game, wording)),
  ];
}

/** The section for players: a game's rules, followed by an illustration of each rule option. */
function playerSection(game: GameKind, wording: Translation | undefined): Block[] {
  const metadata = GAME_METADATA[game];
  const say = createOptionsTranslator(wording);
  return [
    { heading: say(GAME_METADATA[game].texts.title), level: 2 },
    // The first three sections of the rule sheet: the goal, a turn, and the end of a game.
    ...describeRules(game, {}, wording)
      .slice(0, 3)
      .map(({ text }) => ({ text })),
    { text: say(GAME_METADATA[game].texts.notation) },
    ...describeOptions(game, wording)
      .filter(({ key }) => key in metadata.definition.ruleOptions)
      .flatMap((entry) => demonstrate(metadata, entry, wording)),
  ];
}

/** The section for players on a game's matches: the choices that do not change the rules, and the presets. */
function matchSection(game: GameKind, wording: Translation | undefined): Block[] {
  const { ruleOptions } = GAME_METADATA[game].definition;
  const say = createOptionsTranslator(wording);
  const options = describeOptions(game, wording).flatMap(({ key, label, choices, effect }) => {
    if (key in ruleOptions || !choices) return [];
    const labels = choices.map(({ value, label }) => (typeof value === 'object' ? say('anyBot') : label));
    return [[label, [...new Set(labels)].join(', '), effect]];
  });
  const presets = describePresets(game, wording).map(({ label, description }) => [label, description]);
  return [
    { heading: say(GAME_METADATA[game].texts.title), level: 3 },
    { table: [[say('presetColumn'), say('effectColumn')], ...presets] },
    { table: [[say('optionColumn'), say('valuesColumn'), say('effectColumn')], ...options] },
  ];
}

/** The section for programmers: the options and the presets, with their names and values in code. */
function referenceSection(game: GameKind, wording: Translation | undefined): Block[] {
  const metadata = GAME_METADATA[game];
  const say = createOptionsTranslator(wording);
  const columns = (
    ['optionColumn', 'valuesColumn', 'defaultColumn', 'effectColumn', 'limitsColumn'] as const
  ).map((key) => say(key));
  const presets = describePresets(game, wording).map(({ name, label, options }) => [
    `${label} ${code(name)}`,
    Object.entries(options)
      .map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`))
      .join(', '),
  ]);
  return [
    {
      summary: titleFor(game, 'optionsHeading', say),
      table: [columns, ...describeOptions(game, wording).map((entry) => rowOf(metadata, entry, say))],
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

/** Illustrates one rule option, with a picture for each of its example values. */
function demonstrate(
  metadata: GameMetadata,
  { key, label, effect, range }: Entry,
  wording: Translation | undefined,
): Block[] {
  const { definition } = metadata;
  const say = createOptionsTranslator(wording);
  const { position, cases } = metadata.demonstrations[key];
  const figureOf = (value: OptionValue, move?: string): Figure => {
    const game = definition.createGame({ position, [key]: value });
    const outcome = definition.outcome(game);
    const moves = definition.legalMoves(game).map(formatMove).sort().map(code).join(', ');
    // For the board and for a numeric limit, the caption says how long the game can last instead of listing moves.
    const remaining = (key === metadata.boardOption || range) && definition.remaining(game);
    const playingCaption = remaining
      ? say(remaining.unit === 'slides' ? 'slidesCaption' : 'movesCaption', { count: remaining.count })
      : say('legalMovesCaption', { moves });
    return {
      name: `${key}-${String(value)}`.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      svg: renderSvg(definition, game, { move, wording }),
      title: say('figureTitle', { label, value: labelOfValue(metadata, key, value, say) }),
      caption: outcome
        ? say('endedCaption', { status: statusOf(game.turn, outcome, '*', say) })
        : playingCaption,
    };
  };
  const warnings = cases.flatMap(
    ([value]) => definition.warnings?.(definition.createGame({ [key]: value })) ?? [],
  );
  const notes = warnings.map((warning) => say('pageWarning', { message: explain(warning, wording) }));
  return [
    { heading: label, level: 3 },
    { text: position ? say('fromPosition', { effect, position: code(position) }) : effect },
    { figures: cases.map(([value, move]) => figureOf(value, move)) },
    ...(notes.length > 0 ? notes : forcedWins(metadata, key, label, say)).map((text) => ({ text })),
  ];
}

/** Returns a sentence for each board on which turning on only this rule gives the starter a forced win. */
function forcedWins(
  { boardOption = '' }: GameMetadata,
  key: string,
  label: string,
  say: Say<WordingKey>,
): string[] {
  const isOnlyRuleOn = (rules: object): boolean =>
    Object.entries(rules).every(([other, value]) => (value === true) === (other === key));
  return balance
    .filter(({ rules, solved }) => solved === 'win' && rules[key] === true && isOnlyRuleOn(rules))
    .map(({ rules, level, starterShare, drawnShare }) =>
      say('forcedWin', {
        label,
        board: say(BOARD_KEYS[String(rules[boardOption])]),
        bot: labelOfLevel(level, say),
        share: say('percent', { value: Math.round(100 * (starterShare.mean - drawnShare.mean / 2)) }),
      }),
    );
}

function code(text: string): string {
  return `\`${text}\``;
}
