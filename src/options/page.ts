// What the options page says. Every figure, move and picture in it comes from the engine.

import { formatMove } from '../board/move-text';
import type { OptionValue } from '../core/options';
import { capitalised, type Say } from '../core/wording';
import { MANUALS, type GameKind } from '../games/index';
import type { Manual } from '../games/manual';
import { HINT } from '../match/opponent';
import { explain } from '../ui/refusals';
import { statusOf } from '../ui/status';
import { renderSvg } from '../ui/svg';
import { balance } from './balance';
import { balanceSection } from './balance-section';
import type { Block, Figure } from './blocks';
import { describeOptions, labelOfLevel, labelOfValue, type OptionEntry } from './catalogue';
import { describeRules } from './sheet';
import { sayIn, type Translation } from './wording';

type Entry = OptionEntry<object>;

export function pageOf(games: readonly GameKind[], wording: Translation | undefined): Block[] {
  const say = sayIn(wording);
  return [
    { heading: say('pageTitle'), level: 1 },
    { text: say('pageIntroduction') },
    ...games.flatMap((game) => partOn(game, wording)),
    { heading: say('hintsHeading'), level: 2 },
    { text: say('hintsText', { coins: HINT.coins, seconds: HINT.showMs / 1000 }) },
    ...balanceSection(games, say),
    { heading: say('programmersHeading'), level: 2 },
    { text: say('optionsIntroduction') },
    ...games.flatMap((game) => referenceTo(game, wording)),
  ];
}

/** What a player needs. */
function partOn(game: GameKind, wording: Translation | undefined): Block[] {
  const manual = MANUALS[game];
  const say = sayIn(wording);
  return [
    { heading: say(`${game}Title`), level: 2 },
    // The goal, the turn and the end.
    ...describeRules(game, {}, wording)
      .slice(0, 3)
      .map(({ text }) => ({ text })),
    { text: say(`${game}Notation`) },
    ...describeOptions(game, wording)
      .filter(({ key }) => key in manual.definition.ruleOptions)
      .flatMap((entry) => demonstrate(manual, entry, wording)),
  ];
}

/** What a programmer needs: the options by their keys, the presets, and the levels of the bot. */
function referenceTo(game: GameKind, wording: Translation | undefined): Block[] {
  const manual = MANUALS[game];
  const say = sayIn(wording);
  const titled = (key: string): string => say('figureTitle', { label: say(`${game}Title`), value: say(key) });
  const columns = ['option', 'values', 'default', 'effect', 'limits'].map((name) => say(`${name}Column`));
  const presets = Object.entries(manual.presets).map(([name, options]) => [
    code(name),
    Object.entries(options)
      .map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`))
      .join(', '),
  ]);
  return [
    {
      summary: titled('optionsHeading'),
      table: [columns, ...describeOptions(game, wording).map((entry) => rowOf(manual, entry, say))],
    },
    { summary: titled('presetsHeading'), table: [[say('presetColumn'), say('optionsHeading')], ...presets] },
    { summary: titled('botHeading'), table: manual.levelTable(say) },
  ];
}

function rowOf(manual: Manual, entry: Entry, say: Say): string[] {
  const { key, label, effect, defaultLabel, fixed, unavailable } = entry;
  const limits = [
    ...fixed.map(({ where, value }) =>
      say(`fixedIn${capitalised(where)}`, { value: labelOfValue(manual, key, value, say) }),
    ),
    ...unavailable.map((where) => say(where === 'tournament' ? 'notInTournament' : 'matchesOnly')),
  ];
  return [`${label} ${code(key)}`, valuesOf(entry, say), defaultLabel, effect, limits.join(' ')];
}

/** Each in the words that the column of defaults uses, and then as code. */
function valuesOf({ key, choices, range }: Entry, say: Say): string {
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

function demonstrate(
  manual: Manual,
  { key, label, effect, range }: Entry,
  wording: Translation | undefined,
): Block[] {
  const { definition } = manual;
  const say = sayIn(wording);
  const { position, cases } = manual.demonstrations[key];
  const figureOf = (value: OptionValue, move?: string): Figure => {
    const game = definition.createGame({ position, [key]: value });
    const outcome = definition.outcome(game);
    const moves = definition.legalMoves(game).map(formatMove).sort().map(code).join(', ');
    // A board and a limit show best in how long they let the game go on.
    const left = (key === manual.boardOption || range) && definition.remaining?.(game);
    const goesOn = left
      ? say(`${left.unit}Caption`, { count: left.count })
      : say('legalMovesCaption', { moves });
    return {
      name: `${key}-${String(value)}`.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      svg: renderSvg(definition, game, { move, wording }),
      title: say('figureTitle', { label, value: labelOfValue(manual, key, value, say) }),
      caption: outcome ? say('endedCaption', { status: statusOf(game.turn, outcome, '*', say) }) : goesOn,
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
    ...(notes.length > 0 ? notes : forcedWins(manual, key, label, say)).map((text) => ({ text })),
  ];
}

/** A sentence for each board on which this rule alone gives the starter a forced win. */
function forcedWins({ boardOption = '' }: Manual, key: string, label: string, say: Say): string[] {
  const isAlone = (rules: object): boolean =>
    Object.entries(rules).every(([other, value]) => (value === true) === (other === key));
  return balance
    .filter(({ rules, solved }) => solved === 'win' && rules[key] === true && isAlone(rules))
    .map(({ rules, level, starterShare, drawnShare }) =>
      say('forcedWin', {
        label,
        board: say(`${rules[boardOption]}Board`),
        bot: labelOfLevel(level, say),
        share: say('percent', { value: Math.round(100 * (starterShare.mean - drawnShare.mean / 2)) }),
      }),
    );
}

function code(text: string): string {
  return `\`${text}\``;
}
