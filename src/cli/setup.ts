// Which game the command plays, and under which rules.

import type { GameDefinition } from '../core/definition';
import { fail } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkAgrees, checkOption } from '../core/options';
import type { SearchOptions, SearchResult } from '../core/search';
import * as hourglassBot from '../games/hourglass/bot';
import * as hourglassRules from '../games/hourglass/index';
import * as yoteBot from '../games/yote/bot';
import * as yoteRules from '../games/yote/index';
import { GAME_KINDS, optionCatalogue, type GameKind, type OptionEntry } from '../options/catalogue';
import { plainWord, readNumber, textFlag, type Args, type Flag } from './command';
import { warn } from './output';

/** All that the command needs of one game. */
export interface Engine {
  readonly definition: GameDefinition;
  diagram(game: AnyGame): string;
  perft(game: AnyGame, depth: number): number;
  search(game: AnyGame, options: SearchOptions): SearchResult;
}

/** Plain data, so that it can go to a thread or a file. */
export interface Setup {
  readonly game: GameKind;
  /** The options of `createGame`. */
  readonly rules: Readonly<Record<string, unknown>>;
}

export const ENGINES: Readonly<Record<GameKind, Engine>> = {
  hourglass: { ...hourglassRules, ...hourglassBot, definition: hourglassRules.hourglass },
  yote: { ...yoteRules, ...yoteBot, definition: yoteRules.yote },
};

const RULE_ENTRIES = optionCatalogue.filter(({ game, key }) => key in ENGINES[game].definition.ruleOptions);

export const GAME_FLAG = { game: { value: GAME_KINDS.join('|'), help: 'Which game. Default: hourglass.' } };

export const SETUP_FLAGS: Readonly<Record<string, Flag>> = {
  ...GAME_FLAG,
  ...Object.fromEntries(RULE_ENTRIES.map((entry) => [flagName(entry), flagFor(entry)])),
  position: { value: 'TEXT', help: 'The position to start from.' },
};

function flagName({ key }: OptionEntry): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function flagFor({ game, choices, effect, default: fallback }: OptionEntry): Flag {
  const help = game === 'yote' ? `Yoté: ${effect}` : effect;
  if (typeof fallback === 'boolean') return { help };
  return {
    value: choices?.map(({ value }) => value).join('|') ?? 'N',
    help: `${help} Default: ${fallback}.`,
  };
}

export function readGameKind(name: string, value: unknown): GameKind {
  const word = typeof value === 'string' ? plainWord(value) : value;
  checkOption(name, word, { choices: GAME_KINDS });
  return word as GameKind;
}

export function gameFlag(args: Args): GameKind | undefined {
  return args.flags.game === undefined ? undefined : readGameKind('--game', args.flags.game);
}

/** Only Yoté's positions end in two numbers or more. */
export function gameOfPosition(position: unknown): GameKind {
  return typeof position === 'string' && /[rb]\s+\d+\s+\d+(\s+\d+)?\s*$/i.test(position.slice(-80))
    ? 'yote'
    : 'hourglass';
}

/** Reads and checks the flags of `SETUP_FLAGS`. A flag may not contradict `preset`. */
export function readSetup(args: Args, preset: Setup['rules'] = {}): Setup {
  const position = textFlag(args, 'position');
  const game = gameFlag(args) ?? gameOfPosition(position);
  const rules: Record<string, unknown> = { ...preset, ...(position !== undefined && { position }) };
  for (const entry of RULE_ENTRIES) {
    const flag = `--${flagName(entry)}`;
    const given = args.flags[flagName(entry)];
    if (given === undefined) continue;
    if (entry.game !== game) fail('bad-option', `${flag} is a rule of --game ${entry.game}, not of ${game}.`);
    const { key, range } = entry;
    rules[key] =
      typeof given !== 'string' ? given : range ? readNumber(flag, given, { range }) : plainWord(given);
    if (key in preset) checkAgrees(flag, rules[key], preset[key], 'the preset');
  }
  ENGINES[game].definition.createGame(rules);
  return { game, rules };
}

/** The first game, after any warning about its rules. */
export function startOf({ game, rules }: Setup): AnyGame {
  const { definition } = ENGINES[game];
  const start = definition.createGame(rules);
  for (const { message } of definition.warnings?.(start) ?? []) warn(`Warning: ${message}`);
  return start;
}
