// Reads the flags that choose the game, its rules and the solver's tables.

import { fail } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkAgrees, checkOption, pickOptions } from '../core/options';
import { GAME_KINDS, type GameKind, GAME_METADATA } from '../games/index';
import { ENGINES } from './engines';
import { formsOf, type GameMetadata } from '../games/metadata';
import { optionCatalogue, type OptionEntry } from '../options/catalogue';
import { ENGLISH } from '../options/wording';
import { type Args, type Flag, numberFlag, normaliseWord, readNumber, textFlag } from './command';
import { createProgress, warn } from './output';

/** A game and its rules. It is plain data, so that it can be sent to a thread or saved in a file. */
export interface Setup {
  readonly game: GameKind;
  /** The options of `createGame`. */
  readonly rules: Readonly<Record<string, unknown>>;
}

const RULE_ENTRIES = optionCatalogue.filter(({ game, key }) => key in ENGINES[game].definition.ruleOptions);

const PRESET_NAMES = [...new Set(GAME_KINDS.flatMap((game) => Object.keys(presetsOf(game))))];

export const GAME_FLAG = {
  game: { value: GAME_KINDS.join('|'), help: `The game to play. Default: ${GAME_KINDS[0]}.` },
};

/** The flags that choose the game, its rules and its starting position. */
export const SETUP_FLAGS: Readonly<Record<string, Flag>> = {
  ...GAME_FLAG,
  ...Object.fromEntries(RULE_ENTRIES.map((entry) => [flagName(entry), flagFor(entry)])),
  preset: { value: 'NAME', help: `A named set of rules: ${PRESET_NAMES.join(', ')}.` },
  position: { value: 'TEXT', help: 'The position to start from, as position text in quotes.' },
};

function flagName({ key }: OptionEntry): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function flagFor({ game, choices, effect, default: fallback }: OptionEntry): Flag {
  const help = game === GAME_KINDS[0] ? effect : `${ENGLISH[GAME_METADATA[game].texts.title]}: ${effect}`;
  if (typeof fallback === 'boolean') return { help };
  return {
    value: choices?.map(({ value }) => value).join('|') ?? 'N',
    help: `${help} Default: ${fallback}.`,
  };
}

/** Returns the game that `value` names, ignoring case and accents. Otherwise throws `bad-option` about `name`. */
export function readGameKind(name: string, value: unknown): GameKind {
  const word = typeof value === 'string' ? normaliseWord(value) : value;
  checkOption(name, word, { choices: GAME_KINDS });
  return word as GameKind;
}

/** Returns the game that `--game` names, or `undefined` if the flag was not given. */
export function gameFlag(args: Args): GameKind | undefined {
  return args.flags.game === undefined ? undefined : readGameKind('--game', args.flags.game);
}

const COUNTERS = GAME_KINDS.map((kind) => formsOf(GAME_METADATA[kind])[0].counters);

/**
 * Guesses the game from position text. Each game's positions end in a different number of counters, and the last
 * counter is optional.
 */
export function gameOfPosition(position: unknown): GameKind {
  const tail =
    typeof position === 'string' ? /[rb]((?:\s+\d+)*)\s*$/i.exec(position.slice(-80))?.[1] : undefined;
  const given = tail?.match(/\d+/g)?.length ?? 0;
  return (
    GAME_KINDS[COUNTERS.findIndex((counters) => given === counters || given === counters - 1)] ??
    GAME_KINDS[0]
  );
}

function presetsOf(game: GameKind): GameMetadata['presets'] {
  const presets = Object.entries(GAME_METADATA[game].presets);
  return Object.fromEntries(presets.map(([name, rules]) => [name.toLowerCase().replaceAll('_', '-'), rules]));
}

function presetFlag(args: Args): string | undefined {
  const name = textFlag(args, 'preset');
  return name && normaliseWord(name).replaceAll('_', '-');
}

/** Returns the game that has the preset. `likeliest` wins if several games have it, or if none does. */
function gameOfPreset(args: Args, likeliest: GameKind): GameKind {
  const hasPreset = (game: GameKind): boolean => Object.hasOwn(presetsOf(game), presetFlag(args) ?? '');
  return [likeliest, ...GAME_KINDS].find(hasPreset) ?? likeliest;
}

