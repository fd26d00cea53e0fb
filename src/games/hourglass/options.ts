// A match's options. They stand beside the game's own because `ruleWarnings` and the arena take them too.

import { checkAgrees, checkOptions, pickOptions, SWITCH } from '../../core/options';
import {
  checkOpponent,
  GAMES,
  SEATING_OPTIONS,
  type AnyMatchOptions,
  type AnySettings,
  type Opponent,
} from '../../match/options';
import { LEVEL, type Level } from './play/levels';
import type { BoardName } from './rules/board';
import { BOARD, GAME_OPTIONS, RULE_OPTIONS, type Game, type GameOptions } from './rules/game';
import { createGame } from './rules/setup';

/** The bot as an opponent. */
export interface BotOpponent extends Opponent<Level> {}

/** The options of a match. */
export interface MatchOptions extends Omit<GameOptions, 'starter' | 'position'>, AnyMatchOptions<Level> {
  /** Whether the front end shows "Double jump!" and the like. Default `true`. */
  readonly callOuts?: boolean;
  /** Fixes the options at those of `TOURNAMENT`, and allows no hints. Default `false`. */
  readonly tournament?: boolean;
}

/**
 * A match's options with every default filled in. `createMatch` takes them again. For a rematch with fresh luck,
 * pass `{ ...match.options, seed: undefined, starter: undefined }`.
 */
export interface MatchSettings extends AnySettings<Level> {
  readonly board: BoardName;
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  readonly callOuts: boolean;
  readonly tournament: boolean;
}

const EXTRAS = { callOuts: { choices: [false, true], default: true }, tournament: SWITCH } as const;

/** In the order of a settings screen, which leads with the board and the length. */
export const MATCH_OPTIONS = /* @__PURE__ */ Object.assign(
  { board: BOARD, games: GAMES },
  RULE_OPTIONS,
  EXTRAS,
  SEATING_OPTIONS,
);

/** Preset: one Classic game from the start, with call-outs and no hints. An option that differs is refused. */
export const TOURNAMENT = {
  tournament: true,
  board: 'classic',
  games: 1,
  mustJump: false,
  safeCentre: false,
  callOuts: true,
} as const;

/** Checks a match's options, and starts the game that they describe. */
export function firstGame(options: MatchOptions = {}): Game {
  checkOptions(options, MATCH_OPTIONS);
  checkOpponent(options.opponent, LEVEL);
  if (options.tournament) {
    for (const [key, fixed] of Object.entries({ ...TOURNAMENT, position: undefined })) {
      checkAgrees(key, options[key as keyof MatchOptions], fixed, 'the tournament preset');
    }
  }
  return createGame(pickOptions(GAME_OPTIONS, options));
}
