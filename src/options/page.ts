// What the options page says. Every figure, move and picture in it comes from the engine.

import { formatMove } from '../board/move-text';
import type { GameDefinition } from '../core/definition';
import type { OptionValue } from '../core/options';
import { TOURNAMENT } from '../games/hourglass/options';
import { LEVELS } from '../games/hourglass/play/levels';
import { hourglass } from '../games/hourglass/rules/definition';
import { ruleWarnings } from '../games/hourglass/rules/warnings';
import { moveLimitAt, nodeBound, TOP_LEVEL } from '../games/yote/play/levels';
import { yote } from '../games/yote/rules/definition';
import { HINT } from '../match/opponent';
import { BEST_OF_THREE, SINGLE_GAME } from '../match/options';
import { renderSvg } from '../ui/svg';
import { statusOf } from '../ui/words';
import type { Block, Figure } from './blocks';
import { capitalised, optionCatalogue, toChoice, type GameKind, type OptionEntry } from './catalogue';

export const TITLE = 'Rule options';

interface Demonstration {
  /** The start, if left out. */
  readonly position?: string;
  /** Each value of the option, with a move that is legal under it, to draw. */
  readonly cases: readonly (readonly [value: OptionValue, move?: string])[];
}

const DEMONSTRATIONS: Readonly<Record<string, Demonstration>> = {
  board: { cases: [['classic'], ['tall']] },
  mustJump: {
    position: 'b../.b./b/rb./... r 0',
    cases: [
      [false, 'a2xc2'],
      [true, 'a2xc2xa4xc4'],
    ],
  },
  safeCentre: { position: 'b.b/.../b/.r./r.. r 0', cases: [[false, 'b2xb4'], [true]] },
  moveLimit: { position: '6/1b4/6/6/r4r r 0 0 60', cases: [[60], [30]] },
};

export function pageOf(games: readonly GameKind[]): Block[] {
  return [
    { heading: TITLE, level: 1 },
    ...games.flatMap((game) => (game === 'yote' ? yotePart() : hourglassPart())),
  ];
}

function hourglassPart(): Block[] {
  const presets = Object.entries({ SINGLE_GAME, BEST_OF_THREE, TOURNAMENT }).map(([name, options]) => [
    code(name),
    Object.entries(options)
      .map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`))
      .join(', '),
  ]);
  const levels = Object.entries(LEVELS).map(([level, { depth, randomPercent }]) => [
    capitalised(level),
    String(depth),
    `${randomPercent}%`,
  ]);
  return [
    { heading: 'Hourglass Jump', level: 2 },
    { text: 'These are the options of `createMatch`. Left out of `createGame`, `starter` is Red.' },
    ...optionsOf(hourglass),
    { heading: 'Presets', level: 3 },
    { table: [['Preset', 'Options'], ...presets] },
    { heading: 'The bot', level: 3 },
    { table: [['Level', 'Turns ahead', 'Random turns'], ...levels] },
    {
      text:
        `A hint costs ${HINT.coins} coins and shows the best move for ${HINT.showMs / 1000} seconds. ` +
        "It is sold only on the player's own turn against the bot, and never in a tournament.",
    },
  ];
}

function yotePart(): Block[] {
  const levels = Array.from({ length: TOP_LEVEL }, (_, index) => {
    const level = index + 1;
    return [level, level, nodeBound(level).toLocaleString('en'), moveLimitAt(level)].map(String);
  });
  return [
    { heading: 'Yoté', level: 2 },
    { text: 'These are the options of its `createGame`. Yoté has no matches and no call-outs.' },
    ...optionsOf(yote),
    { heading: 'Levels of the run', level: 3 },
    { table: [['Level', 'Turns ahead, at most', 'Positions a move, at most', 'Move limit'], ...levels] },
  ];
}

function optionsOf(definition: GameDefinition): Block[] {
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
      .flatMap((entry) => demonstrate(definition, entry)),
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

function demonstrate(definition: GameDefinition, { key, label, effect, game: kind }: OptionEntry): Block[] {
  const { position, cases } = DEMONSTRATIONS[key];
  const figures = cases.map(([value, move]): Figure => {
    const game = definition.createGame({ position, [key]: value });
    const outcome = definition.outcome(game);
    const moves = definition.legalMoves(game).map(formatMove).sort().map(code);
    return {
      name: `${key}-${String(value)}`.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      svg: renderSvg(definition, game, { move }),
      title: `${label}: ${toChoice(value).label}`,
      caption: outcome ? `No moves. ${statusOf(game.turn, outcome)}.` : `Legal moves: ${moves.join(', ')}`,
    };
  });
  const warnings = kind === 'hourglass' ? cases.flatMap(([value]) => ruleWarnings({ [key]: value })) : [];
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
