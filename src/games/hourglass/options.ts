// A match's options. They stand beside the game's own because `ruleWarnings` and the arena take them too.

import type { RuleWarning } from '../../core/game';
import { checkAgrees, checkOptions, pickOptions, SWITCH } from '../../core/options';
import {
  type AnyMatchOptions,
  type AnySettings,
  checkOpponent,
  GAMES,
  type Opponent,
  SEATING_OPTIONS,
} from '../../match/options';
import { LEVEL, type Level } from './play/levels';
import { type BoardName, BOARDS } from './rules/board';
import { BOARD, type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS } from './rules/game';
import { createGame, formatPosition } from './rules/notation';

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

/**
 * What is wrong with a legal choice of options. Show it wherever the options are offered.
 * It takes the options of a game or of a match.
 *
 * @example
 * ruleWarnings({ safeCentre: true }); // [{ code: 'classic-safe-centre', message: 'On the Classic board…' }]
 */
export function ruleWarnings(options: MatchOptions = {}): RuleWarning[] {
  return warnings(firstGame(options));
}

export function warnings(start: Game): RuleWarning[] {
  if (!start.safeCentre || !formatPosition(start).startsWith(`${BOARDS.classic.start} `)) return [];
  const message =
    'On the Classic board, Safe centre ends the game in one move: the starter slides onto the neck and the ' +
    'rival is stuck. Play on the Tall board instead.';
  return [{ code: 'classic-safe-centre', message }];
}
