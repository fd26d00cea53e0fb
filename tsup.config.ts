import { defineConfig, type Options } from 'tsup';
import manifest from './package.json';
import { appendLicences } from './src/build/licences';
import { writeTypes } from './src/build/types';
import { writeWasm } from './src/build/wasm';

/** `exports` is the one list of entry points: `./dist/ui.js` is built from `src/exports/ui.ts`. */
const entryPoints = Object.values(manifest.exports)
  .filter((target) => typeof target !== 'string')
  .map((target) => target.import.slice('./dist/'.length, -'.js'.length));

/**
 * An app's bundler assigns whole files to its chunks. These unexported entries give each game's rules a file that
 * is separate from the search, so an app that loads the bot lazily does not load the search up front.
 */
const chunkBoundaries = {
  'chunks/hourglass-rules': 'src/games/hourglass/rules/rules.ts',
  'chunks/yote-rules': 'src/games/yote/rules/rules.ts',
};

// Bundling turns each `const` into a `var`, which V8 must load at every use. minifySyntax inlines numeric constants
// instead, but only from files that have no imports. That is why the search keeps its constants in such files.
const shared: Options = { target: 'es2022', minifySyntax: true, silent: true };

const library: Options = {
  ...shared,
  entry: {
    ...Object.fromEntries(entryPoints.map((name) => [name, `src/exports/${name}.ts`])),
    ...chunkBoundaries,
  },
  format: ['esm', 'cjs'],
  platform: 'neutral',
  // CommonJS is split too, so that its entry points share one search and one `EngineError` class.
  splitting: true,
  esbuildOptions: (options) => void (options.chunkNames = 'chunks/[hash]'),
  // Drops the bare imports of shared chunks, which users' bundlers would warn about.
  treeshake: { moduleSideEffects: false },
  // The CLI is built at the same time, into the same folder.
  clean: ['!cli.js'],
  onSuccess: async () => writeTypes(entryPoints),
};

const cli: Options = {
  ...shared,
  entry: { cli: 'src/cli/main.ts' },
  format: 'esm',
  splitting: false,
  // The bundled packages are CommonJS, and load Node's modules with `require`.
  banner: {
    js: `import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);`,
  },
  onSuccess: async () => appendLicences('dist/cli.js'),
};

export default defineConfig(async () => {
  await writeWasm();
  return [library, cli];
});
