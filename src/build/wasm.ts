// Compiles the search, perft and each game's kernel to WebAssembly, from the same files that tsc checks.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import { encodeModule } from '../engine/wasm-text';

/** AssemblyScript options: no garbage collector, no imported `abort`, and `number` compiled as a 32-bit integer. */
const FLAGS = ['-O3', '--runtime', 'stub', '--use', 'abort=', '--use', 'number=i32'];

/** test/long/buffer-sizes.test.ts proves that the buffers are large enough, so the published build omits bounds checks. */
const UNCHECKED = ['--uncheckedBehavior', 'always', '--noAssert'];

const ENTRIES = { SEARCH: 'src/engine/search/wasm-exports.ts', PERFT: 'src/engine/perft.ts' };

/** Compiles each game's modules into `build/<game>.wasm.js`, which the game's model imports. */
export async function writeWasm(): Promise<void> {
  mkdirSync('build', { recursive: true });
  for (const game of ['hourglass', 'yote']) {
    const [search, perft] = [await compile(game, 'SEARCH'), await compile(game, 'PERFT')];
    const source = `export const SEARCH = "${search}";\nexport const PERFT = "${perft}";\n`;
    writeFileSync(`build/${game}.wasm.js`, source);
  }
}

/**
 * Compiles one of a game's modules and returns it as text. With `isChecked`, the module traps
 * on an array index that is out of bounds.
 */
export async function compile(
  game: string,
  name: keyof typeof ENTRIES,
  { isChecked = false } = {},
): Promise<string> {
  const entries = [ENTRIES[name], `src/games/${game}/play/kernel.ts`];
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    [...entries, ...FLAGS, ...(isChecked ? [] : UNCHECKED), '-o', 'wasm'],
    {
      // integers.wasm.ts replaces the JavaScript integer helpers with WebAssembly instructions.
      readFile: (name, folder) => readSource(join(folder, name.replace(/integers\.ts$/, 'integers.wasm.ts'))),
      writeFile: (_, contents) => void (binary = contents as Uint8Array),
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return encodeModule(isChecked ? binary : inlineFunctions(binary));
}

/** Returns a file's text, or `null` if it is missing. The compiler tries several paths to resolve each import. */
function readSource(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}

/**
 * Optimises a module again with higher inlining limits. The source cannot use AssemblyScript's `@inline` decorator on
 * functions, because tsc rejects it.
 */
function inlineFunctions(binary: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(
    binaryen.Features.BulkMemory | binaryen.Features.BulkMemoryOpt | binaryen.Features.SignExt,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(60);
  binaryen.setFlexibleInlineMaxSize(700);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  // A call through the `Kernel` interface checks the object's class, and traps unless it is the game's kernel. Assuming
  // that traps never happen lets the optimiser remove the check and call the method directly.
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  return module.emitBinary();
}
