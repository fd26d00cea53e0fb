// The options of a match. They are separate from match.ts because `ruleWarnings` and the arena also accept them.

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
import { BOARD_OPTION, type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS } from './rules/game';
import { createGame, formatPosition } from './rules/notation';

/** The `opponent` option for a match against the bot, such as `{ level: 'hard' }`. */
export interface BotOpponent extends Opponent<Level> {}

/** The options of `createMatch`: the rules of the game, plus the length of the match and who plays it. */
export interface MatchOptions extends Omit<GameOptions, 'starter' | 'position'>, AnyMatchOptions<Level> {
  /** Whether the front end shows call-outs such as "Double jump!". They don't affect play. Default `true`. */
  readonly callOuts?: boolean;
  /** Requires the options of the `TOURNAMENT` preset, and disables hints and undo. Default `false`. */
  readonly tournament?: boolean;
}

/**
 * The type of `match.options`: the options with every default filled in. You can pass them back to `createMatch`. For a
 * rematch with a new seed and starter, pass `{ ...match.options, seed: undefined, starter: undefined }`.
 */
export interface MatchSettings extends AnySettings<Level> {
  readonly board: BoardName;
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  readonly callOuts: boolean;
  readonly tournament: boolean;
}

const EXTRAS = { callOuts: { choices: [false, true], default: true }, tournament: SWITCH } as const;

/** The keys are in the order that a settings screen shows them, with the board and the match length first. */
export const MATCH_OPTIONS = /* @__PURE__ */ Object.assign(
  { board: BOARD_OPTION, games: GAMES },
  RULE_OPTIONS,
  EXTRAS,
  SEATING_OPTIONS,
);

/**
 * A preset for tournament play: one game on the Classic board from the starting position, with the standard rules,
 * call-outs, no hints and no undo. Combining it with a conflicting option throws `bad-option`.
 *
 * @example
 * const match = createMatch({ ...TOURNAMENT, opponent: { level: 'hard' } });
 */
export const TOURNAMENT = /* @__PURE__ */ Object.freeze({
  tournament: true,
  board: 'classic',
  games: 1,
  mustJump: false,
  safeCentre: false,
  callOuts: true,
} as const);

/** Validates a match's options, and creates a game with the rules and position that they describe. */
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
 * Returns warnings about options that are allowed but make a poor game, or an empty array if there are none. Show them
 * wherever players choose options. The only such case is `safeCentre` from the Classic starting position, where the
 * first player wins in one move.
 *
 * @param options - The options of `createGame` or `createMatch`.
 * @throws `bad-option` for an invalid option, or `bad-position` for invalid position text.
 * @example
 * ruleWarnings({ safeCentre: true }); // [{ code: 'classic-safe-centre', message: 'On the Classic board…' }]
 */
export function ruleWarnings(options: MatchOptions = {}): RuleWarning[] {
  return warnings(firstGame(options));
}

/** Returns a warning if the rules spoil a game from `start`, as `safeCentre` does on the Classic board. */
export function warnings(start: Game): RuleWarning[] {
  if (!start.safeCentre || !formatPosition(start).startsWith(`${BOARDS.classic.start} `)) return [];
  const message =
    'On the Classic board, Safe centre ends the game in one move: the starter slides onto the neck and the ' +
    'rival is stuck. Play on the Tall board instead.';
  return [{ code: 'classic-safe-centre', message }];
}