function readPreset(args: Args, game: GameKind): Setup['rules'] {
  const [presets, key] = [presetsOf(game), presetFlag(args)];
  if (key === undefined) return {};
  checkOption(`--preset, for --game ${game},`, key, { choices: Object.keys(presets) });
  return presets[key];
}

/**
 * Reads and validates the flags in `SETUP_FLAGS`. A rule flag that contradicts `--preset` is an error.
 *
 * @param likeliest - The game to assume unless `--game`, `--position` or `--preset` implies another.
 */
export function readSetup(args: Args, likeliest = GAME_KINDS[0]): Setup {
  const position = textFlag(args, 'position');
  const game =
    gameFlag(args) ?? (position === undefined ? gameOfPreset(args, likeliest) : gameOfPosition(position));
  const preset = readPreset(args, game);
  const rules: Record<string, unknown> = { ...preset, ...(position !== undefined && { position }) };
  for (const entry of RULE_ENTRIES) {
    const flag = `--${flagName(entry)}`;
    const given = args.flags[flagName(entry)];
    if (given === undefined) continue;
    if (entry.game !== game) fail('bad-option', `${flag} is a rule of --game ${entry.game}, not of ${game}.`);
    const { key, range } = entry;
    if (typeof given !== 'string') rules[key] = given;
    else rules[key] = range ? readNumber(flag, given, { range }) : normaliseWord(given);
    if (key in preset) checkAgrees(flag, rules[key], preset[key], 'the preset');
  }
  ENGINES[game].definition.createGame(rules);
  return { game, rules };
}

/** Returns the game and the rules that a position is played under. */
export function setupOf(position: AnyGame): Setup {
  const game = position.kind as GameKind;
  return { game, rules: pickOptions(ENGINES[game].definition.ruleOptions, position) };
}

/** Creates the starting game, and prints any warnings about its rules. */
export function startOf({ game, rules }: Setup): AnyGame {
  const { definition } = ENGINES[game];
  const start = definition.createGame(rules);
  for (const { message } of definition.warnings?.(start) ?? []) warn(`Warning: ${message}`);
  return start;
}

export const ENDGAMES_FLAG = {
  endgames: {
    value: 'N',
    help: 'On the Tall board, first solve all endgames of up to N pieces (2 to 6), so that the search plays them perfectly.',
  },
};

/** Returns the piece count given with `--endgames`. Throws if this game and board have no endgame tables. */
export function readEndgames(args: Args, { game, rules }: Setup): number | undefined {
  if (args.flags.endgames === undefined) return undefined;
  const { definition, solver } = ENGINES[game];
  if (!solver || solver.solvesWhole(definition.createGame(rules))) {
    fail(
      'bad-option',
      '--endgames works only for Hourglass Jump on the Tall board. On the Classic board, use "perfect".',
    );
  }
  return numberFlag(args, 'endgames', solver.pieces);
}

/** Throws `bad-option` unless the solver covers every position of this game, which `perfect` requires. */
export function checkSolvedWhole({ game, rules }: Setup): void {
  const { definition, solver } = ENGINES[game];
  if (!solver?.solvesWhole(definition.createGame(rules))) {
    fail(
      'bad-option',
      '"perfect" works only for Hourglass Jump on the Classic board, where every position is solved.',
    );
  }
}

const solutions = new Map<string, object | undefined>();

/**
 * Returns the endgame tables for up to `pieces` pieces or, without `pieces`, the solution of a fully solvable board.
 * Results are cached per rule set.
 */
export function solutionFor({ game, rules }: Setup, pieces?: number): object | undefined {
  const { definition, solver } = ENGINES[game];
  const start = definition.createGame(rules);
  const key = JSON.stringify([pickOptions(definition.ruleOptions, start), pieces]);
  if (!solutions.has(key) && solver && (pieces || solver.solvesWhole(start))) {
    const progress = createProgress(100, 'Solving ');
    solutions.set(
      key,
      solver.solve(start, pieces, (share) => progress.show(Math.round(100 * share))),
    );
    progress.clear();
  }
  return solutions.get(key);
}
