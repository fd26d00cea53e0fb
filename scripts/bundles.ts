// Bundles the library, as ESM and CommonJS, and the command.

import { readdirSync, readFileSync } from 'node:fs';
import { build, type Options } from 'tsup';

// A bundle turns each `const` into a `var`, which V8 must load at every use. minifySyntax writes numbers in
// as literals instead, but only from files with no imports: so the hot code's constants live in such files.
const SHARED: Options = { config: false, silent: true, target: 'es2022', minifySyntax: true };

/** The packages that the command takes in. Their licences go with them. */
const BUNDLED = ['proper-lockfile', 'graceful-fs', 'retry', 'signal-exit'];

export async function bundleLibrary(entryPoints: readonly string[]): Promise<void> {
  await build({
    ...SHARED,
    entry: Object.fromEntries(entryPoints.map((name) => [name, `src/${name}.ts`])),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    // Drops the bare imports of shared chunks, which users' bundlers would warn of.
    treeshake: { moduleSideEffects: false },
  });
}

export async function bundleCommand(): Promise<void> {
  const licences = BUNDLED.map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
    return `${name}:\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  // They are CommonJS, and ask for Node's modules with `require`.
  const js = `/*! This file includes these packages.\n\n${licences.join('\n')}*/
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;
  await build({
    ...SHARED,
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    splitting: false,
    banner: { js },
  });
}
