import { createHash } from 'node:crypto';
import { buildSync } from 'esbuild';

/** A hash of the code that the balance figures depend on. Comments, layout and code that they never reach do not count. */
export function balanceFingerprint(): string {
  const [{ text }] = buildSync({
    entryPoints: ['bench/balance-games.ts'],
    bundle: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return createHash('sha256').update(text).digest('hex');
}
