// Work that can be put down and taken up again. The same task runs to its end in one call, or in slices.

import { now } from '../core/runtime';

/** It yields every so often, with the number of nodes that it has visited since the last time. */
export type Task<T> = Generator<number, T, void>;

export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Where the clock stands still during a computation, as on some edge runtimes, this many nodes count as 1 ms. */
const NODES_PER_MS = 5000;

/** Gives a function that is told of more nodes, and says how many milliseconds have passed since now. */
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
