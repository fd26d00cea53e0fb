// How much the package adds to an app's bundle.

import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { exports as entryPoints } from '../package.json';
import { type Build, hasEntry } from './harness/library';
import { buildsOf } from './harness/refs';
import { printNote, printTable } from './harness/table';

/** Bundles and minifies some imports from the package that is built in `root`. The size is after gzip. */
export function bundle(contents: string, root = '.'): { readonly text: string; readonly kilobytes: number } {
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return { text, kilobytes: gzipSync(text).length / 1000 };
}

const rulesOf = (from: string): string => `export { createGame, legalMoves, play, outcome } from '${from}';`;

/** Typical imports, each as a name, the source, and the size limit in kB that the tests enforce. */
export const BUDGETS = [
  ['four functions of the rules', rulesOf('hourglass-jump'), 5.5],
  [
    'the same with chooseMove',
    `${rulesOf('hourglass-jump')} export { chooseMove } from 'hourglass-jump/bot';`,
    18,
  ],
  ["four functions of Yoté's rules", rulesOf('hourglass-jump/yote'), 6.1],
] as const;

/** The import specifier of every entry point. */
export const SPECIFIERS = Object.keys(entryPoints)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `hourglass-jump${path.slice(1)}`);

export function sizes(against?: Build): void {
  const builds = buildsOf(against);
  const notes: string[] = [];
  const sizeIn = (build: Build, contents: string): string =>
    bundle(contents, build.root).kilobytes.toFixed(2);
  function entrySizeIn(build: Build, specifier: string): string {
    if (hasEntry(build, specifier.replace('hourglass-jump', '.'))) {
      return sizeIn(build, `export * from '${specifier}';`);
    }
    notes.push(`${build.name} has no entry point ${specifier}.`);
    return '-';
  }
  printTable(
    ['kB, minified and gzipped', ...builds.map(({ name }) => name), 'limit'],
    [
      ...BUDGETS.map(([name, contents, limit]) => [
        name,
        ...builds.map((build) => sizeIn(build, contents)),
        String(limit),
      ]),
      ...SPECIFIERS.map((name) => [`all of ${name}`, ...builds.map((build) => entrySizeIn(build, name))]),
    ],
  );
  notes.forEach(printNote);
}
