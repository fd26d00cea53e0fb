// The command, timed from outside, so that starting it and its threads is counted too.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { CLI, figure, median, msOf, quantile, report } from './measure';
import { releaseFile } from './release';

const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.memoryUsage.rss()))`;

/** Returns its resident memory at the end, in MB. The system's own peak figure would count ours too. */
function run(args: string, input?: string, cli = CLI): number {
  const { status, stderr } = spawnSync(process.execPath, ['--import', TELL_MEMORY, cli, ...args.split(' ')], {
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return Number(stderr.trim().split('\n').at(-1)) / 1e6;
}

export function arena(): void {
  const games = 20_000;
  const rateOn = (threads: number): number =>
    (1000 * games) / msOf(() => run(`arena hard normal --games ${games} --threads ${threads}`));
  const rounds = [1, 2, 3].map(() => [rateOn(1), rateOn(2)]);
  const [one, two] = [0, 1].map((index) =>
    quantile(
      rounds.map((rates) => rates[index]),
      0.5,
    ),
  );
  report('Hard against Normal on Classic, one thread', one, 'games/s', ['≥', 1000]);
  report('two threads', two / one, '×', ['≥', 1.6], `${figure(two)} games/s`);
  for (const count of [30_000, 300_000]) {
    report(`memory after ${figure(count)} games`, run(`arena random easy --games ${count}`), 'MB');
  }
}

export function arenaToRelease(): void {
  writeFileSync('build/module.mjs', `export { chooseMove as default } from 'hourglass-jump/bot';`);
  const crowd = 'easy '.repeat(64).trim();
  const cases = [
    [
      'built-in players, to the release',
      'hard normal --games 6000',
      'hard normal --games 6000',
      releaseFile('cli.js'),
    ],
    [
      'a module, to the release',
      './build/module.mjs normal --games 2000',
      './build/module.mjs normal --games 2000',
      releaseFile('cli.js'),
    ],
    ['64 players, to 2', `${crowd} --games 10`, 'easy easy --games 20160', CLI],
  ];
  for (const [name, ours, theirs, cli] of cases) {
    const ratios = [1, 2, 3].map(
      () => msOf(() => run(`arena ${theirs}`, '', cli)) / msOf(() => run(`arena ${ours}`)),
    );
    report(`games a second: ${name}`, median(ratios), '×', ['≥', 0.9]);
  }
}

export function validate(): void {
  const line = `${JSON.stringify({ position: 'b../.b./b/rb./... r 0', move: 'a2xc2xa4' })}\n`;
  for (const count of [100_000, 1_000_000]) {
    let memory = 0;
    const ms = msOf(() => (memory = run('validate', line.repeat(count))));
    report(
      `memory after ${figure(count)} lines`,
      memory,
      'MB',
      undefined,
      `${figure((1000 * count) / ms)} lines/s`,
    );
  }
}
