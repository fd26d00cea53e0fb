// The search below the root, in JavaScript or in WebAssembly. Both are compiled from negamax.ts, and agree exactly.

import { MAX_PLY } from '../constants';
import { loaderOf } from '../wasm';
import { searchNode } from './negamax';
import { type Scorer, Search } from './state';
import type * as wasmExports from './wasm-exports';

/** What the root drives. It serves one search at a time, and several may be open at once. */
export interface Searcher extends Pick<Search, 'start' | 'allow' | 'evaluate'> {
  /** The `searchNode` of negamax.ts. */
  run(own: number, rival: number, state: number, depth: number, alpha: number, beta: number): number;
  /** The nodes visited since `allow`. */
  visited(): number;
  /** The index of a move in the line that the last run expects, or `NO_MOVE` at its end. */
  lineAt(place: number): number;
  /** Keeps its buffers for the next search. */
  close(): void;
}

let spare: Searcher | undefined;

export function openInJavaScript(): Searcher {
  const searcher = spare ?? createInJavaScript();
  spare = undefined;
  return searcher;
}

function createInJavaScript(): Searcher {
  const search = new Search();
  const searcher: Searcher = {
    start: (...settings) => search.start(...settings),
    allow: (nodes) => search.allow(nodes),
    evaluate: (own, rival, state) => search.evaluate(own, rival, state),
    run: (own, rival, state, depth, alpha, beta) => searchNode(search, own, rival, state, depth, alpha, beta),
    visited: () => search.nodes,
    lineAt: (place) => search.lines[MAX_PLY + place],
    close: () => void (spare = searcher),
  };
  return searcher;
}

/** Gives a function that opens searchers in a module, or in JavaScript where WebAssembly is missing or forbidden. */
export function searchersIn(hex: string): () => Searcher {
  const load = loaderOf<typeof wasmExports>(hex);
  let spare: Searcher | undefined;

  function create(): Searcher | undefined {
    let evaluateCustom: Scorer | null = null;
    let lookUpEndgame: Scorer | null = null;
    const imports: Record<string, Scorer> = {
      evaluateCustom: (own, rival, state) => evaluateCustom?.(own, rival, state) ?? 0,
      lookUpEndgame: (own, rival, state) => lookUpEndgame?.(own, rival, state) ?? 0,
    };
    const wasm = load({ 'wasm-exports': imports });
    const searcher: Searcher | undefined = wasm && {
      ...wasm,
      start(kernel, entries, selective, quiescent, blur, salt, evaluate, lookUp) {
        evaluateCustom = evaluate;
        lookUpEndgame = lookUp;
        wasm.start(wasm.kernelLike(kernel), entries, selective, quiescent, blur, salt, !!evaluate, !!lookUp);
      },
      close: () => void (spare = searcher),
    };
    return searcher;
  }

  return () => {
    const searcher = spare ?? create() ?? openInJavaScript();
    spare = undefined;
    return searcher;
  };
}
