import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';
import { encodeModule } from '../../src/engine/wasm-text';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Creates a temp folder that is removed after the file's tests. Call it at the top level of a test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hourglass-jump-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Bundles a script and runs it in plain Node, which is much faster than vitest. Returns the JSON that it prints. */
export function runBundled(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minifySyntax: true,
    write: false,
  });
  return JSON.parse(execFileSync(process.execPath, { input: outputFiles[0].text, encoding: 'utf8' }));
}

/** The first bytes of every embedded WebAssembly module, as text. */
export const WASM_MAGIC = encodeModule(Buffer.from('\0asm'));
