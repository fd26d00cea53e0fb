import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';

/** `exports` is the one list of entry points: `./dist/ui/index.js` is built from `src/ui/index.ts`. */
const entry = Object.fromEntries(
  Object.values(manifest.exports)
    .filter((target) => typeof target !== 'string')
    .map((target) => target.import.slice('./dist/'.length, -'.js'.length))
    .map((name) => [name, `src/${name}.ts`]),
);

// A bundle turns each `const` into a `var`, which V8 must load at every use. minifySyntax writes numbers in
// as literals instead, but only from files with no imports: so the hot code's constants live in such files.
const shared: Options = { target: 'es2022', minifySyntax: true };

/** The packages that the command takes in. Their licences go with them. */
const BUNDLED = ['proper-lockfile', 'graceful-fs', 'retry', 'signal-exit'];

const licences = BUNDLED.map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((file) => /^licen[cs]e/i.test(file));
  return `${name}:\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
});

// They are CommonJS, and ask for Node's modules with `require`.
const cliBanner = `/*! This file includes these packages.\n\n${licences.join('\n')}*/
import { createRequire } from 'node:module';
const require = createRequire(import.meta.url);`;

export default defineConfig([
  {
    ...shared,
    entry,
    format: ['esm', 'cjs'],
    platform: 'neutral',
    // Drops the bare imports of shared chunks, which users' bundlers would warn of.
    treeshake: { moduleSideEffects: false },
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    clean: ['!cli.js'],
  },
  {
    ...shared,
    entry: { cli: 'src/cli/main.ts' },
    format: 'esm',
    splitting: false,
    banner: { js: cliBanner },
  },
]);
