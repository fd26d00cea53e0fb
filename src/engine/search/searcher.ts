// The search below the root, in JavaScript or in WebAssembly. Both are compiled from negamax.ts, and agree exactly.

import { MAX_PLY } from '../constants';
import type { Kernel } from '../kernel';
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
export function openerOf(base64: string): () => Searcher {
  let module: object | undefined;
  let spare: Searcher | undefined;
  let hasFailed = false;
  return () => {
    if (hasFailed) return openInJavaScript();
    try {
      module ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
      const searcher = spare ?? instantiate(module, (closed) => (spare = closed));
      spare = undefined;
      return searcher;
    } catch {
      // It is not tried again, since a browser reports each attempt that its content security policy forbids.
      hasFailed = true;
      return openInJavaScript();
    }
  };
}

/** The little that is used of WebAssembly, whose own types come only with those of the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: typeof wasmExports & KernelExports };
};

/** Each game's module also exports this from its kernel.ts. The kernel that it gives is an address in the module. */
interface KernelExports {
  createKernel(rules: number): Kernel;
}

function instantiate(module: object, onClose: (searcher: Searcher) => void): Searcher {
  let evaluateCustom: Scorer | null = null;
  let lookUpEndgame: Scorer | null = null;
  const imports: Record<string, Scorer> = {
    evaluateCustom: (own, rival, state) => evaluateCustom?.(own, rival, state) ?? 0,
    lookUpEndgame: (own, rival, state) => lookUpEndgame?.(own, rival, state) ?? 0,
  };
  const { createKernel, start, ...calls } = new WebAssembly.Instance(module, { 'wasm-exports': imports })
    .exports;
  // The module never frees memory, so it makes the kernel of each rule set only once.
  const kernels: Kernel[] = [];
  const searcher: Searcher = {
    ...calls,
    start({ rules }, entries, selective, quiescent, blur, salt, evaluate, lookUp) {
      evaluateCustom = evaluate;
      lookUpEndgame = lookUp;
      start(
        (kernels[rules] ??= createKernel(rules)),
        entries,
        selective,
        quiescent,
        blur,
        salt,
        !!evaluate,
        !!lookUp,
      );
    },
    close: () => onClose(searcher),
  };
  return searcher;
}
