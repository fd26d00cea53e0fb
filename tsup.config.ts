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
  { ...shared, entry: { cli: 'src/cli/main.ts' }, format: 'esm', splitting: false },
]);
