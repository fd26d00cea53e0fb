// The arena must not rate a bot that is broken, or mix the games of two versions of one.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/exports/index';
import { arenaFolder } from '../support/arena';
import { CLI, cli, jsonLines } from '../support/cli';
import { ROOT } from '../support/native';

const { cwd, read, write, arena, merge } = arenaFolder();
const run = (args, folder = '.') => cli(args, { cwd: join(cwd, folder) });
const dist = (entry) => pathToFileURL(join(ROOT, `dist/${entry}.js`)).href;
const failure = (status, words) => ({ status, stderr: expect.stringContaining(words) });

function writeAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, folder, name)), { recursive: true });
    writeFileSync(join(cwd, folder, name), text);
  }
}

describe('a broken bot', () => {
  write('yote.mjs', `export { chooseMove as default } from '${dist('yote/bot')}';`);
  write(
    'flaky.mjs',
    `import { chooseMove } from '${dist('bot')}';
    export default function flaky(game, { seed }) {
      if (seed % 40 === 0) throw new Error('Unlucky ' + (seed ^ game.redBits ^ game.slides));
      return chooseMove(game, { seed });
    }`,
  );

  test('stops an SPRT at its first error with exit code 1, and merge agrees, until --recover is added', () => {
    const command = 'arena ./yote.mjs easy --sprt 0,100 --results wrong.jsonl';
    for (const args of [command, command, 'merge wrong.jsonl']) {
      const { status, stdout } = run(args);
      expect([status, /accepted/.test(stdout)]).toEqual([1, false]);
      expect(stdout).toMatch(/^Error: 1 of 1 games .*\n.*Expected kind "yote"[^]*no verdict/);
    }
    for (const args of [command, 'merge wrong.jsonl']) {
      expect(run(`${args} --recover`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('H0 accepted'),
      });
    }
  });

  test('plays on in any other run, whose report leads with the error and is enough to reproduce it', async () => {
    const { status, stdout } = run('arena ./flaky.mjs easy --games 20 --board tall --results flaky.jsonl');
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^Error: \d+ of 20 games/)]);
    expect(stdout).toMatch(/^ +at flaky \(.*flaky\.mjs:3:\d+\)$/m);
    const [, position, seed, message] = /forfeited at "(.*)" with seed (\d+): (Unlucky \d+)/.exec(stdout);
    const { default: flaky } = await import(pathToFileURL(join(cwd, 'flaky.mjs')).href);
    expect(() => flaky(createGame({ position }), { seed: Number(seed) })).toThrow(message);

    const fault = {
      kind: 'error',
      position,
      seed: Number(seed),
      stack: expect.stringContaining('flaky.mjs:3'),
    };
    expect(merge('flaky.jsonl --recover').faults[0]).toMatchObject(fault);
    expect(jsonLines(read('flaky.jsonl')).map((game) => game.fault)).toContainEqual(
      expect.objectContaining(fault),
    );
    expect(run('merge flaky.jsonl').status).toBe(1);
  });

  test.each([`'a1xa3/f5'`, `({ kind: 'jump', path: ['a1', 'a3'], captures: ['a2', 'f5'] })`])(
    'that returns %s is told which move was illegal',
    (move) => {
      write('illegal.mjs', `export default () => ${move};`);
      const args = './illegal.mjs random --game yote --games 1 --opening-plies 0';
      expect(run(`arena ${args}`).stdout).toContain('a1xa3/f5');
      expect(arena(`${args} --recover`).faults[0].move).toBe('a1xa3/f5');
    },
  );
});

