// The exports of the WebAssembly search module, which implement `Searcher` in searcher.ts. Each instance of the module
// holds one `Search`.

import { Kernel } from '../kernel';
import * as root from './root';
import { Search } from './state';

// The module's imports. They call back into JavaScript.
declare function evaluateCustom(own: number, rival: number, state: number): number;
declare function lookUpEndgame(own: number, rival: number, state: number): number;

const search = new Search();

export function useKernel(kernel: Kernel): void {
  search.useKernel(kernel);
}

export function start(
  entries: number,
  selective: boolean,
  quiescent: boolean,
  evalNoise: number,
  noiseSeed: number,
  isCustom: boolean,
  hasEndgames: boolean,
): void {
  const evaluate = isCustom ? evaluateCustom : null;
  search.start(
    entries,
    selective,
    quiescent,
    evalNoise,
    noiseSeed,
    evaluate,
    hasEndgames ? lookUpEndgame : null,
  );
}

export function allow(nodes: number): void {
  search.allow(nodes);
}

export function listRootMoves(own: number, rival: number, state: number): number {
  return root.listRootMoves(search, own, rival, state);
}

export function limitRootMoves(rank: number, index: number): void {
  root.limitRootMoves(search, rank, index);
}

export function shuffleRootMoves(seed: number): void {
  root.shuffleRootMoves(search, seed);
}

export function rootMove(rank: number): number {
  return root.rootMove(search, rank);
}

export function searchRoot(depth: number, alpha: number): number {
  return root.searchRoot(search, depth, alpha);
}

export function promoteRootMove(rank: number): number {
  return root.promoteRootMove(search, rank);
}

export function stackWord(offset: number): number {
  return search.stack[offset];
}

export function evaluate(own: number, rival: number, state: number): number {
  return search.evaluate(own, rival, state);
}

/** Returns the number of nodes visited since the last call to `allow`, which sets the node budget. */
export function visited(): number {
  return search.nodes;
}

export function pvMove(index: number): number {
  return search.pvMove(index);
}
