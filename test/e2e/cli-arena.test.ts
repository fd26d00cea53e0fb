// The arena command with real processes: signals, players that hang or crash, real clocks and external engines.

import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { arenaFolder } from '../support/arena';
import { CLI, cli, converse } from '../support/cli';
import { ROOT } from '../support/native';

const { cwd, read, write, arena } = arenaFolder();

/** A zombie process, which has exited but has not been reaped, does not count as running. */
const isRunning = (pid) =>
  execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' }).match(
    new RegExp(`^ *${pid} +[^Z ]`, 'm'),
  ) !== null;

test.each(['SIGINT', 'SIGKILL'])(
  'after %s, arena keeps every finished game and the same command resumes the run',
  async (signal) => {
    const args = `hard normal --games 1500 --results ${signal}.jsonl`;
    const { child, exited } = converse([CLI, 'arena', ...args.split(' ')], { cwd });
    await expect
      .poll(() => read(`${signal}.jsonl`).length, { timeout: 30_000, interval: 5 })
      .toBeGreaterThan(5000);
    child.kill(signal);
    expect((await exited)[0]).toBe(signal === 'SIGINT' ? 130 : null);
    const saved = read(`${signal}.jsonl`).slice(0, -20);
    write(`${signal}.jsonl`, saved);
    expect(arena(args)).toEqual(arena('hard normal --games 1500'));
    expect(read(`${signal}.jsonl`).startsWith(saved)).toBe(true);
    // The file holds the header, one line per game, and the truncated line.
    expect(read(`${signal}.jsonl`).trim().split('\n')).toHaveLength(1 + 1500 + 1);
  },
);

test('Ctrl+C saves the games so far to a new --records file, but leaves an existing file as it was', async () => {
  write('existing.txt', '1. b2-b3 *');
  for (const name of ['existing.txt', 'new.txt']) {
    const { child, exited } = converse(
      [CLI, ...`arena hard normal --games 900000 --records ${name}`.split(' ')],
      { cwd },
    );
    await expect.poll(() => read(`${name}.hourglass-jump-draft`), { timeout: 30_000 }).not.toBe('');
    child.kill('SIGINT');
    expect((await exited)[0]).toBe(130);
  }
  expect(read('existing.txt')).toBe('1. b2-b3 *');
  expect(cli('replay new.txt', { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Record 1:'),
  });
});

describe('a large opening book, with a heap of 256 MB', () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };

  test('of 500,000 commented positions runs', () => {
    const comment = ` # ${'a remark about the café '.repeat(6)}→\n`;
    write('big.txt', `b.b/.b./b/.r./r.r b 0${comment}`.repeat(500_000));
    expect(arena('easy easy --openings big.txt --games 2', { env }).games).toBe(2);
  });

  // The first opening is invalid, so the refusal shows that the openings were counted before any was parsed.
  test.each(['bbb/bbb/bbb/rrr/rrr r 0\n', '1. b1-b2 *\n'])(
    'of 1,000,001 openings such as %j is refused',
    (line) => {
      write('big.txt', line.repeat(1_000_001));
      const { status, stderr } = cli('arena easy easy --openings big.txt', { cwd, env });
      expect([status, stderr]).toEqual([2, expect.stringContaining('1000000 openings at most')]);
    },
  );
});

describe('a misbehaving JavaScript module as an arena player', () => {
  test.each([
    ['process.exit(3)', 'exited with code 3'],
    ['for (;;);', 'Timed out'],
    ['return new Promise(() => setTimeout(() => { throw new Error("late"); }))', 'Crashed: late'],
    [
      'process.getBuiltinModule("child_process").execFileSync(process.execPath, ["-e", "setTimeout(() => {}, 6e5)"])',
      'Timed out',
    ],
    ['process.kill(process.pid, "SIGKILL")', 'Crashed'],
  ])('forfeits each game when its body is: %s', (body, reason) => {
    write('bad.mjs', `export default () => { ${body} };`);
    const { faults, pairings } = arena('./bad.mjs easy --games 2 --timeout 1000 --recover');
    expect(pairings[0].losses).toBe(2);
    expect(faults[1]).toMatchObject({
      player: './bad.mjs',
      kind: 'error',
      reason: expect.stringContaining(reason),
    });
  });

  test('forfeits when it runs out of memory', () => {
    write(
      'greedy.mjs',
      'export default () => { for (const all = []; ; ) all.push(new Array(1e5).fill(0.5)); };',
    );
    const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=100' };
    expect(arena('./greedy.mjs easy --games 2 --recover', { env }).endings.forfeit).toBe(2);
  });

  test('receives its parameters and clock, and is stopped when the clock runs out', () => {
    write(
      'tell.mjs',
      'export default (_, { params, clock }) => { while (params.spin); throw JSON.stringify([params, clock]); };',
    );
    const { faults } = arena(
      'easy ./tell.mjs?rate=1e+3 ./tell.mjs?spin=1 --gauntlet --games 1 --clock 300+5 --recover',
    );
    expect(faults.map(({ reason }) => reason)).toEqual([
      '[{"rate":"1e+3"},{"leftMs":300,"incrementMs":5}]',
      'Lost on time: it had 300 ms.',
    ]);
    expect(faults.map(({ kind }) => kind)).toEqual(['error', 'time']);
  });
});

