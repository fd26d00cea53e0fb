// Perft, the usual check on a move generator. AssemblyScript compiles this file too.

import { NODE } from './constants';
import { Count, createWords, Words } from './integers';
import { generate, Kernel, putNode } from './kernel';

/** Kept for the next count, since a WebAssembly module never frees memory. */
let stack: Words | null = null;

/** Counts the lines of exactly `depth` moves. The last ply is counted without being played. */
export function countLines(kernel: Kernel, own: number, rival: number, state: number, depth: number): Count {
  if (depth === 0) return 1;
  const size = (depth * kernel.maxMoves + 1) * NODE;
  let nodes = stack;
  if (nodes === null || nodes.length < size) stack = nodes = createWords(size);
  return linesBelow(kernel, nodes, 0, putNode(nodes, 0, own, rival, state), depth);
}

/** The lines from all the nodes between `start` and `end`. Taking siblings together saves a call a leaf. */
function linesBelow(kernel: Kernel, nodes: Words, start: number, end: number, depth: number): Count {
  if (depth === 1) return kernel.countMoves(nodes, start, end);
  let lines: Count = 0;
  for (let at = start; at < end; at += NODE) {
    if (kernel.isCutOff(nodes[at], nodes[at + 1], nodes[at + 2])) continue;
    const childrenEnd = generate(kernel, nodes[at], nodes[at + 1], nodes[at + 2], nodes, end);
    lines += linesBelow(kernel, nodes, end, childrenEnd, depth - 1);
  }
  return lines;
}
