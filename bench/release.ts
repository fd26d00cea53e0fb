// The last release as a peer, built from this repository's own history.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { launchBrowser } from '../test/support/browser';
import { figure, inFreshProcess, median, ratio, report, type Target } from './measure';

const COMMIT = '5864c98';
const FOLDER = resolve(`build/release-${COMMIT}`);

/** The path of one of the release's built files, such as `games/yote/bot.js`. */
export function releaseFile(name: string): string {
  if (!existsSync(`${FOLDER}/dist/cli.js`)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`git archive ${COMMIT} | tar -x -C "${FOLDER}"`);
    if (!existsSync(`${FOLDER}/node_modules`)) {
      symlinkSync(resolve('node_modules'), `${FOLDER}/node_modules`, 'junction');
    }
    execSync('npm run --silent build', { cwd: FOLDER });
  }
  return `${FOLDER}/dist/${name}`;
}

export async function fromRelease<T>(name: string): Promise<T> {
  return (await import(pathToFileURL(releaseFile(name)).href)) as T;
}

const CASES = [
  { kind: 'hourglass', options: { board: 'tall' }, depth: 9, speedUp: 1.7 },
  { kind: 'yote', options: { position: '1b1b2/b1r1b1/1rb1r1/b2b1r/1r4 r 4 3 24' }, depth: 5, speedUp: 1.9 },
] as const;

const ROUNDS = 9;

/** Runs a program where nothing is warm, and gives the number that it prints. */
type Runtime = (program: string) => Promise<number>;

const inNode: Runtime = async (program) => inFreshProcess(program);
const withoutWasm: Runtime = (program) => inNode(`delete globalThis.WebAssembly; ${program}`);

const warm = (call: string): string =>
  `[1, 2, 3, 4, 5].map(() => ms(() => ${call})).sort((a, b) => a - b)[1]`;

/** Ours and the release take turns. `measure` is an expression for some milliseconds. */
async function compare(
  name: string,
  { kind, options }: (typeof CASES)[number],
  runtime: Runtime,
  measure: string,
  target?: Target,
): Promise<void> {
  const programs = [resolve(`dist/games/${kind}`), releaseFile(`games/${kind}`)].map(
    (folder) => `
      import { createGame, perft } from ${JSON.stringify(`${folder}/index.js`)};
      import { hint, search } from ${JSON.stringify(`${folder}/bot.js`)};
      const game = createGame(${JSON.stringify(options)});
      const ms = (work, begun = performance.now()) => (work(), performance.now() - begun);
      console.log(${measure});`,
  );
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await runtime(programs[0]));
    theirs.push(await runtime(programs[1]));
  }
  const detail = `${figure(median(ours))} ms, from ${figure(median(theirs))}`;
  report(`${kind}: ${name}`, ratio(theirs, ours), '×', target, detail);
}

const SEARCH = warm('search(game, { nodes: 300_000 })');

export async function release(): Promise<void> {
  for (const each of CASES) {
    await compare('nodes a second', each, inNode, SEARCH, ['≥', each.speedUp]);
    await compare('the same without WebAssembly', each, withoutWasm, SEARCH, ['≥', 0.95]);
    await compare('a first call, of one node', each, inNode, 'ms(() => search(game, { nodes: 1 }))');
    await compare('a first call, for a hint', each, inNode, 'ms(() => hint(game))');
    await compare('perft', each, inNode, warm(`perft(game, ${each.depth})`), ['≥', 1.33]);
    await compare('the same without WebAssembly', each, withoutWasm, warm(`perft(game, ${each.depth})`));
  }
}

export async function chromium(): Promise<void> {
  const browser = await launchBrowser();
  const inPage: Runtime = async (contents) => {
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      write: false,
    }).outputFiles;
    const page = await browser.newPage();
    const printed = page.waitForEvent('console');
    await page.addScriptTag({ content: text });
    const ms = Number((await printed).text());
    await page.close();
    return ms;
  };
  for (const each of CASES) await compare('nodes a second', each, inPage, SEARCH, ['≥', 1.5]);
  await browser.close();
}
