// Builds a game's source with evaluation weights that can be changed at run time. In the package they are constants.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { AnyGame, Move } from 'hourglass-jump';

export type Weights = Record<string, number>;

export interface Tunable {
  /** The weights in the source. */
  readonly weights: Weights;
  setWeights(weights: Weights): void;
  search(game: AnyGame, options: object): { readonly move: Move };
}

/** Bundles and imports the game in `src/games/<kind>`, with its weights turned into variables. */
export async function buildTunable(kind: string): Promise<Tunable> {
  const folder = resolve('src/games', kind);
  const source = readFileSync(`${folder}/play/weights.ts`, 'utf8');
  const names = [...source.matchAll(/export const (\w+)/g)].map(([, name]) => name).join();
  const contents = `${source.replaceAll('export const', 'export let')}
    export const weights = { ${names} };
    export const setWeights = (given) => ({ ${names} } = given);`;
  const outfile = resolve(`build/tunable-${kind}.mjs`);
  await build({
    stdin: {
      contents: `export * from '../../exports/${kind === 'yote' ? 'yote/' : ''}bot'; export * from './play/weights';`,
      resolveDir: folder,
    },
    plugins: [
      { name: 'weights', setup: (build) => build.onLoad({ filter: /weights\.ts$/ }, () => ({ contents })) },
    ],
    // The WebAssembly has the weights compiled in, so this build uses the JavaScript search.
    define: { WebAssembly: 'undefined' },
    bundle: true,
    minifySyntax: true,
    format: 'esm',
    outfile,
  });
  return (await import(pathToFileURL(outfile).href)) as Tunable;
}
