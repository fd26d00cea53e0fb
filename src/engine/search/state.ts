// The mutable state of one search. These are classes because AssemblyScript has no other kind of object.

import { ENTRY, HISTORY_SIZE, MAX_ENTRIES, MAX_PLY, MOVE_INDEXES, NODE, NOT_BEGUN } from '../constants';
import { createWords, imul, Words } from '../../core/integers';
import { Kernel } from '../kernel';

/** Returns a score for a position, from the point of view of the side to move. */
export type Scorer = (own: number, rival: number, state: number) => number;

/**
 * The state of one ply of the current line. It is kept here instead of in local variables so that the search can
 * pause and resume. The top of negamax.ts explains how.
 */
export class Frame {
  // Move generation and ordering, maintained by ordering.ts. The offsets point into `Search.stack`:
  //
  //     first               next                   ranked                end
  //       | already picked    | ranked, not picked   | not ranked yet      |

  /** The offset of this ply's position. */
  node: number = 0;
  first: number = 0;
  next: number = 0;
  ranked: number = 0;
  end: number = 0;
  /** `TABLE_MOVE`, `CAPTURES` or `QUIET_MOVES`. */
  stage: number = 0;
  /** Whether the quiet moves are needed and have not been generated yet. */
  quietsPending: boolean = false;
  /** The index of the best move according to the transposition table, or `NO_MOVE`. */
  tableMove: number = 0;
  /** The rank of the move that was picked last. */
  rank: number = 0;

  // The move loop, maintained by negamax.ts.

  /** The index of the move that is being searched. */
  move: number = 0;
  /** Which search of that move is running: `REDUCED`, `NULL_WINDOW` or `FULL_WINDOW`, or else `NOT_BEGUN`. */
  step: number = 0;
  /** The number of moves searched so far, and the number at which the rest are pruned. */
  moveCount: number = 0;
  maxMoveCount: number = 0;
  bestScore: number = 0;
  bestMove: number = 0;

  /** Resets the move loop for a new position. */
  enter(bestScore: number): void {
    this.step = NOT_BEGUN;
    this.moveCount = 0;
    this.maxMoveCount = MOVE_INDEXES;
    this.bestScore = bestScore;
    this.bestMove = 0;
  }

  /** Returns the stack offset of the position after the move with this index. */
  childAt(move: number): number {
    return this.first + move * NODE;
  }
}

/** The settings and buffers of a search. `start` clears the buffers, so one search never affects the next. */
export class Search {
  kernel!: Kernel;
  /** Whether to reduce, prune and trust deeper table entries. If false, the score is exactly that of minimax. */
  selective: boolean = false;
  /** Whether to run a quiescence search at the horizon. */
  quiescent: boolean = false;
  /** The largest error that `evaluate` adds on purpose to weaken a bot, and the random seed for those errors. */
  evalNoise: number = 0;
  noiseSeed: number = 0;
  /** An evaluation to use instead of the kernel's. */
  evaluateCustom: Scorer | null = null;
  /** Returns a position's exact score from an endgame solution, or `UNKNOWN`. */
  lookUpEndgame: Scorer | null = null;

  /** The positions that have been generated at each ply of the current line, one ply after another. */
  stack: Words = createWords(0);
  readonly frames: Frame[] = new Array<Frame>(MAX_PLY);
  /** The transposition table. */
  readonly table: Words = createWords(MAX_ENTRIES * ENTRY);
  tableMask: number = 0;
  /** The history heuristic: a score for each quiet move, which rises when the move causes a beta cutoff. */
  readonly history: Words = createWords(HISTORY_SIZE);
  /** The killer move of each ply: the history index of the last quiet move that caused a cutoff there. */
  readonly killers: Words = createWords(MAX_PLY);
  /** The principal variation from each ply: a row of `MAX_PLY` move indexes, terminated by `NO_MOVE`. */
  readonly pv: Words = createWords(MAX_PLY * MAX_PLY);

  /** The length of the root's list of moves, and the rank of the one to search next. See root.ts. */
  rootCount: number = 0;
  rootRank: number = 0;

  /** The nodes visited since the last call to `allow`, and the count at which the search pauses. */
  nodes: number = 0;
  pauseAt: number = 0;
  /** The ply at which the search paused, or 0 if it is not paused. */
  pausedPly: number = 0;

  constructor() {
    for (let ply = 0; ply < MAX_PLY; ply++) this.frames[ply] = new Frame();
  }

  /** Sets the game and rules to search, and allocates the stack that they need. */
  useKernel(kernel: Kernel): void {
    this.kernel = kernel;
    const stackSize = MAX_PLY * kernel.maxMoves * NODE;
    if (this.stack.length < stackSize) this.stack = createWords(stackSize);
  }

  /** Begins a new search that uses the first `entries` slots of the table. A smaller table is quicker to clear. */
  start(
    entries: number,
    selective: boolean,
    quiescent: boolean,
    evalNoise: number,
    noiseSeed: number,
    evaluateCustom: Scorer | null,
    lookUpEndgame: Scorer | null,
  ): void {
    this.selective = selective;
    this.quiescent = quiescent;
    this.evalNoise = evalNoise;
    this.noiseSeed = noiseSeed;
    this.evaluateCustom = evaluateCustom;
    this.lookUpEndgame = lookUpEndgame;
    this.table.fill(0, 0, entries * ENTRY);
    this.tableMask = entries - 1;
    this.history.fill(0);
    this.killers.fill(-1);
    this.pausedPly = 0;
    this.rootRank = 0;
    this.frames[0].step = NOT_BEGUN;
  }

  /** Sets the node budget until the next pause. */
  allow(nodes: number): void {
    this.nodes = 0;
    this.pauseAt = nodes;
  }

  /** Returns the static score of a position. */
  evaluate(own: number, rival: number, state: number): number {
    const custom = this.evaluateCustom;
    if (custom !== null) return custom(own, rival, state);
    const score = this.kernel.evaluate(own, rival, state);
    if (this.evalNoise === 0) return score;
    // The top byte of a hash is a number from -128 to 127 that depends only on the position and the seed.
    const noise = imul(imul(own ^ this.noiseSeed, 0x2c1b3c6d) ^ rival, 0x297a2d39) >> 24;
    return score + ((noise * this.evalNoise) >> 7);
  }

  /** Returns a move index from the principal variation after the root move, or `NO_MOVE` at its end. */
  pvMove(index: number): number {
    return this.pv[MAX_PLY + index];
  }
}
