// What a search takes and gives, for the bots and for the code that calls them in a worker.

import type { Move } from './game';

/** What cuts any call to a bot short. */
export interface CallLimits {
  /** The most time to take. It aims to finish a few milliseconds sooner, in case it is held up. */
  readonly timeMs?: number;
  /** Aborting throws the signal's reason. */
  readonly signal?: AbortSignal;
}

/** The options of `hint`. With no limit, it visits 400,000 positions. */
export interface HintOptions extends CallLimits {
  /** Positions to visit. Unlike time, this gives the same move on every machine. */
  readonly nodes?: number;
  /** From `hourglass-jump/solver`. The positions that it covers are looked up, and not searched. */
  readonly solution?: object;
  /** Breaks ties between equal moves. Default 0. */
  readonly seed?: number;
}

/** When a search stops: at the first limit that it meets, or sooner once the result is proven. */
export interface SearchOptions<P extends string = string> extends HintOptions {
  /** Turns to look ahead, up to 60. Captures are played out beyond it. */
  readonly depth?: number;
  /** Asked at least once in about a thousand nodes. Return `true` to stop. */
  readonly shouldStop?: () => boolean;
  /** No reductions and no pruning: it is slower, and misses nothing within its depth. */
  readonly exact?: boolean;
  /** Told the result so far after each depth. */
  readonly onDepth?: (result: SearchResult<P>) => void;
}

/** What a search found. */
export interface SearchResult<P extends string = string> {
  readonly move: Move<P>;
  /**
   * For the side to move. It is no count of pieces: each adds about 100, but a lead of one can score several hundred.
   * A win within `n` plies is `10000 - n`, and a loss the negative of that. No other score reaches 9000.
   */
  readonly score: number;
  /** The last depth that was searched to the end. */
  readonly depth: number;
  readonly nodes: number;
  /** The play that the search expects, starting with `move`. */
  readonly line: readonly Move<P>[];
}

/** The options of `analyse`. Its limits are for all the lines together. */
export interface AnalyseOptions<P extends string = string> extends Omit<SearchOptions<P>, 'onDepth'> {
  /** How many of the best moves to give. Default: all. */
  readonly lines?: number;
  /** The only moves to look at. */
  readonly moves?: readonly (Move | string)[];
  /** Told the lines so far after each depth. */
  readonly onDepth?: (lines: Analysis<P>[]) => void;
}

/** What one move leads to. `nodes` counts the whole analysis. */
export interface Analysis<P extends string = string> extends SearchResult<P> {
  /** Plies within which the winner can force the end, below 0 for a loss, or `null`. `line` is then that long. */
  readonly winIn: number | null;
}

/** The options of `review`. */
export interface ReviewOptions extends Pick<HintOptions, 'solution' | 'signal'> {
  /** Positions to visit for each move. Default 100,000. Confirming a fault takes more. */
  readonly nodes?: number;
  /** Told the share of the moves that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** How good one move of a game was. */
export interface MoveReview<P extends string = string> {
  /** How many moves come before it. */
  readonly ply: number;
  readonly move: Move<P>;
  /** The move itself, unless a better one was found. */
  readonly best: Move<P>;
  /** The play that is expected, starting with `best`. */
  readonly line: readonly Move<P>[];
  /** `bestScore` less `score`. It runs to thousands where either is a proven result, and can be 0 for a mistake. */
  readonly loss: number;
  readonly verdict: 'best' | 'good' | 'mistake' | 'blunder';
}

/** What `review` says of a move. */
export interface ReviewedMove<P extends string = string> extends MoveReview<P> {
  /** What the move left the mover, on the scale of {@link SearchResult.score}. */
  readonly score: number;
  /** The most that the mover could have scored. */
  readonly bestScore: number;
  /** What is wrong with a mistake or a blunder, and `null` for any other move. */
  readonly reason: 'loses-pieces' | 'misses-capture' | 'misses-win' | 'allows-loss' | 'position' | null;
  /** The play that is expected after a mistake or a blunder, from the rival's reply on. Empty for any other move. */
  readonly refutation: Move<P>[];
}

/** As much of a record as a review reads. */
export interface PlayedGame<G> {
  readonly kind: 'record';
  readonly start: G;
  readonly moves: readonly Move[];
}
