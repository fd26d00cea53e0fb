// Compiles the search and each game's kernel to WebAssembly, from the same files that tsc checks.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

const FLAGS = ['-O3', '--runtime', 'stub', '--use', 'abort=', '--use', 'number=i32'];

/** test/core/buffer.slow.test.ts proves that the buffers are large enough, so the package's build checks no index. */
const UNCHECKED = ['--uncheckedBehavior', 'always', '--noAssert'];

/** A game's module, in base64. A checked one traps on an index that is out of bounds. */
export async function compileSearch(game: string, { isChecked = false } = {}): Promise<string> {
  const entries = ['src/engine/search/wasm-exports.ts', `src/games/${game}/play/kernel.ts`];
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    [...entries, ...FLAGS, ...(isChecked ? [] : UNCHECKED), '-o', 'wasm'],
    {
      readFile: (name, folder) => readSource(join(folder, name.replace(/integers\.ts$/, 'integers.wasm.ts'))),
      writeFile: (_, contents) => void (binary = contents as Uint8Array),
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return Buffer.from(isChecked ? binary : inlined(binary)).toString('base64');
}

/** The compiler asks for files that may not exist, such as `bits/index.ts` after `bits.ts`. */
function readSource(path: string): string | null {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return null;
  }
}

/** tsc refuses AssemblyScript's `@inline`, so the optimiser is told to inline more by itself. */
function inlined(binary: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(
    binaryen.Features.BulkMemory |
      binaryen.Features.BulkMemoryOpt |
      binaryen.Features.SignExt |
      binaryen.Features.MutableGlobals |
      binaryen.Features.NontrappingFPToInt,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setAlwaysInlineMaxSize(Number(process.env.A ?? 60));
  binaryen.setFlexibleInlineMaxSize(Number(process.env.F ?? 200));
  binaryen.setAllowInliningFunctionsWithLoops(true);
  // A call through `Kernel` traps for any class but the game's own. Ruling that out makes it a direct call.
  binaryen.setTrapsNeverHappen(true);
  module.optimize();
  return module.emitBinary();
}

/** Writes the files that each game's model imports. */
export async function writeSearches(): Promise<void> {
  mkdirSync('build', { recursive: true });
  for (const game of ['hourglass', 'yote']) {
    writeFileSync(`build/${game}.wasm.js`, `export default '${await compileSearch(game)}';\n`);
  }
}
