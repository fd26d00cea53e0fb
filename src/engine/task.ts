// Pausable computations. The same task can run in one call (`runToCompletion`), or in time slices (worker/sliced.ts).

import { now } from '../core/runtime';

/** A generator that pauses regularly. Each pause yields the number of nodes visited since the previous pause. */
export type Task<T> = Generator<number, T, void>;

/** Runs a task to completion, and returns its result. */
export function runToCompletion<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Some edge runtimes freeze the clock during a computation. There, this many nodes count as one millisecond. */
const NODES_PER_MS = 5000;

/**
 * Starts a stopwatch. The returned function takes the number of nodes visited since its previous call, and returns the
 * milliseconds since the start. While the clock does not advance, it estimates the time from the nodes.
 */
export function startStopwatch(): (nodes: number) => number {
  const begun = now();
  let lastReading = begun;
  let untimedNodes = 0;
  return (nodes) => {
    const reading = now();
    untimedNodes = reading === lastReading ? untimedNodes + nodes : 0;
    lastReading = reading;
    return reading - begun + untimedNodes / NODES_PER_MS;
  };
}
