// A match's options. They stand beside the game's own because the arena takes them too.

import { checkOptions, pickOptions } from '../../core/options';
import {
  type AnyMatchOptions,
  type AnySettings,
  checkOpponent,
  GAMES,
  type Opponent,
  SEATING_OPTIONS,
} from '../../match/options';
import { LEVEL } from './play/levels';
import { type Game, GAME_OPTIONS, type GameOptions, RULE_OPTIONS, type Traditions } from './rules/game';
import { createGame } from './rules/notation';

/** The rival as an opponent, at a level from 1 to 12. */
export interface BotOpponent extends Opponent<number> {}

/** The options of a match. */
export interface MatchOptions extends Omit<GameOptions, 'starter' | 'position'>, AnyMatchOptions<number> {}

/**
 * A match's options with every default filled in. `createMatch` takes them again. For a rematch with fresh luck,
 * pass `{ ...match.options, seed: undefined, starter: undefined }`.
 */
export interface MatchSettings extends AnySettings<number>, Traditions {
  readonly moveLimit: number;
}

export const MATCH_OPTIONS = /* @__PURE__ */ Object.assign(
  {},
  RULE_OPTIONS,
  { games: GAMES },
  SEATING_OPTIONS,
);

/** Checks a match's options, and starts the game that they describe. */
export function firstGame(options: MatchOptions = {}): Game {
  checkOptions(options, MATCH_OPTIONS);
  checkOpponent(options.opponent, LEVEL);
  return createGame(pickOptions(GAME_OPTIONS, options));
}
