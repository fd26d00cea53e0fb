// How each rule set plays. `npm run balance` plays the games and writes balance.json.

import type { OptionValue } from '../core/options';
import type { GameKind } from '../games/index';
import { entries } from './balance.json';

/** A mean, and the half-width of its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly error: number;
}

/** How one rule set plays between two equal bots, in seeded matches to two wins. */
export interface BalanceEntry {
  readonly game: GameKind;
  /** The value of each rule. */
  readonly rules: Readonly<Record<string, OptionValue>>;
  /** The level of both bots. */
  readonly level: string | number;
  /** The size of the sample. */
  readonly matches: number;
  readonly games: number;
  /** From 0 to 1, for the side that moves first in a game. A game that nobody wins counts as a half. */
  readonly starterShare: Estimate;
  /** The share of games that are drawn or stand off. */
  readonly drawnShare: Estimate;
  readonly pliesPerGame: Estimate;
  readonly gamesPerMatch: Estimate;
  readonly pliesPerMatch: Estimate;
  /** The starter's result with perfect play, or `null` where that is not known. */
  readonly solved: 'win' | 'draw' | 'loss' | null;
}

/**
 * How every rule set of both games plays. Yoté's are at the default move limit, but for the last two.
 *
 * @example
 * const entry = balance.find(({ rules }) => rules.board === 'tall' && !rules.mustJump && !rules.safeCentre);
 * show(entry.drawnShare.mean);
 */
export const balance = entries as readonly unknown[] as readonly BalanceEntry[];
