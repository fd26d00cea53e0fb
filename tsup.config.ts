import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';

/** `exports` is the one list of entry points: `./dist/yote/bot.js` is built from `src/yote/bot.ts`. */
const entry = Object.fromEntries(
  Object.values(manifest.exports)
    .filter((target) => typeof target !== 'string')
    .map((target) => target.import.slice('./dist/'.length, -'.js'.length))
    .map((name) => [name, `src/${name}.ts`]),
);

// minifySyntax writes the kernels' masks into the code as literals, which V8 does not do for a bundle's `var`s.
const shared: Options = { target: 'es2022', minifySyntax: true };

export default defineConfig([
  {
    ...shared,
    entry,
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: { compilerOptions: { ignoreDeprecations: '6.0' } },
    clean: ['!cli.js'],
  },
  { ...shared, entry: { cli: 'src/cli/main.ts' }, format: 'esm', splitting: false },
]);
