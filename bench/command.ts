// The CLI, timed from outside, so that the start-up of the process and its threads is included.

import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { coldCalls, compare, type Contender } from './harness/compare';
import { type Build, cliPath } from './harness/library';
import { buildsOf } from './harness/refs';
import { formatNumber, printTable } from './harness/table';
import { timeCall } from './harness/timing';

/** The process reports its own memory, because the system's figure for its peak would include the parent's. */
const PRINT_MEMORY_ON_EXIT = `data:text/javascript,process.on('exit', () => console.error(process.memoryUsage.rss()))`;

/** Runs the CLI, and returns its resident memory at exit in MB. */
function runCli(build: Build, command: string, input?: string): number {
  const args = ['--import', PRINT_MEMORY_ON_EXIT, cliPath(build), ...command.split(' ')];
  const { status, stderr } = spawnSync(process.execPath, args, {
    input,
    stdio: ['pipe', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${build.name} failed to run "${command}":\n${stderr}`);
  return Number(stderr.trim().split('\n').at(-1)) / 1e6;
}

/** A contender that runs a command which processes `count` games or lines. */
function timedCli(build: Build, count: number, command: string, input?: string): Contender {
  return () => ({ run: () => ({ count, ms: timeCall(() => runCli(build, command, input)).ms }) });
}

function printMemory(
  cases: readonly { label: string; command: string; input?: string }[],
  against?: Build,
): void {
  const builds = buildsOf(against);
  const rows = cases.map(({ label, command, input }) => [
    label,
    ...builds.map((build) => formatNumber(runCli(build, command, input))),
  ]);
  printTable(['memory at exit, MB', ...builds.map(({ name }) => name)], rows);
}

/** Writes a player module inside a build's folder, where `hourglass-jump` resolves to that build. */
function writePlayerModule(build: Build): string {
  const folder = join(build.root, 'build');
  mkdirSync(folder, { recursive: true });
  const path = join(folder, 'bench-player.mjs');
  writeFileSync(path, `export { chooseMove as default } from 'hourglass-jump/bot';`);
  return `./${relative('.', path)}`;
}

export async function arena(against?: Build): Promise<void> {
  const rows = [
    ...[1, 2].map((threads) => ({
      label: `Hard against Normal, --threads ${threads}`,
      contender: (build: Build) =>
        timedCli(build, 10_000, `arena hard normal --games 10000 --threads ${threads}`),
    })),
    {
      label: 'a module against Normal',
      contender: (build: Build) =>
        timedCli(build, 2000, `arena ${writePlayerModule(build)} normal --games 2000`),
    },
    // 64 players make 2,016 pairings, so these two rows play the same number of games.
    {
      label: '2 Easy players',
      contender: (build: Build) => timedCli(build, 20_160, 'arena easy easy --games 20160'),
    },
    {
      label: '64 Easy players',
      contender: (build: Build) => timedCli(build, 20_160, `arena ${'easy '.repeat(64)}--games 10`),
    },
  ];
  await compare({ unit: 'games/s', rows, against, plan: coldCalls(3) });
  const memoryCases = [30_000, 300_000].map((games) => ({
    label: `${formatNumber(games)} games`,
    command: `arena random easy --games ${games}`,
  }));
  printMemory(memoryCases, against);
}

export async function validateCli(against?: Build): Promise<void> {
  const line = `${JSON.stringify({ position: 'b../.b./b/rb./... r 0', move: 'a2xc2xa4' })}\n`;
  const cases = [100_000, 1_000_000].map((lines) => ({
    label: `${formatNumber(lines)} lines`,
    lines,
    command: 'validate',
    input: line.repeat(lines),
  }));
  const rows = cases.map(({ label, lines, command, input }) => ({
    label,
    contender: (build: Build) => timedCli(build, lines, command, input),
  }));
  await compare({ unit: 'lines/s', rows, against, plan: coldCalls(3) });
  printMemory(cases, against);
}
