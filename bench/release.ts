// The first release as a peer, built from this repository's own history.

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as hourglass from 'hourglass-jump';
import * as yote from 'hourglass-jump/yote';
import { race, ratio, report } from './measure';

const COMMIT = '92e2705';
const FOLDER = resolve('build/release');

/** The path of one of the release's built files, such as `yote/bot.js`. */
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

interface Game {
  createGame(options: object): hourglass.AnyGame;
  perft(game: hourglass.AnyGame, depth: number): number;
}

interface Bot {
  search(game: hourglass.AnyGame, options: object): { readonly nodes: number };
}

export async function release(): Promise<void> {
  const cases: [string, Game, Bot, object, number][] = [
    ['hourglass', hourglass, await import('hourglass-jump/bot'), { board: 'tall' }, 9],
    [
      'yote',
      yote,
      await import('hourglass-jump/yote/bot'),
      { position: '1b1b2/b1r1b1/1rb1r1/b2b1r/1r4 r 4 3 24' },
      5,
    ],
  ];
  for (const [name, rules, bot, options, depth] of cases) {
    const game = rules.createGame(options);
    const counters = [rules, await fromRelease<Game>(`${name}/index.js`)];
    const [counted, countedBefore] = race(...counters.map((each) => () => each.perft(game, depth)));
    report(`${name}: perft, to the release`, ratio(counted, countedBefore), '×', ['≥', 0.95]);
    const bots = [bot, await fromRelease<Bot>(`${name}/bot.js`)];
    const [searched, searchedBefore] = race(
      ...bots.map((each) => () => each.search(game, { nodes: 300_000 }).nodes),
    );
    report(`${name}: nodes a second, to the release`, ratio(searched, searchedBefore), '×', ['≥', 0.95]);
  }
}
