// Follows the guides' recipes for debugging a bot and for spreading a run over machines, from the packed tarball.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { converse } from '../support/cli';
import { codeBlocks, textOf } from '../support/markdown';
import { installTarball } from '../support/tarball';

const { folder, write, run, lend } = installTarball();
const blockOf = (page, words) => codeBlocks(textOf(page)).find(({ code }) => code.includes(words)).code;
const BOT = blockOf('docs/writing-bots.md', '// my-bot.js');

beforeAll(() => {
  lend('tsx');
  write('my-bot.js', BOT);
  write('debug.js', blockOf('docs/writing-bots.md', '// debug.js'));
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts Node with a debugger port. `next` resolves to the address of each process that waits for a debugger. */
async function startDebugged(args) {
  const { child } = converse([`--inspect-brk=${await freePort()}`, ...args], { cwd: folder });
  const lines = createInterface({ input: child.stderr })[Symbol.asyncIterator]();
  const seen = new Set();
  return async function next() {
    for (;;) {
      const { value: line, done } = await lines.next();
      if (done || line.includes('already in use')) throw new Error(`No debugger is listening. ${line}`);
      const url = /ws:\S+/.exec(line)?.[0];
      if (url && !seen.has(url)) return (seen.add(url), url);
    }
  };
}

/** Sets a breakpoint on the bot's first statement, as an editor does, and resolves to the function that stops there. */
async function runToBreakpoint(url) {
  const socket = new WebSocket(url);
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  let id = 0;
  const send = (method, params) => socket.send(JSON.stringify({ id: ++id, method, params }));
  const lineNumber = BOT.split('\n').findIndex((line) => line.includes('const moves'));
  send('Debugger.enable');
  send('Debugger.setBreakpointByUrl', { urlRegex: 'my-bot\\.js$', lineNumber });
  send('NodeWorker.enable', { waitForDebuggerOnStart: false });
  send('Runtime.runIfWaitingForDebugger');
  return new Promise((resolve) =>
    socket.on('message', (text) => {
      const { method, params } = JSON.parse(text);
      // Under --inspect-brk a thread waits for a debugger too, and editors attach to it by themselves.
      if (method === 'NodeWorker.attachedToWorker') {
        const message = JSON.stringify({ id: 1, method: 'Runtime.runIfWaitingForDebugger' });
        send('NodeWorker.sendMessageToWorker', { sessionId: params.sessionId, message });
      }
      if (method !== 'Debugger.paused') return;
      if (params.hitBreakpoints?.length) resolve(params.callFrames[0].functionName);
      else send('Debugger.resume');
    }),
  );
}

test("a breakpoint in a bot is hit by the guide's script", async () => {
  const next = await startDebugged(['debug.js']);
  expect(await runToBreakpoint(await next())).toBe('greedy');
});

test('under --inspect-brk, a module in the arena has a debugger port of its own, and stops at a breakpoint', async () => {
  const [, , ...args] = blockOf('docs/writing-bots.md', 'dist/cli.js').trim().split(' ');
  const next = await startDebugged(args);
  void runToBreakpoint(await next());
  expect(await runToBreakpoint(await next())).toBe('greedy');
});

test('a TypeScript bot runs with tsx, and its fingerprint follows its imports', () => {
  write('typed.ts', `export { default } from './helper.js';`);
  write('helper.ts', `import greedy from './my-bot';\nexport default greedy as unknown;`);
  const command =
    'NODE_OPTIONS="--import tsx" npx hourglass-jump arena ./typed.ts easy --games 2 --results ts.jsonl';
  expect(run(command)).toContain('2 games');
  write('helper.ts', `export { default } from './my-bot';`);
  expect(spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' }).stderr).toContain(
    'another version of helper.ts',
  );
});

const hasParallel = process.env.CI || spawnSync('parallel', ['--version']).status === 0;

test.runIf(hasParallel)("the guide's GNU parallel recipe gives the report of a single run", () => {
  // In GNU parallel's list of machines, a colon means this one.
  write('machines.txt', ':\n');
  write('recipe.sh', `set -e\n${blockOf('docs/arena.md', 'parallel ')}`);
  const rowOf = (report) => report.match(/^\.\/my-bot\.js +hard .*/gm).at(-1);
  const output = run(`PARALLEL_HOME="${join(folder, '.parallel')}" bash recipe.sh`);
  expect(output).not.toContain('partial');
  expect(rowOf(output)).toBe(rowOf(run('npx hourglass-jump arena ./my-bot.js hard --games 1000')));
});
