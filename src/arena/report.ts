import type { RuleWarning } from '../core/game';
import type { OptionValue } from '../core/options';
import type { ArenaGame, Fault } from './game';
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

/** The least, the mean and the greatest of some counts. */
export interface Spread {
  readonly min: number;
  readonly mean: number;
  readonly max: number;
}

/** What one player's moves took. */
export interface PlayerTime {
  readonly player: string;
  readonly meanMs: number;
  readonly maxMs: number;
}

/** How whole matches went. */
export interface MatchSummary {
  readonly played: number;
  /** Those that were stopped, as draws, after 20 games in a row that nobody won. */
  readonly givenUp: number;
  /** The length of a match. */
  readonly games: Spread;
  readonly plies: Spread;
  /** The share of the games that nobody won and that were played again, from 0 to 1. */
  readonly replayed: number;
}

/** The result of a run. It is plain JSON, and but for the times, the same games always give the same one. */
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
  readonly plies: Spread;
  /** The share of the points that went to the side that starts, from 0 to 1. */
  readonly starterShare: number;
  /** The first 20 forfeits. */
  readonly faults: readonly (Fault & { readonly index: number })[];
  readonly sprt: Sprt | null;
  /** For each player whose moves were timed. Absent from a report that is older than this field. */
  readonly times?: readonly PlayerTime[];
  /** Only for a run of whole matches. Its pairings then count matches, not games. */
  readonly matches?: MatchSummary;
  /** Reasons not to trust the figures. */
  readonly warnings: readonly RuleWarning[];
}
