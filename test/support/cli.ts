import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from './native';

export const CLI = join(ROOT, 'dist/cli.js');

/** `args` is a list, or words with spaces between. */
export function cli(args, options = {}) {
  const words = typeof args === 'string' ? args.split(' ') : args;
  return spawnSync(process.execPath, [CLI, ...words], {
    encoding: 'utf8',
    timeout: 120_000,
    maxBuffer: 2 ** 28,
    ...options,
  });
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export function cliJson(args, options) {
  const { status, stdout, stderr } = cli(
    typeof args === 'string' ? `${args} --json` : [...args, '--json'],
    options,
  );
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A Node program to talk to, line by line. It is ended with the test. */
export function converse(args, options = {}, program = process.execPath) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    child,
    exited,
    say: (text) => child.stdin.write(`${text}\n`),
    /** The lines up to and including the first that starts with `prefix`. */
    async until(prefix) {
      const heard = [];
      while (!heard.at(-1)?.startsWith(prefix)) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`It ended before "${prefix}", after: ${heard.join('\n')}`);
        heard.push(value);
      }
      return heard;
    },
  };
}
