// The limits of one search: nodes, time, the abort signal and `shouldStop`. They are checked whenever the search pauses.

import { throwIfAborted } from '../../core/runtime';
import type { SearchOptions } from '../../core/search';
import { MAX_DEPTH, MAX_ENTRIES } from '../constants';
import { startStopwatch } from '../task';

/** The search options that can stop a search. */
export type BudgetLimits = Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs' | 'signal' | 'shouldStop'>;

/** Tracks a search's progress against its limits. */
export interface Budget {
  /** The nodes visited up to the last pause. */
  nodes: number;
  /** Whether a limit had been reached at the last pause. */
  isSpent: boolean;
  /** Returns the number of nodes that the search may visit before it pauses again. */
  nextBatch(): number;
  /** Counts the nodes visited since the last pause and checks the limits. Throws if the signal is aborted. */
  spend(nodes: number): void;
}

// The nodes between two pauses. Batches start small, because the code is slow until the JIT has compiled it.
const MIN_BATCH = 64;
const MAX_BATCH = 512;

/** A timed search aims to finish this early (at most a quarter of its time), in case V8 stalls it near the end. */
const RESERVE_MS = 5;

/** Starts the clock, if there is a time limit. */
export function startBudget({
  nodes = Infinity,
  timeMs = Infinity,
  signal,
  shouldStop,
}: BudgetLimits): Budget {
  const elapsedMs = timeMs < Infinity ? startStopwatch() : () => 0;
  const deadlineMs = timeMs - Math.min(timeMs / 4, RESERVE_MS);
  const budget: Budget = {
    nodes: 0,
    isSpent: false,
    nextBatch: () => Math.min(nodes - budget.nodes, MAX_BATCH, MIN_BATCH + Math.floor(budget.nodes / 16)),
    spend(visited) {
      budget.nodes += visited;
      throwIfAborted(signal);
      budget.isSpent = elapsedMs(visited) >= deadlineMs || budget.nodes >= nodes || !!shouldStop?.();
    },
  };
  return budget;
}

// Estimates of how fast a search fills the transposition table.
const NODES_PER_ENTRY = 4;
const ENTRIES_PER_MS = 2000;

/** Returns the size of transposition table that these limits can fill, as a power of two. */
export function tableSizeFor({
  depth = MAX_DEPTH,
  nodes = Infinity,
  timeMs = Infinity,
}: BudgetLimits): number {
  const wanted = Math.min(MAX_ENTRIES, nodes / NODES_PER_ENTRY, timeMs * ENTRIES_PER_MS);
  let entries = 4;
  // Each ply fills about four times as many entries, which is two doublings.
  for (let doublings = 2; entries < wanted && doublings < 2 * depth; doublings++) entries *= 2;
  return entries;
}
