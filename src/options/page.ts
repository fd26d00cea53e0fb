// What the options page says. Every figure, move and picture in it comes from the engine.

import { formatMove } from '../board/move-text';
import { MANUALS, type GameKind } from '../games/index';
import type { Manual } from '../games/manual';
import { HINT } from '../match/opponent';
import { renderSvg } from '../ui/svg';
import { statusOf } from '../ui/status';
import type { Block, Figure } from './blocks';
import { labelOfValue, optionCatalogue, type OptionEntry } from './catalogue';
import { sayIn } from './wording';

export const TITLE = 'Rule options';

export function pageOf(games: readonly GameKind[]): Block[] {
  return [
    { heading: TITLE, level: 1 },
    ...games.flatMap((game) => partOn(MANUALS[game])),
    { heading: 'Hints', level: 2 },
    {
      text:
        `A hint costs ${HINT.coins} coins and shows the best move for ${HINT.showMs / 1000} seconds. ` +
        "It is sold only on the player's own turn against the bot, and never in a tournament.",
    },
  ];
}

function partOn(manual: Manual): Block[] {
  const presets = Object.entries(manual.presets).map(([name, options]) => [
    code(name),
    Object.entries(options)
      .map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`))
      .join(', '),
  ]);
  return [
    { heading: manual.title, level: 2 },
    { text: manual.introduction },
    ...optionsOf(manual),
    { heading: 'Presets', level: 3 },
    { table: [['Preset', 'Options'], ...presets] },
    { heading: 'The bot', level: 3 },
    { table: manual.levelTable() },
  ];
}

function optionsOf(manual: Manual): Block[] {
  const { definition } = manual;
  const entries = optionCatalogue.filter(({ game }) => game === definition.kind);
  const rows = entries.map((entry) => [
    `${entry.label} ${code(entry.key)}`,
    valuesOf(entry),
    entry.defaultLabel,
    entry.effect,
    limitsOf(entry),
  ]);
  return [
    { table: [['Option', 'Values', 'Default', 'Effect', 'Fixed or unavailable'], ...rows] },
    ...entries
      .filter(({ key }) => key in definition.ruleOptions)
      .flatMap((entry) => demonstrate(manual, entry)),
  ];
}

function valuesOf({ key, choices, range }: OptionEntry): string {
  if (range) return key === 'seed' ? 'Any safe integer' : range.join(' to ');
  if (!choices) return 'Text';
  const values = choices.map(({ value }) =>
    code(typeof value === 'object' ? '{ level, side }' : JSON.stringify(value)),
  );
  return [...new Set(values)].join(', ');
}

function limitsOf({ fixed, unavailable }: OptionEntry): string {
  return (
    [
      ...fixed.map(({ where, value }) => `${code(JSON.stringify(value))} in a ${where}.`),
      ...unavailable.map((where) => (where === 'tournament' ? 'Not in a tournament.' : 'Matches only.')),
    ].join(' ') || 'Nowhere.'
  );
}

function demonstrate(manual: Manual, { key, label, effect }: OptionEntry): Block[] {
  const { definition } = manual;
  const { position, cases } = manual.demonstrations[key];
  const figures = cases.map(([value, move]): Figure => {
    const game = definition.createGame({ position, [key]: value });
    const outcome = definition.outcome(game);
    const moves = definition.legalMoves(game).map(formatMove).sort().map(code);
    return {
      name: `${key}-${String(value)}`.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      svg: renderSvg(definition, game, { move }),
      title: `${label}: ${labelOfValue(manual, key, value, sayIn())}`,
      caption: outcome ? `No moves. ${statusOf(game.turn, outcome)}.` : `Legal moves: ${moves.join(', ')}`,
    };
  });
  const warnings = cases.flatMap(
    ([value]) => definition.warnings?.(definition.createGame({ [key]: value })) ?? [],
  );
  return [
    { heading: label, level: 3 },
    { text: position ? `${effect} From ${code(position)}:` : effect },
    { figures },
    ...warnings.map(({ message }) => ({ text: `Warning: ${message}` })),
  ];
}

function code(text: string): string {
  return `\`${text}\``;
}
