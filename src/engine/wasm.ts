// Loads the WebAssembly modules that src/build/wasm.ts compiles. Where that fails, the same source runs as JavaScript.

import { checkOption } from '../core/options';
import { MAX_DEPTH } from './constants';
import type { Kernel } from './kernel';
import { countLines } from './perft';
import { decodeModule } from './wasm-text';

/** The part of the WebAssembly API that we use. TypeScript's own declarations come only with the DOM library. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { createKernel(rules: number): Kernel } };
};

/** A module's exports. They cannot take a JavaScript kernel, so `kernelLike` returns its equivalent in the module. */
type Instance<Exports> = Exports & { kernelLike(kernel: Kernel): Kernel };

/** Returns a function that creates instances of a module. The module is compiled on the first call. */
export function loaderOf<Exports>(moduleText: string): (imports?: object) => Instance<Exports> {
  let module: object | undefined;
  return (imports = {}) => {
    module ??= new WebAssembly.Module(decodeModule(moduleText));
    const { exports } = new WebAssembly.Instance(module, imports);
    // An instance never frees memory, so it creates the kernel of each rule set only once.
    const kernels: Kernel[] = [];
    return {
      ...(exports as Exports),
      kernelLike: ({ rules }) => (kernels[rules] ??= exports.createKernel(rules)),
    };
  };
}

/**
 * Returns a function that calls `inWasm` until it throws, and `inJavaScript` from then on. `inWasm` throws where
 * WebAssembly is missing, forbidden or out of memory. It is not retried, because a browser reports every attempt
 * that its content security policy forbids.
 */
export function withFallback<Args extends unknown[], T>(
  inWasm: (...args: Args) => T,
  inJavaScript: (...args: Args) => T,
): (...args: Args) => T {
  let hasFailed = false;
  return (...args) => {
    try {
      if (!hasFailed) return inWasm(...args);
    } catch {
      hasFailed = true;
    }
    return inJavaScript(...args);
  };
}

/** Returns a perft function that runs in WebAssembly where it can. */
export function perftIn(moduleText: string): typeof countLines {
  const load = loaderOf<{ countLines: typeof countLines }>(moduleText);
  let wasm: ReturnType<typeof load> | undefined;
  const count: typeof countLines = withFallback((kernel, own, rival, state, depth) => {
    wasm ??= load();
    return wasm.countLines(wasm.kernelLike(kernel), own, rival, state, depth);
  }, countLines);
  return (kernel, own, rival, state, depth) => {
    checkOption('depth', depth, { range: [0, MAX_DEPTH] });
    return count(kernel, own, rival, state, depth);
  };
}
