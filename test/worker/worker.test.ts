import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { chooseMove, search } from '../../src/games/hourglass/bot';
import { createGame, play } from '../../src/games/hourglass/index';
import { connectBot } from '../../src/worker/index';
import * as yoteBot from '../../src/games/yote/bot';
import * as yoteRules from '../../src/games/yote/index';

function connect(bot = "require('hourglass-jump/bot')") {
  const code = `require('hourglass-jump/worker').serveBot(${bot}, require('node:worker_threads').parentPort)`;
  const workers = [];
  const remote = connectBot(() => workers[workers.push(new Worker(code, { eval: true })) - 1]);
  onTestFinished(remote.close);
  return { remote, workers };
}

const tall = createGame({ board: 'tall' });

test("a worker is spawned on first use, and gives either game's own answers", async () => {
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

test('an abort ends the worker, and the calls behind it go to a new one', async () => {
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

test('one abort of many calls spawns no more workers', async () => {
  const { remote, workers } = connect();
  const all = new AbortController();
  const calls = [1, 2, 3].map(() => remote.search(tall, { timeMs: 1e9, signal: all.signal }));
  all.abort('stop');
  expect((await Promise.allSettled(calls)).map(({ reason }) => reason)).toEqual(['stop', 'stop', 'stop']);
  expect(workers).toHaveLength(1);
});

test('errors come back as rejections, with their codes', async () => {
  const { remote } = connect();
  const over = play(createGame({ safeCentre: true }), 'b2-b3');
  await expect(remote.hint(over)).rejects.toMatchObject({ name: 'EngineError', code: 'game-over' });
  await expect(remote.search(tall, { shouldStop: () => true })).rejects.toMatchObject({ code: 'bad-option' });
  await expect(
    connect('{ chooseMove() { throw new Error("oops") } }').remote.chooseMove(tall),
  ).rejects.toThrow('oops');
});

test.each(['{ hint: () => process.exit(3) }', 'missing'])(
  'a crash of %s rejects, and so does the next',
  async (bot) => {
    const { remote, workers } = connect(bot);
    for (let call = 0; call < 2; call++) {
      await expect(remote.hint(tall)).rejects.toMatchObject({ code: 'worker-ended' });
    }
    expect(workers).toHaveLength(2);
  },
);

test('closing rejects what is waiting', async () => {
  const { remote } = connect();
  const call = remote.search(tall, { timeMs: 1e9 });
  remote.close();
  await expect(call).rejects.toMatchObject({ code: 'worker-ended' });
});

test('a worker in place of its maker, or null for options, is refused by name', async () => {
  expect(() => connectBot({})).toThrow('a function that makes a worker');
  await expect(connect().remote.chooseMove(tall, null)).rejects.toMatchObject({ code: 'bad-option' });
});