describe("a results file's fingerprints", () => {
  const BOT = {
    'bot.mjs': [
      `import { chooseMove } from '${dist('bot')}';`,
      `import { level } from "./lib/level.mjs";`,
      `import 'installed';`,
      `export default async (game, { seed }) => {`,
      `  await import('./lazy.cjs');`,
      "  await import(`./evals/${'one'}.mjs`);",
      `  new URL('./weights.json', import.meta.url);`,
      `  new URL('./bot.log', import.meta.url);`,
      `  return chooseMove(game, { level, seed });`,
      `};`,
    ].join('\n'),
    'lib/level.mjs': `export * from './easy.mjs';\n`,
    'lib/easy.mjs': `import './level.mjs';\nexport const level = 'easy';\n`,
    'lazy.cjs': `require('./data');\n`,
    'data.json': '1\n',
    'evals/one.mjs': '\n',
    'weights.json': '1\n',
    'bot.log': '',
    'node_modules/installed/index.js': '',
  };
  const command = 'arena ./bot.mjs random --games 4 --threads 1 --results r.jsonl';

  test('refuse a bot with any changed file, name that file, and leave the games for merge', () => {
    writeAll('edit', BOT);
    run(command, 'edit');
    const before = read('edit/r.jsonl');
    for (const file of ['bot.mjs', 'lib/easy.mjs', 'data.json', 'evals/one.mjs', 'weights.json']) {
      writeAll('edit', { ...BOT, [file]: `${BOT[file]} ` });
      expect(run(command, 'edit')).toMatchObject(failure(2, `another version of ${file}.`));
    }
    expect([read('edit/r.jsonl'), merge('edit/r.jsonl').games]).toEqual([before, 4]);
    writeAll('edit', { ...BOT, 'bot.log': 'more', 'node_modules/installed/index.js': ' ' });
    expect(run(command, 'edit')).toMatchObject(failure(0, 'Resuming'));
  });

  test('agree between two checkouts, whatever their line ends, and differ between two versions', () => {
    writeAll('a', BOT);
    writeAll(
      'deep/b',
      Object.fromEntries(Object.entries(BOT).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')])),
    );
    writeAll('c', { ...BOT, 'lib/easy.mjs': `export const level = 'hard';` });
    run(`${command} --shard 1/2`, 'a');
    for (const folder of ['deep/b', 'c']) run(`${command} --shard 2/2`, folder);
    expect(merge('a/r.jsonl deep/b/r.jsonl').games).toBe(4);
    expect(run('merge a/r.jsonl c/r.jsonl')).toMatchObject(failure(2, 'different versions of lib/easy.mjs'));
  });

  test('are added when a file from an earlier release is resumed', () => {
    const args = 'arena ./bot.mjs level:1 --game yote --move-limit 12 --games 6 --results r.jsonl';
    const released = readFileSync(join(ROOT, 'test/samples/4-53550b1/arena-results.jsonl'), 'utf8');
    writeAll('old', { 'bot.mjs': read('yote.mjs'), 'r.jsonl': released });
    expect(run(args, 'old').status).toBe(0);
    expect(jsonLines(read('old/r.jsonl')).slice(1)).toEqual(jsonLines(released).slice(1));
    writeAll('old', { 'bot.mjs': `${read('yote.mjs')};` });
    expect(run(args, 'old')).toMatchObject(failure(2, 'another version of bot.mjs'));
  });

  test('end a run in which a bot would be started again from changed files', () => {
    write(
      'edits.mjs',
      `import { appendFileSync } from 'node:fs';
      export default () => { appendFileSync('edits.mjs', ' '); process.exit(1); };`,
    );
    expect(run('arena ./edits.mjs easy --games 4 --threads 1 --recover')).toMatchObject(
      failure(2, 'edits.mjs was changed during the run'),
    );
  });

  test.skipIf(process.platform === 'win32')("cover a UGI engine's own script", () => {
    const args = [
      'arena',
      'ugi:sh engine.sh',
      'easy',
      ...'--games 2 --ugi-limit depth:1 --results ugi.jsonl'.split(' '),
    ];
    write('engine.sh', `"${process.execPath}" "${CLI}" ugi`);
    expect(run(args).status).toBe(0);
    write('engine.sh', `${read('engine.sh')} --must-jump`);
    expect(run(args)).toMatchObject(failure(2, 'another version of engine.sh'));
  });
});
