import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { exports as entryPoints } from '../package.json';
import { report } from './measure';

/** What an app's bundler makes of some imports from the built package. */
export function bundle(contents: string): { readonly text: string; readonly kilobytes: number } {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return { text, kilobytes: gzipSync(text).length / 1000 };
}

const rulesOf = (from: string): string => `export { createGame, legalMoves, play, outcome } from '${from}';`;

/** Each with its limit in kB. */
export const BUDGETS = [
  ['four functions of the rules', rulesOf('hourglass-jump'), 5],
  [
    'the same with chooseMove',
    `${rulesOf('hourglass-jump')} export { chooseMove } from 'hourglass-jump/bot';`,
    10,
  ],
  ["four functions of Yoté's rules", rulesOf('hourglass-jump/yote'), 5.5],
] as const;

export const SPECIFIERS = Object.keys(entryPoints)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `hourglass-jump${path.slice(1)}`);

export function sizes(): void {
  for (const [name, contents, limit] of BUDGETS) report(name, bundle(contents).kilobytes, 'kB', ['≤', limit]);
  for (const name of SPECIFIERS) report(`all of ${name}`, bundle(`export * from '${name}';`).kilobytes, 'kB');
}
