import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { analyse, chooseMove, review, search } from '../../src/exports/bot';
import { solveEndgames } from '../../src/exports/solver';
import { append, createRecord } from '../../src/exports/record';
import { createGame, hourglass, play } from '../../src/exports/index';
import { connectBot, serveBot } from '../../src/exports/worker';
import * as yoteBot from '../../src/exports/yote/bot';
import * as yoteRules from '../../src/exports/yote';

function connect(bot = "require('hourglass-jump/bot')") {
  const code = `require('hourglass-jump/worker').serveBot(${bot}, require('node:worker_threads').parentPort)`;
  const workers = [];
  const remote = connectBot(() => workers[workers.push(new Worker(code, { eval: true })) - 1]);
  onTestFinished(remote.close);
  return { remote, workers };
}

const tall = createGame({ board: 'tall' });

test('a worker is spawned on first use, and returns the same results as the blocking calls', async () => {
  const { remote, workers } = connect();
  expect(workers).toHaveLength(0);
  const options = { level: 'hard', seed: 4 };
  const answers = await Promise.all([remote.chooseMove(tall, options), remote.search(tall, { depth: 4 })]);
  expect(answers).toEqual([chooseMove(tall, options), search(tall, { depth: 4 })]);
  expect(workers).toHaveLength(1);
  const game = yoteRules.createGame();
  const move = await connect("require('hourglass-jump/yote/bot')").remote.chooseMove(game, {
    level: 3,
    seed: 1,
  });
  expect(move).toEqual(yoteBot.chooseMove(game, { level: 3, seed: 1 }));
});

test('aborting a call terminates the worker, and queued calls move to a new worker', async () => {
  const { remote, workers } = connect();
  const [running, queued] = [new AbortController(), new AbortController()];
  const calls = [running, queued].map(({ signal }) => remote.search(tall, { timeMs: 1e9, signal }));
  const last = remote.search(tall, { depth: 2 });
  queued.abort('second');
  expect(workers).toHaveLength(1);
  running.abort('first');
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason)).toEqual(['first', 'second']);
  expect((await last).depth).toBe(2);
  await expect.poll(() => workers.map(({ threadId }) => threadId > 0)).toEqual([false, true]);
  await expect(remote.hint(tall, { signal: running.signal })).rejects.toBe('first');
});

test('aborting many calls with one signal spawns no extra workers', async () => {
  const { remote, workers } = connect();
  const all = new AbortController();
  const calls = [1, 2, 3].map(() => remote.search(tall, { timeMs: 1e9, signal: all.signal }));
  all.abort('stop');
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason)).toEqual(['stop', 'stop', 'stop']);
  expect(workers).toHaveLength(1);
});

test('errors in a worker become rejections with the same codes', async () => {
  const { remote } = connect();
  const over = play(createGame({ safeCentre: true }), 'b2-b3');
  await expect(remote.hint(over)).rejects.toMatchObject({ name: 'EngineError', code: 'game-over' });
  await expect(remote.search(tall, { shouldStop: () => true })).rejects.toMatchObject({ code: 'bad-option' });
  await expect(
    connect('{ chooseMove() { throw new Error("oops") } }').remote.chooseMove(tall),
  ).rejects.toThrow('oops');
});

test.each(['{ hint: () => process.exit(3) }', 'missing'])(
  'a worker that crashes (%s) rejects the call, and is respawned for the next call',
  async (bot) => {
    const { remote, workers } = connect(bot);
    for (let call = 0; call < 2; call++) {
      await expect(remote.hint(tall)).rejects.toMatchObject({ code: 'worker-ended' });
    }
    expect(workers).toHaveLength(2);
  },
);

test('closing a worker bot rejects its queued calls', async () => {
  const { remote } = connect();
  const call = remote.search(tall, { timeMs: 1e9 });
  remote.close();
  await expect(call).rejects.toMatchObject({ code: 'worker-ended' });
});

test('connectBot throws a clear error for a worker instead of a factory, and for null options', async () => {
  expect(() => connectBot({})).toThrow('a function that makes a worker');
  await expect(connect().remote.chooseMove(tall, null)).rejects.toMatchObject({ code: 'bad-option' });
});

test('analyse and review work through a worker, also on reactive proxies', async () => {
  const { remote } = connect();
  const reactive = (value) =>
    new Proxy(value, {
      get: (target, key) => (target[key]?.constructor === Object ? reactive(target[key]) : target[key]),
    });
  const game = createGame({ position: '.../.../.../..././.../.b./.r./r.. r 0' });
  const [solution, record] = [
    solveEndgames({ pieces: 3 }),
    append(hourglass, createRecord(hourglass, game), 'a1-a2'),
  ];
  expect(
    await Promise.all([
      remote.analyse(reactive(game), reactive({ depth: 3 })),
      remote.review(reactive(record), { solution: reactive(solution) }),
    ]),
  ).toEqual([analyse(game, { depth: 3 }), review(record, { solution })]);
});

test("a worker that starts to listen late still answers, and React Native's AbortSignal is accepted", async () => {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  // As in a browser, what comes before a listener is lost.
  const dropped = new Promise((resolve) => port1.once('message', resolve));
  const remote = connectBot(() => ({
    postMessage: (message) => port2.postMessage(message),
    on: (...all) => port2.on(...all),
    terminate: () => undefined,
  }));
  const signal = Object.assign(new EventTarget(), { aborted: false });
  const answer = remote.chooseMove(tall, { seed: 1, signal });
  await dropped;
  serveBot({ chooseMove }, port1);
  expect(await answer).toEqual(chooseMove(tall, { seed: 1 }));
  await expect(remote.hint(tall, { signal: { aborted: true } })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('the error says so when the worker script cannot be loaded', async () => {
  const worker = Object.assign(new EventTarget(), {
    postMessage: () => worker.dispatchEvent(new Event('error')),
    terminate: () => undefined,
  });
  await expect(connectBot(() => worker).hint(tall)).rejects.toThrow('could not be loaded');
});
