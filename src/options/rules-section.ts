// The section of the options page for players: a game's rules, and an illustration of each rule option.

import { formatMove } from '../board/move-text';
import { type OptionValue, pickOptions } from '../core/options';
import type { Say } from '../core/wording';
import { GAME_METADATA, type GameKind } from '../games/index';
import type { GameMetadata } from '../games/metadata';
import { BOARD_KEYS } from '../games/wording';
import { explain } from '../ui/refusals';
import { statusOf } from '../ui/status';
import { renderSvg } from '../ui/svg';
import { balance } from './balance';
import { type Block, code, type Figure } from './blocks';
import { describeOptions, labelOfLevel, labelOfValue, type OptionEntry } from './catalogue';
import type { PresetEntry } from './presets';
import { describeRules } from './sheet';
import { createOptionsTranslator, type Translation, type WordingKey } from './wording';

type Entry = OptionEntry<object>;

/** The first sections of a rule sheet, which describe a game: the goal, a turn, and the end. The rest is on matches. */
export const GAME_SECTIONS = 3;

/** Returns the rules of a game: under `preset` if there is one, and otherwise with what each option changes. */
export function rulesSection(
  game: GameKind,
  preset: PresetEntry | undefined,
  wording?: Translation,
): Block[] {
  const metadata = GAME_METADATA[game];
  const say = createOptionsTranslator(wording);
  return [
    { heading: say(metadata.texts.title), level: 2, id: game },
    ...describeRules(game, preset?.options, wording)
      .slice(0, GAME_SECTIONS)
      .map(({ text }) => ({ text })),
    { text: say(metadata.texts.notation) },
    ...describeOptions(game, wording)
      .filter(({ key }) => key in metadata.definition.ruleOptions)
      .flatMap((entry) =>
        preset ? showPresetValue(metadata, entry, preset, wording) : compareValues(metadata, entry, wording),
      ),
  ];
}

/** Illustrates one rule option, with a picture for each of its example values. */
function compareValues(metadata: GameMetadata, entry: Entry, wording?: Translation): Block[] {
  const { key, label, effect } = entry;
  const { definition } = metadata;
  const say = createOptionsTranslator(wording);
  const { position, cases } = metadata.demonstrations[key];
  const warnings = cases.flatMap(
    ([value]) => definition.warnings?.(definition.createGame({ [key]: value })) ?? [],
  );
  const notes = warnings.map((warning) => say('pageWarning', { message: explain(warning, wording) }));
  return [
    { heading: label, level: 3, id: key },
    { text: position ? say('fromPosition', { effect, position: code(position) }) : effect },
    { figures: cases.map(([value]) => figureOf(metadata, entry, { [key]: value }, wording)) },
    ...(notes.length > 0 ? notes : forcedWins(metadata, key, label, say)).map((text) => ({ text })),
  ];
}

/** Illustrates the value that a rule option has under a preset. */
function showPresetValue(
  metadata: GameMetadata,
  entry: Entry,
  preset: PresetEntry,
  wording?: Translation,
): Block[] {
  const { key } = entry;
  const rules = {
    [key]: entry.default as OptionValue,
    ...pickOptions(metadata.definition.ruleOptions, preset.options),
  };
  const figure = figureOf(metadata, entry, rules, wording);
  // An option's effect says what happens when it is on, or which values there are to choose from.
  const effect = rules[key] === true ? [{ text: entry.effect }] : [];
  return [{ heading: figure.title, level: 3, id: key }, ...effect, { figures: [figure] }];
}

/** Draws the example position of an option, under `rules`, which include a value for that option. */
function figureOf(
  metadata: GameMetadata,
  { key, label, range }: Entry,
  rules: PresetEntry['options'],
  wording?: Translation,
): Figure {
  const { definition } = metadata;
  const say = createOptionsTranslator(wording);
  const { position, cases } = metadata.demonstrations[key];
  const value = rules[key];
  const move = cases.find(([shown]) => shown === value)?.[1];
  const game = definition.createGame({ ...rules, position });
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
