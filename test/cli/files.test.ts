import { spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { decode } from '../../src/cli/decode';
import { CLI, cli, cliJson, converse, jsonLines } from '../support/cli';
import { untimed } from '../support/games';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
let cwd;
beforeEach(() => void (cwd = mkdtempSync(join(folder, 'case-'))));

const at = (name) => join(cwd, name);
const read = (name) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8') : '');
const run = (args, options) => cli(args, { cwd, ...options });
const wrongUse = (words) => ({ status: 2, stderr: expect.stringContaining(words) });
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

describe.skipIf(process.platform === 'win32')('files that the command writes', () => {
  test('an output never replaces an input or another output, by any link or spelling', () => {
    mkdirSync(at('real'));
    run('arena hard easy --games 2 --results real/r.jsonl');
    const before = read('real/r.jsonl');
    symlinkSync('real', at('link'));
    symlinkSync('real/r.jsonl', at('soft'));
    symlinkSync('new.txt', at('dangling'));
    linkSync(at('real/r.jsonl'), at('hard'));
    for (const output of [
      'link/r.jsonl',
      'soft',
      'hard',
      './real/../real/r.jsonl',
      'new.txt --chart dangling',
    ]) {
      expect(run(`merge real/r.jsonl --records ${output}`)).toMatchObject(wrongUse('named twice'));
    }
    expect(run(['arena', 'ugi:node hard', 'easy', '--chart', 'soft'])).toMatchObject(wrongUse('named twice'));
    expect([read('real/r.jsonl'), readdirSync(at('real'))]).toEqual([before, ['r.jsonl']]);
  });

  test('a failed command leaves the old files whole, and nothing new', () => {
    run('arena hard easy --games 4 --shard 1/2 --results part-1.jsonl');
    writeFileSync(at('games.txt'), 'good');
    expect(run('merge part-1.jsonl --records games.txt --chart new.svg')).toMatchObject(
      wrongUse('shard 2/2'),
    );
    expect(run('arena ./missing.js easy --results new.jsonl --records games.txt').status).toBe(2);
    expect([read('games.txt'), readdirSync(cwd).sort()]).toEqual(['good', ['games.txt', 'part-1.jsonl']]);
  });

  test('a second arena on one file is refused, and a killed one blocks nothing and leaves nothing', async () => {
    const first = converse(
      [CLI, ...'arena hard normal --games 900000 --threads 1 --results r.jsonl --records g.txt'.split(' ')],
      { cwd },
    );
    await eventually(() => read('r.jsonl')).not.toBe('');
    expect(run('arena hard normal --games 900002 --results r.jsonl')).toMatchObject(
      wrongUse('r.jsonl is being written'),
    );
    first.child.kill('SIGKILL');
    await first.exited;
    expect(read('r.jsonl').match(/"games":\d+/g)).toEqual(['"games":900000']);
    expect(run('arena hard easy --games 2 --records g.txt --chart r.jsonl').status).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(['g.txt', 'r.jsonl']);
  });

  test('a run is saved through a link, by one command at a time, and an interruption leaves no litter', async () => {
    symlinkSync('saved.json', at('link.json'));
    const first = converse([CLI, 'run', '--file', 'link.json'], { cwd });
    await first.until('Level 1');
    expect(run('run --file saved.json')).toMatchObject(wrongUse('saved.json is being written'));
    first.child.kill('SIGINT');
    await first.exited;
    expect([lstatSync(at('link.json')).isSymbolicLink(), JSON.parse(read('saved.json')).kind]).toEqual([
      true,
      'run',
    ]);
    expect(readdirSync(cwd).sort()).toEqual(['link.json', 'saved.json']);
  });

  test('a command that was suspended does not write over the one that took its place', async () => {
    const first = converse([CLI, 'run', '--file', 'run.json'], { cwd });
    await first.until('Level 1');
    first.child.kill('SIGSTOP');
    run('run --file run.json', { input: '@a1\n' });
    const saved = read('run.json');
    first.child.kill('SIGCONT');
    first.say('@f5');
    expect([(await first.exited)[0], JSON.parse(saved).game.movesMade, read('run.json')]).toEqual([
      2,
      2,
      saved,
    ]);
  });

  test.each([
    'replay folder',
    'merge folder',
    'run --file folder',
    'arena easy easy --games 2 --results folder',
    'arena easy easy --games 2 --chart folder/missing/c.svg',
    ...(existsSync('/dev/full') ? ['arena easy easy --games 2 --records /dev/full'] : []),
  ])('"%s" names its file', (args) => {
    mkdirSync(at('folder'));
    expect(run(args)).toMatchObject(wrongUse(` ${args.split(' ').at(-1)}: `));
  });

  test('a refusal sets the exit code even if the reader leaves early', () => {
    writeFileSync(at('bad.txt'), `1. b1-b2 *\n\n${'1. b2-b3 *\n\n'.repeat(50_000)}`);
    const script = `set -o pipefail; "${process.execPath}" "${CLI}" replay bad.txt | head -1`;
    expect(spawnSync('bash', ['-c', script], { cwd }).status).toBe(1);
  });
});

test('a results file that was saved again as UTF-16 resumes', () => {
  const args = 'arena hard easy --games 6 --results r.jsonl';
  const whole = untimed(cliJson(args, { cwd }));
  writeFileSync(at('r.jsonl'), `\uFEFF${read('r.jsonl').split('\n').slice(0, 3).join('\r\n')}`, 'utf16le');
  expect([cliJson(args, { cwd }), cliJson('merge r.jsonl', { cwd })].map(untimed)).toEqual([whole, whole]);
});

test.each([
  ['remarks', `1. b2-b3 *\n\n${';\n'.repeat(4e6)}`, 'too-large'],
  ['blank lines', `${'\n'.repeat(29e6)}1. b2-b3 *`, true],
  ['escapes', `{${'\\n'.repeat(1e7)}} *`, 'too-large'],
  [
    'comments far apart',
    `1. b2-b3 ${`{a comment of some length}${' '.repeat(2e4)}`.repeat(5000)}*`,
    'too-large',
  ],
  ['long records', `1. b2-b3 {${'é'.repeat(99_000)}} *\n\n`.repeat(1000), true],
])('replay gets through a huge file of %s in a small heap', (_, text, verdict) => {
  writeFileSync(at('huge.txt'), text);
  const { status, stdout } = run('replay huge.txt --json', {
    env: { NODE_OPTIONS: '--max-old-space-size=200' },
  });
  expect([status, jsonLines(stdout)[0].code ?? true]).toEqual([verdict === true ? 0 : 1, verdict]);
});

test('replay tells an untagged game by its first move, and shows warnings apart from its output', () => {
  const { status, stdout, stderr } = run('replay - --json', {
    input: '1. @c3 @d3 *\n\n[SafeCenter "on"] b2-b3 *',
  });
  expect([status, jsonLines(stdout)[0].position]).toEqual([
    0,
    '....../....../..rb../....../...... r 11 11 2',
  ]);
  expect(stderr).toMatch(/^Warning: record 2, line 3: .*SafeCentre/);
});

test.each([
  ['Windows-1252', Buffer.from('b2\x96b3 \x93Yot\xe9\x94', 'latin1'), 'b2–b3 “Yoté”'],
  [
    'UTF-8 with a stray byte',
    Buffer.concat([Buffer.from('\uFEFF× 𝐀 '), Buffer.from([0xe9]), Buffer.from(' ×')]),
    '× 𝐀 é ×',
  ],
  ['UTF-16 with no mark', Buffer.from('b4×b2', 'utf16le').swap16(), 'b4×b2'],
])('%s is decoded, wherever its chunks end', async (_, bytes, expected) => {
  for (let cut = 0; cut <= bytes.length; cut++) {
    let text = '';
    for await (const piece of decode([bytes.subarray(0, cut), bytes.subarray(cut)])) text += piece;
    expect(text).toBe(expected);
  }
});

describe('on an awkward file system', () => {
  /** Runs an arena whose `fs` has been changed by `patch`. */
  function runPatched(patch) {
    writeFileSync(
      at('patch.cjs'),
      `const fs = require('fs'); ${patch}; require('module').syncBuiltinESMExports();`,
    );
    const env = { ...process.env, NODE_OPTIONS: '--require ./patch.cjs' };
    return run('arena hard easy --games 2 --records out.txt', { env });
  }
  const failingRenames = (count) => `const { renameSync } = fs; let left = ${count};
    fs.renameSync = (...paths) => {
      if (left-- > 0) throw Object.assign(new Error('EPERM: operation not permitted'), { code: 'EPERM', errno: -1 });
      renameSync(...paths);
    }`;

  test('with no birth times, it saves', () => {
    const { status } = runPatched(`const { statSync } = fs; let time = 0;
      fs.statSync = (...args) => { const stats = statSync(...args); return stats && Object.assign(stats, { birthtimeMs: time++ }); }`);
    expect([status, read('out.txt').match(/\[Game /g).length]).toEqual([0, 2]);
  });

  test('a rename that fails once is tried again', () => {
    expect([runPatched(failingRenames(1)).status, read('out.txt').match(/\[Game /g).length]).toEqual([0, 2]);
  });

  test('a rename that keeps failing leaves the finished draft, and names it', () => {
    expect(runPatched(failingRenames(99))).toMatchObject(wrongUse('out.txt.hourglass-jump-draft'));
    expect(read('out.txt.hourglass-jump-draft').match(/\[Game /g)).toHaveLength(2);
  });
});

test('a book of records may quote a position at the start of a line', () => {
  writeFileSync(
    at('book.txt'),
    '[FEN\n"bbb/bbb/./rrr/rrr r 0"]\n1. b2-b3 {from\nbbb/bbb/./rrr/rrr r 0\n} b4xb2 *',
  );
  expect(cliJson('arena hard easy --openings book.txt', { cwd }).games).toBe(2);
});
