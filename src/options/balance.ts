// Statistics on how balanced each rule set is. `npm run balance` plays the games and writes balance.json.

import { deepFreeze } from '../core/freeze';
import type { OptionValue } from '../core/options';
import type { GameKind } from '../games/index';
import { entries } from './balance.json';

/** A measured value, to be read as `mean ± error`. */
export interface Estimate {
  /** The mean of the sample. */
  readonly mean: number;
  /** The half-width of the 95% confidence interval. */
  readonly error: number;
}

/** The statistics of one rule set, measured in seeded best-of-three matches between two identical bots. */
export interface BalanceEntry {
  readonly game: GameKind;
  /** The value of each rule option. */
  readonly rules: Readonly<Record<string, OptionValue>>;
  /** The level of both bots. */
  readonly level: string | number;
  /** The number of matches played. */
  readonly matches: number;
  /** The total number of games in those matches. */
  readonly games: number;
  /** The average score of the side that moves first, from 0 to 1. A game that nobody wins counts as a half. */
  readonly starterShare: Estimate;
  /** The fraction of games that nobody wins, because of a draw or a stand-off. */
  readonly drawnShare: Estimate;
  /** The length of a game in plies. A ply is one turn by one side. */
  readonly pliesPerGame: Estimate;
  /** The number of games in a match, including those that nobody wins. */
  readonly gamesPerMatch: Estimate;
  /** The length of a match in plies. */
  readonly pliesPerMatch: Estimate;
  /** The starter's result with perfect play, or `null` where that is not known. */
  readonly solved: 'win' | 'draw' | 'loss' | null;
}

/**
 * The statistics of every rule set of both games. Yoté's entries use the default move limit, except for the last two.
 *
 * @example
 * const entry = balance.find(({ rules }) => rules.board === 'tall' && !rules.mustJump && !rules.safeCentre);
 * show(entry.drawnShare.mean);
 */
export const balance = /* @__PURE__ */ deepFreeze(entries as readonly unknown[] as readonly BalanceEntry[]);
