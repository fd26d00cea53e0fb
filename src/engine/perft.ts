// Perft counts the move sequences of a given length, which is the standard test of a move generator. AssemblyScript
// also compiles this file to WebAssembly.

import { NODE } from './constants';
import { Count, createWords, Words } from '../core/integers';
import { generate, Kernel, putNode } from './kernel';

/** The node buffer is reused between calls, because the WebAssembly module never frees memory. */
let stack: Words | null = null;

/** Counts the sequences of exactly `depth` moves. The moves of the last ply are counted without being played. */
export function countLines(kernel: Kernel, own: number, rival: number, state: number, depth: number): Count {
  if (depth === 0) return 1;
  const size = (depth * kernel.maxMoves + 1) * NODE;
  let nodes = stack;
  if (nodes === null || nodes.length < size) {
    nodes = createWords(size);
    stack = nodes;
  }
  return linesBelow(kernel, nodes, 0, putNode(nodes, 0, own, rival, state), depth);
}

/** Counts the sequences from all the nodes between `start` and `end`. Batching siblings saves one call per leaf. */
function linesBelow(kernel: Kernel, nodes: Words, start: number, end: number, depth: number): Count {
  if (depth === 1) return kernel.countMoves(nodes, start, end);
  let lines: Count = 0;
  for (let at = start; at < end; at += NODE) {
    if (kernel.isEndedByLimit(nodes[at], nodes[at + 1], nodes[at + 2])) continue;
    const childrenEnd = generate(kernel, nodes[at], nodes[at + 1], nodes[at + 2], nodes, end);
    lines += linesBelow(kernel, nodes, end, childrenEnd, depth - 1);
  }
  return lines;
}
