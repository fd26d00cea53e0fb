// The search runs in WebAssembly where it can, and otherwise in JavaScript. This file gives both versions one interface.
// Both are compiled from root.ts and negamax.ts, and give exactly the same results.

import type { Kernel } from '../kernel';
import { loaderOf, withFallback } from '../wasm';
import {
  limitRootMoves,
  listRootMoves,
  promoteRootMove,
  rootMove,
  searchRoot,
  shuffleRootMoves,
} from './root';
import { type Scorer, Search } from './state';
import type * as wasmExports from './wasm-exports';

/**
 * A `Search` and the operations on it, which state.ts and root.ts document. Concurrent searches each open their own
 * searcher.
 */
export interface Searcher
  extends Pick<Search, 'useKernel' | 'start'>, Omit<typeof wasmExports, 'useKernel' | 'start'> {
  /** Returns the searcher to its pool, so that the next search can reuse its buffers. */
  close(): void;
}

/** How many idle searchers a pool keeps. Each holds 10 MB, or 32 MB once it has searched Yoté with `multiJump`. */
const POOL_SIZE = 4;

/** Returns a function that opens a searcher for a kernel, reusing an idle searcher if there is one. */
function createPool(create: () => Omit<Searcher, 'close'>): (kernel: Kernel) => Searcher {
  const idle: Searcher[] = [];
  function close(this: Searcher): void {
    if (idle.length < POOL_SIZE) idle.push(this);
  }
  return (kernel) => {
    const searcher = idle.pop() ?? Object.assign(create(), { close });
    searcher.useKernel(kernel);
    return searcher;
  };
}

/** Opens a searcher that runs in JavaScript. */
export const openInJavaScript = /* @__PURE__ */ createPool(() => {
  const search = new Search();
  return Object.assign(search, {
    listRootMoves: listRootMoves.bind(null, search),
    limitRootMoves: limitRootMoves.bind(null, search),
    shuffleRootMoves: shuffleRootMoves.bind(null, search),
    rootMove: rootMove.bind(null, search),
    searchRoot: searchRoot.bind(null, search),
    promoteRootMove: promoteRootMove.bind(null, search),
    stackWord: (offset: number) => search.stack[offset],
    visited: () => search.nodes,
  });
});

/**
 * Returns a function that opens searchers in a WebAssembly module, or in JavaScript if that fails. A searcher has all
 * the memory it needs once it is open, so WebAssembly cannot run out in the middle of a search.
 */
export function searchersIn(moduleText: string): (kernel: Kernel) => Searcher {
  const load = loaderOf<typeof wasmExports>(moduleText);
  const openInWasm = createPool(() => {
    // An instance's imports are fixed when it is created, so they forward to the callbacks of the latest `start`.
    let evaluateCustom: Scorer | null = null;
    let lookUpEndgame: Scorer | null = null;
    const imports: Record<string, Scorer> = {
      evaluateCustom: (own, rival, state) => evaluateCustom?.(own, rival, state) ?? 0,
      lookUpEndgame: (own, rival, state) => lookUpEndgame?.(own, rival, state) ?? 0,
    };
    // AssemblyScript names an import module after the file that declares the imports.
    const wasm = load({ 'wasm-exports': imports });
    return {
      ...wasm,
      useKernel: (kernel) => wasm.useKernel(wasm.kernelLike(kernel)),
      start(entries, selective, quiescent, evalNoise, noiseSeed, evaluate, lookUp) {
        evaluateCustom = evaluate;
        lookUpEndgame = lookUp;
        wasm.start(entries, selective, quiescent, evalNoise, noiseSeed, !!evaluate, !!lookUp);
      },
    };
  });
  return withFallback(openInWasm, openInJavaScript);
}
