// A search keeps all that it knows here and none of it on the call stack, so it can stop at any node and go on later.

import type { Evaluate } from '../brain';
import { type Kernel, NODE } from '../kernel';
import { HISTORY_SIZE, MAX_PLY } from './constants';
import { ENTRY, MAX_ENTRIES } from './table';

/** How a search goes about its work. */
export interface Style {
  /** Reduce, prune and take deeper table hits. Without it, the score is that of plain minimax. */
  readonly selective: boolean;
  /** Play out captures at the horizon. */
  readonly quiescent: boolean;
  /** The exact score of a position, or `UNKNOWN`. */
  readonly lookUpEndgame?: Evaluate;
}

/** The position being searched at one ply, and how far its search has got. */
export interface Frame {
  own: number;
  rival: number;
  state: number;
  alpha: number;
  best: number;
  bestMove: number;
  bound: number;
  /** Its children lie on the stack from `top` to `end`. Those from `next` to `ranked` are ranked and still to be tried. */
  top: number;
  next: number;
  ranked: number;
  end: number;
  /** `TABLE_MOVE`, `CAPTURES` or `QUIET_MOVES`: which to rank next. */
  stage: number;
  quietsPending: boolean;
  /** The index of the move that the table gave, or -1. */
  tableMove: number;
  /** The history index of the quiet move that last refuted a line at this ply. */
  killer: number;
  /** Moves begun, less those that threaten a jump. */
  tried: number;
  /** Late move pruning stops after this many. */
  maxTried: number;
  /** The index of the move being searched, or -1, with its rank, the depth that it loses and its kind of window. */
  move: number;
  rank: number;
  reduction: number;
  isScout: boolean;
}

interface Memory {
  readonly stack: Int32Array;
  readonly table: Int32Array;
  /** How often each quiet move has refuted a line. */
  readonly history: Int32Array;
  /** A row for each ply: the best line from there as indexes of moves, ended by -1. */
  readonly lines: Int32Array;
  readonly frames: readonly Frame[];
}

/** One search in progress. */
export interface Search extends Memory {
  readonly kernel: Kernel;
  readonly evaluate: Evaluate;
  readonly selective: boolean;
  readonly quiescent: boolean;
  readonly lookUpEndgame: Evaluate | undefined;
  readonly tableMask: number;
  nodes: number;
  /** It pauses once `nodes` has reached this. */
  pauseAt: number;
  isPaused: boolean;
  /** The ply of the node that was next when it paused. The frames before that hold its place. */
  pausedPly: number;
}

/** Kept from one search to the next, but emptied, so that no search can change a later one. */
let spare: Memory | undefined;

/** A short search uses only `wantedEntries` of the table, which are quick to empty and stay in the cache. */
export function startSearch(kernel: Kernel, evaluate: Evaluate, style: Style, wantedEntries: number): Search {
  let entries = 4;
  while (entries < MAX_ENTRIES && entries < wantedEntries) entries *= 2;
  const stackSize = MAX_PLY * kernel.maxMoves * NODE;
  // A second search may start before this one ends, so this one keeps the buffers until then.
  const { stack, table, history, lines, frames } =
    spare && spare.stack.length >= stackSize ? spare : allocate(stackSize);
  spare = undefined;
  for (const frame of frames) frame.killer = -1;
  return {
    stack,
    table: table.fill(0, 0, entries * ENTRY),
    history: history.fill(0),
    lines,
    frames,
    kernel,
    evaluate,
    selective: style.selective,
    quiescent: style.quiescent,
    lookUpEndgame: style.lookUpEndgame,
    tableMask: entries - 1,
    nodes: 0,
    pauseAt: 0,
    isPaused: false,
    pausedPly: 0,
  };
}

export function endSearch({ stack, table, history, lines, frames }: Search): void {
  spare = { stack, table, history, lines, frames };
}

function allocate(stackSize: number): Memory {
  return {
    stack: new Int32Array(stackSize),
    table: new Int32Array(MAX_ENTRIES * ENTRY),
    history: new Int32Array(HISTORY_SIZE),
    lines: new Int32Array(MAX_PLY * MAX_PLY),
    frames: Array.from({ length: MAX_PLY }, createFrame),
  };
}

// prettier-ignore
function createFrame(): Frame {
  return {
    own: 0, rival: 0, state: 0, alpha: 0, best: 0, bestMove: 0, bound: 0,
    top: 0, next: 0, ranked: 0, end: 0, stage: 0, quietsPending: false, tableMove: 0, killer: 0,
    tried: 0, maxTried: 0, move: 0, rank: 0, reduction: 0, isScout: false,
  };
}
