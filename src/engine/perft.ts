import { checkOption } from '../core/options';
import { generate, MAX_DEPTH, NODE, PLY, putNode, type Kernel, type Node } from './kernel';

/** Only perft counts moves without making them. */
export interface CountingKernel extends Kernel {
  /** The number of legal moves from all the nodes between `start` and `end`. It may write over what follows them. */
  countMoves(nodes: Int32Array, start: number, end: number): number;
}

/** Counts the lines of exactly `depth` moves. The last ply is counted without being played. */
export function countLines(kernel: CountingKernel, root: Node, depth: number): number {
  checkOption('depth', depth, { range: [0, MAX_DEPTH] });
  if (depth === 0) return 1;
  const nodes = new Int32Array((depth * kernel.maxMoves + 1) * NODE);
  return linesBelow(kernel, nodes, 0, putNode(nodes, 0, ...root), depth);
}

/** The lines from all the nodes between `start` and `end`. Taking siblings together saves a call a leaf. */
function linesBelow(
  kernel: CountingKernel,
  nodes: Int32Array,
  start: number,
  end: number,
  depth: number,
): number {
  if (depth === 1) return kernel.countMoves(nodes, start, end);
  let lines = 0;
  for (let at = start; at < end; at += NODE) {
    if (nodes[at + 2] < PLY) continue;
    const childrenEnd = generate(kernel, nodes[at], nodes[at + 1], nodes[at + 2], nodes, end);
    lines += linesBelow(kernel, nodes, end, childrenEnd, depth - 1);
  }
  return lines;
}
