// The one list of games, for `options` and `cli`. No entry point of a game imports it.

import { SHEET_WORDS as matchSheet, WORDS as matchWords } from '../match/wording';
import { ENGINE as hourglassEngine, MANUAL as hourglassManual } from './hourglass/manual';
import type { BotOpponent, MatchOptions as HourglassOptions } from './hourglass/options';
import { SHEET_WORDS as hourglassSheet, WORDS as hourglassWords } from './hourglass/wording';
import type { Engine, Manual } from './manual';
import { ENGINE as yoteEngine, MANUAL as yoteManual } from './yote/manual';
import type { MatchOptions as YoteOptions } from './yote/options';
import { RUN_WORDS, SHEET_WORDS as yoteSheet, WORDS as yoteWords } from './yote/wording';

/** One of the two games. */
export type GameKind = 'hourglass' | 'yote';

/** The first is the default. */
export const GAME_KINDS: readonly GameKind[] = ['hourglass', 'yote'];

// Two tables, so that the documentation does not bundle the search.
export const MANUALS: Readonly<Record<GameKind, Manual>> = { hourglass: hourglassManual, yote: yoteManual };
export const ENGINES: Readonly<Record<GameKind, Engine>> = { hourglass: hourglassEngine, yote: yoteEngine };

/** The English of the rule sheet, less Yoté's traditional rules. A name in braces stands for a figure of the set-up. */
export const DEFAULT_WORDING = /* @__PURE__ */ Object.assign({}, matchSheet, hourglassSheet, yoteSheet);

export const GAME_WORDS = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ Object.assign({}, matchWords, hourglassWords),
  yoteWords,
  RUN_WORDS,
);

/** The options of a match of any game. */
export type AnyGameOptions = HourglassOptions | YoteOptions;

export type { BotOpponent };
