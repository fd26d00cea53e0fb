// From a game to a move: iterative deepening within limits, and the way back from nodes to moves.

import { fail, unwrap } from '../../core/errors';
import { gameOver } from '../../core/game';
import type { Move } from '../../core/move';
import { mix } from '../../core/random';
import type { SearchOptions, SearchResult } from '../../core/search';
import { generate, MAX_DEPTH, NODE, ONGOING, type Kernel, type Node } from '../kernel';
import { HISTORY_SIZE, MAX_PLY, WIN } from './constants';
import { negamax, type Search } from './negamax';
import { ENTRY, MAX_ENTRIES } from './table';

/** What the search needs to know of a game. */
export interface Brain<G, P extends string> {
  readonly evaluate: Search['evaluate'];
  kernelFor(game: G): Kernel;
  toNode(game: G): Node;
  legalMoves(game: G): Move<P>[];
  play(game: G, move: Move<P>): G;
}

export type Style = Pick<Search, 'selective' | 'quiescent'>;

type Memory = Pick<Search, 'stack' | 'table' | 'history' | 'lines'>;

/** Kept from one search to the next, but emptied, so that no search can change a later one. */
let spareMemory: Memory | undefined;

const MIN_NODES_UNCHECKED = 64;
const MAX_NODES_UNCHECKED = 1024;

// How much of the table a limit can fill.
const NODES_PER_ENTRY = 4;
const ENTRIES_PER_MS = 2000;

/** A timed search aims to finish this early, or by a quarter of its time, since V8 can pause it that long. */
const RESERVE_MS = 5;

export function checkOngoing(kernel: Kernel, node: Node): void {
  if (kernel.verdict(...node) !== ONGOING) unwrap(gameOver());
}

/** Lets one seed serve a whole game. */
export function seedFor(node: Node, seed: number): number {
  return mix(mix(mix(seed, node[0]), node[1]), node[2]);
}

export function think<G, P extends string>(
  brain: Brain<G, P>,
  game: G,
  style: Style,
  options: SearchOptions<P>,
): SearchResult<P> {
  const { depth: maxDepth = MAX_DEPTH, nodes = Infinity, timeMs = Infinity, shouldStop, onDepth } = options;
  const reserve = Math.min(timeMs / 4, RESERVE_MS);
  const deadline = timeMs < Infinity && performance.now() + timeMs - reserve;
  const root = brain.toNode(game);
  const kernel = brain.kernelFor(game);
  checkOngoing(kernel, root);

  // A callback may start a second search, so this one keeps the buffers until it ends.
  const stackSize = MAX_PLY * kernel.maxMoves * NODE;
  const memory = spareMemory && spareMemory.stack.length >= stackSize ? spareMemory : allocate(stackSize);
  spareMemory = undefined;
  const entries = tableSize(Math.min(nodes / NODES_PER_ENTRY, timeMs * ENTRIES_PER_MS), maxDepth);
  const search: Search = {
    kernel,
    evaluate: brain.evaluate,
    selective: style.selective,
    quiescent: style.quiescent,
    seed: seedFor(root, options.seed ?? 0),
    stack: memory.stack,
    table: memory.table.fill(0, 0, entries * ENTRY),
    tableMask: entries - 1,
    history: style.selective ? memory.history.fill(0) : memory.history,
    lines: memory.lines,
    checkLimits() {
      search.halted ||=
        search.nodes >= nodes || (deadline && performance.now() >= deadline) || !!shouldStop?.();
      // Often at first, while the code may be cold and slow.
      search.nextCheck = Math.min(
        nodes,
        search.nodes + Math.min(MAX_NODES_UNCHECKED, MIN_NODES_UNCHECKED + (search.nodes >> 4)),
      );
    },
    nodes: 0,
    nextCheck: Math.min(nodes, MIN_NODES_UNCHECKED),
    halted: false,
    rootMove: -1,
    rootScore: brain.evaluate(...root),
  };

  let depth = 0;
  let indexes = [0];
  const result = (): SearchResult<P> => {
    const line = toMoves(brain, game, indexes, memory.stack);
    return { move: line[0], score: search.rootScore, depth, nodes: search.nodes, line };
  };
  // Giving a result takes milliseconds the first time, which must not be after the deadline.
  if (deadline) result();
  // A plain search goes straight to its depth: earlier passes would favour their own move in a tie.
  for (let next = style.selective ? 1 : maxDepth; next <= maxDepth && !search.halted; next++) {
    negamax(search, ...root, next, -WIN, WIN, 0, 0);
    // A pass that was cut short counts too: it began with the old best move, and left it only for a better.
    if (search.lines[0] >= 0) indexes = [];
    for (let ply = 0; search.lines[ply] >= 0; ply++) indexes.push(search.lines[ply]);
    if (search.halted) break;
    depth = next;
    onDepth?.(result());
    if (WIN - Math.abs(search.rootScore) <= depth) break;
  }
  spareMemory = memory;
  return result();
}

function allocate(stackSize: number): Memory {
  return {
    stack: new Int32Array(stackSize),
    table: new Int32Array(MAX_ENTRIES * ENTRY),
    history: new Int32Array(HISTORY_SIZE),
    lines: new Int32Array(MAX_PLY * MAX_PLY),
  };
}

/** A short search uses only the start of the table, which is quick to empty and stays in the cache. */
function tableSize(wanted: number, depth: number): number {
  let entries = 4;
  while (entries < MAX_ENTRIES && entries < wanted && entries < 4 ** depth) entries *= 2;
  return entries;
}

function toMoves<G, P extends string>(
  brain: Brain<G, P>,
  game: G,
  indexes: readonly number[],
  stack: Int32Array,
): Move<P>[] {
  return indexes.map((index) => {
    generate(brain.kernelFor(game), ...brain.toNode(game), stack, 0);
    const move = moveTo(brain, game, stack[index * NODE], stack[index * NODE + 1]);
    game = brain.play(game, move);
    return move;
  });
}

/** The legal move that leaves these bitboards. */
function moveTo<G, P extends string>(brain: Brain<G, P>, game: G, own: number, rival: number): Move<P> {
  const move = brain.legalMoves(game).find((move) => {
    const node = brain.toNode(brain.play(game, move));
    return node[0] === own && node[1] === rival;
  });
  return move ?? fail('bad-position', 'The game is inconsistent. Check stored games with restoreGame.');
}
