// Bundles the library, as ESM and CommonJS, and the command.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';
import { build, type Options } from 'tsup';

// A bundle turns each `const` into a `var`, which V8 must load at every use. minifySyntax writes numbers in
// as literals instead, but only from files with no imports: so the hot code's constants live in such files.
const SHARED: Options = { config: false, silent: true, target: 'es2022', minifySyntax: true };

export async function bundleLibrary(entryPoints: readonly string[]): Promise<void> {
  await build({
    ...SHARED,
    entry: Object.fromEntries(entryPoints.map((name) => [name, `src/${name}.ts`])),
    format: ['esm', 'cjs'],
    platform: 'neutral',
    // CommonJS is split too, so that its entry points share one search and one `EngineError`.
    splitting: true,
    // Drops the bare imports of shared chunks, which users' bundlers would warn of.
    treeshake: { moduleSideEffects: false },
  });
}

export async function bundleCommand(): Promise<void> {
  // The packages that it takes in are CommonJS, and ask for Node's modules with `require`.
  const js = `import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);`;
  await build({
    ...SHARED,
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    splitting: false,
    banner: { js },
  });
  // Nobody imports this file, so it can do without its spaces.
  const bundle = readFileSync('dist/cli.js', 'utf8');
  const { code } = await transform(bundle, { minifyWhitespace: true, lineLimit: 200 });
  writeFileSync('dist/cli.js', code + licencesIn(bundle));
}

/** The bundler heads each file with its path, so the notices are those of the very copies that it took in. */
function licencesIn(bundle: string): string {
  const folders = new Set(bundle.match(/(?<=^\/\/ )\S*node_modules\/(@[^/]+\/)?[^/]+/gm));
  const licences = [...folders].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}:\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  return `/*! This file includes these packages.\n\n${licences.join('\n')}*/\n`;
}