describe.skipIf(process.platform === 'win32')('a UGI engine as an arena player', () => {
  const hasCompiler = process.env.CI || isOnPath('g++');

  function isOnPath(program) {
    return process.env.PATH.split(':').some((folder) => existsSync(join(folder, program)));
  }

  test.runIf(hasCompiler)('the C++ baseline plays both games without a forfeit', () => {
    execFileSync('g++', [
      '-O1',
      '-std=c++20',
      join(ROOT, 'bench/native/baseline.cpp'),
      '-o',
      join(cwd, 'baseline'),
    ]);
    for (const [name, ...flags] of [
      ['tall', '--board', 'tall'],
      ['yote', '--game', 'yote'],
    ]) {
      const report = arena([
        `ugi:./baseline ${name}`,
        'random',
        '--games',
        '4',
        '--ugi-limit',
        'depth:5',
        ...flags,
      ]);
      expect(report).toMatchObject({ faults: [], pairings: [{ losses: 0 }] });
    }
  });

  test.each([
    ['--clock 900+7', /^go p1time 900 p2time 900 p1inc 7 p2inc 7$/],
    ['--move-time 900 --ugi-limit depth:2', /^go movetime 900 depth 2$/],
  ])('receives the time control of %s in its "go" command', (flags, go) => {
    const engine = `ugi:tee told.txt | "${process.execPath}" "${CLI}" ugi`;
    expect(arena([engine, 'easy', '--games', '1', '--opening-plies', '0', ...flags.split(' ')]).games).toBe(
      1,
    );
    expect(read('told.txt').match(/^go.*/m)[0]).toMatch(go);
  });

  test.each([
    ['ugi:./missing', 'Cannot run'],
    ['ugi:exit', 'cannot start'],
    ['ugi:sort --timeout 100', 'cannot start. Timed out'],
  ])('the unusable engine %s exits with code 2 instead of forfeiting', (player, words) => {
    expect(cli(`arena ${player} easy`, { cwd })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });

  // This engine starts a child process, records both process ids, and runs its first argument when it receives `go`.
  const faultyEngine = `sleep 600 >/dev/null & echo $$ $! >> pids
    while read verb rest; do case $verb in ugi) echo ugiok;; isready) echo readyok;; go) $1;; esac; done; sleep 600`;
  const expectNoProcessLeft = async () => {
    const pids = read('pids').trim().split(/\s+/);
    expect(pids.length).toBeGreaterThan(1);
    await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
  };

  test.each([
    ['true', 'Timed out'],
    ['exit', 'Crashed'],
    ['"echo bestmove"', 'Illegal move'],
  ])('forfeits when it answers "go" by running %s, and leaves no process behind', async (command, reason) => {
    write('engine.sh', faultyEngine);
    const { faults } = arena([
      `ugi:sh engine.sh ${command}`,
      'easy',
      '--games',
      '2',
      '--timeout',
      '300',
      '--recover',
    ]);
    expect(faults.map((fault) => fault.reason.slice(0, reason.length))).toEqual([reason, reason]);
    await expectNoProcessLeft();
  });

  test('is terminated even when the arena is killed', async () => {
    write('engine.sh', faultyEngine);
    write('pids', '');
    const { child, exited } = converse([CLI, 'arena', 'ugi:sh engine.sh true', 'easy'], { cwd });
    await expect.poll(() => read('pids'), { timeout: 30_000 }).not.toBe('');
    child.kill('SIGKILL');
    await exited;
    await expectNoProcessLeft();
  });
});
