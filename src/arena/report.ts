import type { RuleWarning } from '../core/game';
import type { OptionValue } from '../core/options';
import type { ArenaGame, Fault } from './play';
import type { Rating } from './ratings';
import type { Elo, Pairs, Sprt } from './statistics';

/** How two players fared against each other, counted for `a`. Its Elo is worked out over pairs of games. */
export interface Pairing extends Elo {
  readonly a: string;
  readonly b: string;
  readonly wins: number;
  /** Stand-offs too. */
  readonly draws: number;
  readonly losses: number;
  readonly pairs: Pairs;
}

/** The result of a run. It is plain JSON, and the same games always give the same one. */
export interface Report {
  readonly kind: 'arena-report';
  readonly version: 1;
  /** `'hourglass'` or `'yote'`. */
  readonly game: string;
  /** The value of each rule option, and `position` where the start is not the usual one. */
  readonly rules: Readonly<Record<string, OptionValue>>;
  readonly seed: number;
  /** Games played, by all pairings together. */
  readonly games: number;
  /** Those that have played. */
  readonly pairings: readonly Pairing[];
  /** Strongest first. Empty until every pairing has played. */
  readonly ratings: readonly Rating[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<ArenaGame['reason'], number>>;
  /** The length of the games in plies, openings included. */
  readonly plies: { readonly min: number; readonly mean: number; readonly max: number };
  /** The share of the points that went to the side that starts, from 0 to 1. */
  readonly starterShare: number;
  /** The first 20 forfeits. */
  readonly faults: readonly (Fault & { readonly index: number })[];
  readonly sprt: Sprt | null;
  /** Reasons not to trust the figures. */
  readonly warnings: readonly RuleWarning[];
}
