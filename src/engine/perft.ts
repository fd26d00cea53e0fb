import { checkOption } from '../core/options';
import { MAX_DEPTH, NODE } from './constants';
import { generate, type Kernel, putNode } from './kernel';
import type { Node } from './model';

/** Counts the lines of exactly `depth` moves. The last ply is counted without being played. */
export function countLines(kernel: Kernel, root: Node, depth: number): number {
  checkOption('depth', depth, { range: [0, MAX_DEPTH] });
  if (depth === 0) return 1;
  const nodes = new Int32Array((depth * kernel.maxMoves + 1) * NODE);
  return linesBelow(kernel, nodes, 0, putNode(nodes, 0, ...root), depth);
}

/** The lines from all the nodes between `start` and `end`. Taking siblings together saves a call a leaf. */
function linesBelow(kernel: Kernel, nodes: Int32Array, start: number, end: number, depth: number): number {
  let lines = 0;
  for (let at = start; at < end; at += NODE) {
    const own = nodes[at];
    const rival = nodes[at + 1];
    const state = nodes[at + 2];
    if (kernel.isCutOff(own, rival, state)) continue;
    if (depth === 1) lines += kernel.countMoves(own, rival, state, nodes, end);
    else lines += linesBelow(kernel, nodes, end, generate(kernel, own, rival, state, nodes, end), depth - 1);
  }
  return lines;
}
