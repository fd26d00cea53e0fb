// How the CLI reads and writes files. Tests of locks, signals and huge inputs are in e2e/cli-file-handling.test.ts.

import {
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { textOf } from '../../src/cli/files/read';
import { cli, cliJson, jsonLines } from '../support/cli';
import { untimed } from '../support/games';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
let cwd;
beforeEach(() => void (cwd = mkdtempSync(join(folder, 'case-'))));

const at = (name) => join(cwd, name);
const read = (name) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8') : '');
const run = (args, options) => cli(args, { cwd, ...options });
const usageError = (words) => ({ status: 2, stderr: expect.stringContaining(words) });

describe.skipIf(process.platform === 'win32')('CLI output files', () => {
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
      expect(run(`merge real/r.jsonl --records ${output}`)).toMatchObject(usageError('named twice'));
    }
    expect(run(['arena', 'ugi:node hard', 'easy', '--chart', 'soft'])).toMatchObject(
      usageError('named twice'),
    );
    expect([read('real/r.jsonl'), readdirSync(at('real'))]).toEqual([before, ['r.jsonl']]);
  });

  test('a failed command leaves existing files intact and creates no new ones', () => {
    run('arena hard easy --games 4 --shard 1/2 --results part-1.jsonl');
    writeFileSync(at('games.txt'), 'good');
    expect(run('merge part-1.jsonl part-1.jsonl --records games.txt --chart new.svg')).toMatchObject(
      usageError('given twice'),
    );
    expect(run('arena ./missing.js easy --results new.jsonl --records games.txt').status).toBe(2);
    expect([read('games.txt'), readdirSync(cwd).sort()]).toEqual(['good', ['games.txt', 'part-1.jsonl']]);
  });

  test.each([
    'replay folder',
    'merge folder',
    'run --file folder',
    'arena easy easy --games 2 --results folder',
    'arena easy easy --games 2 --chart folder/missing/c.svg',
    ...(existsSync('/dev/full') ? ['arena easy easy --games 2 --records /dev/full'] : []),
  ])('"%s" exits with code 2 and names the unusable path', (args) => {
    mkdirSync(at('folder'));
    expect(run(args)).toMatchObject(usageError(` ${args.split(' ').at(-1)}: `));
  });
});

test.each([
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text.replace('kind', 'kénd'), 'latin1')],
])('a file in %s is refused with advice, and left as it is', (_, encode) => {
  const arena = 'arena hard easy --games 2';
  cliJson(`${arena} --results r.jsonl`, { cwd });
  for (const [command, text] of [
    [`${arena} --results f`, read('r.jsonl')],
    ['merge f', read('r.jsonl')],
    [`${arena} --openings f`, '# kind\nbbb/bbb/./rrr/rrr r 0'],
    ['replay f', '{kind} b2-b3 *'],
    ['review f', '{kind} b2-b3 *'],
    ['run --file f', '{"kind":"run"}'],
  ]) {
    writeFileSync(at('f'), encode(text));
    expect(run(command), command).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Save it again with the UTF-8 encoding.'),
    });
    expect(readFileSync(at('f'))).toEqual(encode(text));
  }
});

test('arena resumes a results file whose last line was cut in the middle of a character', () => {
  const args = 'arena hard easy --games 6 --results r.jsonl';
  const whole = untimed(cliJson(args, { cwd }));
  const kept = read('r.jsonl').split('\n').slice(0, 3).join('\r\n');
  writeFileSync(at('r.jsonl'), Buffer.from(`\uFEFF${kept}\n{"red":"é`).subarray(0, -1));
  expect([cliJson(args, { cwd }), cliJson('merge r.jsonl', { cwd })].map(untimed)).toEqual([whole, whole]);
});

test('replay infers the game of an untagged record from its first move, and prints warnings to stderr', () => {
  const { status, stdout, stderr } = run('replay - --json', {
    input: '1. @c3 @d3 *\n\n[SafeCenter "on"] b2-b3 *',
  });
  expect([status, jsonLines(stdout)[0].position]).toEqual([
    0,
    '....../....../..rb../....../...... r 11 11 2',
  ]);
  expect(stderr).toMatch(/^Warning: record 2, line 3: .*SafeCentre/);
});

test('UTF-8 is decoded correctly wherever the chunks are split', async () => {
  const bytes = Buffer.from('\uFEFF× 𝐀 é');
  for (let cut = 0; cut <= bytes.length; cut++) {
    let text = '';
    for await (const piece of textOf('f', [bytes.subarray(0, cut), bytes.subarray(cut)])) text += piece;
    expect(text).toBe('× 𝐀 é');
  }
});

test('arena reads an opening book as records even when one of its lines starts with a position', () => {
  writeFileSync(
    at('book.txt'),
    '[FEN\n"bbb/bbb/./rrr/rrr r 0"]\n1. b2-b3 {from\nbbb/bbb/./rrr/rrr r 0\n} b4xb2 *',
  );
  expect(cliJson('arena hard easy --openings book.txt', { cwd }).games).toBe(2);
});
