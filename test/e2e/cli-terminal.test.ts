// The CLI in a real terminal, which util-linux's `script` provides.

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, cli } from '../support/cli';
import { scratchFolder } from '../support/native';

const cwd = scratchFolder();
const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');

const CTRL_C = '\x03';
const CTRL_D = '\x04';
const RED_PIECE = '\x1b[91m\x1b[1mR';

function inTerminal(args, env = {}) {
  const child = spawn('script', ['-qec', `exec "${process.execPath}" "${CLI}" ${args}`, '/dev/null'], {
    cwd,
    env: { PATH: process.env.PATH, TERM: 'xterm-256color', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  return {
    ended: once(child, 'close').then(([status]) => ({ status, output })),
    /** Waits until the output matches `pattern`, and then types `keys`. */
    async after(pattern, keys) {
      await expect.poll(() => output, { timeout: 30_000, interval: 10 }).toMatch(pattern);
      child.stdin.write(keys);
    },
  };
}

describe.skipIf(!hasScript)('the CLI in a terminal', () => {
  test('Tab completes a command, and Ctrl+C at the prompt leaves a record that review reads', async () => {
    const { after, ended } = inTerminal('play --record prompt.txt');
    await after('Red> ', 'hi');
    await after(/Red> .*hi/, '\t');
    await after(/Red> .*hint/, '\r');
    await after(/Hint: [^]*Red> /, 'b2-b3\r');
    await after(/Blue plays[^]*Red> /, CTRL_C);
    const { status, output } = await ended;
    expect(status).toBe(130);
    expect(output).toContain(RED_PIECE);
    expect(output).toContain('Saved to prompt.txt');
    expect(cli('review prompt.txt', { cwd }).stdout).toMatch(/1\. b2-b3.*b4xb2/);
  });

  test('Ctrl+C interrupts a long search, and the moves so far are saved', async () => {
    const { after, ended } = inTerminal('play --game yote --blue time:600000 --record search.txt');
    await after('Red> ', '@c3\r');
    await after('Blue to move', CTRL_C);
    expect((await ended).status).toBe(130);
    expect(cli('replay search.txt', { cwd }).stdout).toContain('..r...');
  });

  test('NO_COLOR turns off the colours but not the marks, and Ctrl+D quits', async () => {
    const { after, ended } = inTerminal('play --blue human', { NO_COLOR: '1' });
    await after('Red> ', 'b2-b3\r');
    await after('Blue> ', CTRL_D);
    const { status, output } = await ended;
    expect(status).toBe(0);
    expect(output).toContain('[R]');
    expect(output).not.toContain(RED_PIECE);
  });

  test.each([
    ['review', '[Event "CONTROL"] 1. b2-b3 {CONTROL} *'],
    ['review', '1. b2-b3 CONTROL *'],
    ['replay', '[Game "CONTROL"] 1. b2-b3 *'],
    ['replay --json', '[Game "CONTROL"] 1. b2-b3 *'],
  ])('%s shows the control characters in %j as escapes', async (command, record) => {
    writeFileSync(join(cwd, 'controls.txt'), record.replaceAll('CONTROL', 'a\x1b]0b\x07\x7f\x9b2Jz'));
    const { output } = await inTerminal(`${command} controls.txt`).ended;
    expect(output).toMatch(/\\u007f\\u009b2Jz/);
    for (const control of ['\x1b]', '\x07', '\x7f', '\x9b']) expect(output).not.toContain(control);
  });

  test("a pipe gets the author's exact text", () => {
    const comment = '{a\x1b]0b\x07\x7f\x9b2Jz}';
    expect(cli('review -', { input: `1. b2-b3 ${comment} *` }).stdout).toContain(comment);
  });

  test.each(['en', 'fr'])('options --locale %s prints a short list', async (locale) => {
    const lines = (await inTerminal(`options --locale ${locale}`).ended).output.split('\r\n');
    expect(lines.join('\n')).toMatch(/mustJump[^]*BEST_OF_THREE[^]*multiJump/);
    expect(lines.length).toBeLessThan(100);
    expect(lines.filter((line) => line.length > 100)).toEqual([]);
  });

  test.each([
    ['en', /BEST_OF_THREE +Best of three: The first player to win two games[^]*?games: 3/],
    ['fr', /BEST_OF_THREE +Deux parties gagnantes\s: Le premier à gagner deux parties[^]*?games: 3/],
  ])("options --locale %s shows each preset's label, description and options", async (locale, expected) => {
    expect((await inTerminal(`options --locale ${locale}`).ended).output).toMatch(expected);
  });

  test('options --format md prints the Markdown that a pipe gets by default', async () => {
    const { output } = await inTerminal('options --format md').ended;
    expect(output.replaceAll('\r\n', '\n')).toBe(cli('options').stdout);
  });
});
