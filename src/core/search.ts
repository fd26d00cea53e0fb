// The option and result types of the search, shared by the bots and by the code that calls them in a worker.

import type { Move } from './game';

/** Ways to stop a bot early. Every call that chooses a move or searches a position accepts them. */
export interface CallLimits {
  /** The time limit in milliseconds. The search aims to finish a few milliseconds early, in case it is delayed. */
  readonly timeMs?: number;
  /** Cancels the call, which then throws (or rejects with) the signal's `reason`. */
  readonly signal?: AbortSignal;
}

/** The options of `hint`. If neither `nodes` nor `timeMs` is set, it searches up to 400,000 positions. */
export interface HintOptions extends CallLimits {
  /** The maximum number of positions to search. Unlike `timeMs`, this limit gives the same move on every machine. */
  readonly nodes?: number;
  /**
   * A solution from `hourglass-jump/solver` (Hourglass Jump only). Positions that it covers are looked up instead of
   * searched.
   */
  readonly solution?: object;
  /** The random seed that breaks ties between equally good moves. Default 0. */
  readonly seed?: number;
}

/** The options of `search`. The search stops at the first limit it reaches, or earlier if it proves the result. */
export interface SearchOptions<P extends string = string> extends HintOptions {
  /** How many plies (turns by one side) to look ahead, from 1 to 60. Captures are followed beyond this depth. */
  readonly depth?: number;
  /** Polled at least once every thousand nodes or so. Return `true` to stop with the best result so far. */
  readonly shouldStop?: () => boolean;
  /**
   * Turns off reductions and forward pruning. The search is slower, but misses nothing within its depth. Default
   * `false`.
   */
  readonly exact?: boolean;
  /** Called with the result so far each time a depth is completed. */
  readonly onDepth?: (result: SearchResult<P>) => void;
}

/** The result of `search`. */
export interface SearchResult<P extends string = string> {
  /** The best move found. */
  readonly move: Move<P>;
  /**
   * The evaluation for the side to move: higher is better. A piece is worth about 100, but the score is not a piece
   * count, and a lead of one piece can score several hundred.
   *
   * A forced win within `n` plies scores `10000 - n`, and a forced loss `n - 10000`. All other scores lie strictly
   * between -9000 and 9000.
   */
  readonly score: number;
  /** The deepest depth that was searched completely, in plies. */
  readonly depth: number;
  /** The number of positions searched. */
  readonly nodes: number;
  /** The principal variation: the moves that the search expects from both sides, starting with `move`. */
  readonly line: readonly Move<P>[];
}

/** The options of `analyse`. The node and time limits apply to the whole analysis, not to each line. */
export interface AnalyseOptions<P extends string = string> extends Omit<SearchOptions<P>, 'onDepth'> {
  /** How many of the best moves to return. Default: all legal moves. */
  readonly lines?: number;
  /** Restricts the analysis to these moves, given as move objects or text. */
  readonly moves?: readonly (Move | string)[];
  /** Called with the lines so far each time a depth is completed. */
  readonly onDepth?: (lines: Analysis<P>[]) => void;
}

/** The result of `analyse` for one move. `nodes` is the total for the whole analysis. */
export interface Analysis<P extends string = string> extends SearchResult<P> {
  /**
   * The number of plies within which a win can be forced: positive if the side to move wins, negative if it loses, and
   * `null` if neither is proven. When it is not `null`, `line` has that many moves.
   */
  readonly winIn: number | null;
}

/** The options of `review`. Given the same `solution`, a review never faults the move of a default hint. */
export interface ReviewOptions extends Pick<HintOptions, 'solution' | 'signal'> {
  /** How many positions to search for each move. Default 100,000. A suspected mistake is searched further. */
  readonly nodes?: number;
  /** Called with the fraction of the moves reviewed so far, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The result of `review` for one move. */
export interface MoveReview<P extends string = string> {
  /** The index of the move in the record, starting at 0. */
  readonly ply: number;
  /** The move that was played. */
  readonly move: Move<P>;
  /** The best move found. It is the played move unless the review found a better one. */
  readonly best: Move<P>;
  /** The expected continuation for both sides, starting with `best`. */
  readonly line: readonly Move<P>[];
  /**
   * How much the move cost: `bestScore - score`. It can be in the thousands when either score is a proven win or loss.
   * It can be 0 for a mistake that gives up pieces without changing a proven result.
   */
  readonly loss: number;
  /** The grade of the move. A `blunder` is a mistake that also throws away a winning or a level position. */
  readonly verdict: 'best' | 'good' | 'mistake' | 'blunder';
  /** The score of the played move for the side that played it, on the scale of {@link SearchResult.score}. */
  readonly score: number;
  /** The score of the best move, on the same scale. */
  readonly bestScore: number;
  /** Why the move is a mistake or a blunder, or `null` if it is neither. */
  readonly reason: 'loses-pieces' | 'misses-capture' | 'misses-win' | 'allows-loss' | 'position' | null;
  /** The line that punishes a mistake or a blunder, starting with the opponent's reply. Empty for other moves. */
  readonly refutation: Move<P>[];
}

/** The fields of a game record that `review` needs. Any `GameRecord` from `hourglass-jump/record` fits. */
export interface PlayedGame<G> {
  readonly kind: 'record';
  /** The position before the first move. */
  readonly start: G;
  /** The moves played, in order. */
  readonly moves: readonly Move[];
}
