// What a search takes and gives, for the bots and for the code that calls them in a worker.

import type { Move } from './move';

/** When a search stops: at the first limit that it meets, or sooner once the result is proven. */
export interface SearchOptions<P extends string = string> {
  /** Turns to look ahead, up to 60. Captures are played out beyond it. */
  readonly depth?: number;
  /** Positions to visit. Unlike time, this gives the same move on every machine. */
  readonly nodes?: number;
  /** The most time to take. The search aims to finish a few milliseconds sooner, in case it is held up. */
  readonly timeMs?: number;
  /** Asked at least once in about a thousand nodes. Return `true` to stop. */
  readonly shouldStop?: () => boolean;
  /** Breaks ties between equal moves. Default 0. */
  readonly seed?: number;
  /** Told the result so far after each depth. */
  readonly onDepth?: (result: SearchResult<P>) => void;
}

/** What a search found. */
export interface SearchResult<P extends string = string> {
  readonly move: Move<P>;
  /**
   * For the side to move, with a piece worth about 100. A win in `n` plies is `10000 - n` and a loss the
   * negative of that. No other score reaches 9000.
   */
  readonly score: number;
  /** The last depth that was searched to the end. */
  readonly depth: number;
  readonly nodes: number;
  /** The play that the search expects, starting with `move`. */
  readonly line: readonly Move<P>[];
}

/** The members of an arena player's context that a bot has no use for. It takes them, so that one can be passed on whole. */
export const CONTEXT_OPTIONS = { clock: {}, params: {} };
