import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A folder that is removed when the file's tests are done. Call it at the top level. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hourglass-jump-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program over the source in plain Node, where millions of calls are quick, and parses what it prints. */
export function runBundled(contents) {
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    minifySyntax: true,
    write: false,
  });
  return JSON.parse(execFileSync(process.execPath, { input: outputFiles[0].text, encoding: 'utf8' }));
}
