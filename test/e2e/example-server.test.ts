import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '../../docs/examples/server/database';
import { startExample } from '../support/example';
import { GAMES } from '../support/games';
import { scratchFolder } from '../support/native';
import {
  connect,
  eventually,
  expectWhole,
  freshPostgres,
  hasPostgres,
  playOn,
  post,
  seat,
  writeReleasedRoom,
} from '../support/server';

const { hourglass, yote } = GAMES;
const folder = scratchFolder();

test('two clients finish a Yoté match after the example server is killed and restarted', async () => {
  const rooms = join(folder, 'match');
  const server = await startExample(rooms);
  const tokens = await (
    await post(server.url, '{"moveLimit": 16, "multiJump": true, "seed": 1}', undefined, '?game=yote')
  ).json();
  const players = Object.values(tokens).map((token) => seat(yote, () => server.url, token));
  const played = [];
  await playOn(yote, players, played, 5);
  await server.kill();
  await startExample(rooms, { port: server.port });
  await playOn(yote, players, played, 1000);
  expectWhole(players, played);
  expect(
    readdirSync(rooms)
      .map((name) => readFileSync(join(rooms, name), 'latin1'))
      .join(),
  ).not.toContain(tokens.red);
});

test.runIf(hasPostgres)(
  'players on two server processes finish a match after one process is killed',
  async () => {
    const database = await freshPostgres();
    const [first, second] = await Promise.all(
      ['1', '2'].map((name) => startExample(join(folder, name), { database })),
    );
    const tokens = await (await post(first.url, '{"mustJump": true, "starter": "red"}')).json();
    const replaced = await connect(first.url, tokens.blue);
    await eventually(() => replaced.state).not.toBe(null);
    let bluesServer = second;
    const blue = seat(hourglass, () => bluesServer.url, tokens.blue);
    expect(await replaced.closed).toBe(4000);
    const players = [seat(hourglass, () => first.url, tokens.red), blue];
    const played = [];
    await playOn(hourglass, players, played, 4);
    await second.kill();
    await playOn(hourglass, players, played, 1);
    bluesServer = first;
    await playOn(hourglass, players, played, 1000);
    expectWhole(players, played);
  },
);

test('the example server imports a room file saved by the first release', async () => {
  writeReleasedRoom(join(folder, 'files'), 'a', 30_000);
  const { url } = await startExample(join(folder, 'files'));
  const red = seat(hourglass, () => url, 'reda');
  await eventually(() => red.getState().phase).toBe('your-turn');
});

test('the example server describes a seat to the holder of its token, without taking it', async () => {
  const { url } = await startExample(join(folder, 'seat'));
  const tokens = await (await post(url, '{}')).json();
  const ask = async (token, method = 'GET') =>
    (await fetch(`${url}/seat`, { method, headers: { authorization: `Bearer ${token}` } })).json();
  expect(await ask(tokens.red)).toEqual({ phase: 'waiting', isAwaited: false });
  const blue = await connect(url, tokens.blue);
  await eventually(() => blue.state).not.toBe(null);
  expect(await ask(tokens.red)).toEqual({ phase: 'waiting', isAwaited: true });
  expect(await ask('guess')).toEqual({ phase: 'gone' });

  // A player who is losing cannot call the match off.
  await connect(url, tokens.red);
  await eventually(() => ask(tokens.red)).toMatchObject({ phase: 'running' });
  await ask(tokens.red, 'DELETE');
  expect(await ask(tokens.blue)).toMatchObject({ phase: 'running' });
});

test('the example server enforces seat tokens, size limits and the rate limit', async () => {
  const { url } = await startExample(join(folder, 'limits'));
  const refusals = [
    post(url, '{"board": "round"}'),
    post(url, '{"position": "3/3/b/1r1/3 r 0"}'),
    post(url, '{"moveLimit": 101}', undefined, '?game=yote'),
    post(url, '{oops'),
    post(url, ' '.repeat(5000)),
    post(url, '{}', 'text/plain'),
  ];
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([400, 400, 400, 400, 413, 415]);
  const tokens = await (await post(url, '{}')).json();
  expect(await (await connect(url, 'guess')).closed).toBe(4001);

  const replaced = await connect(url, tokens.red, '?tab=1');
  const red = await connect(url, tokens.red, '?tab=2');
  expect(await replaced.closed).toBe(4000);
  expect(await (await connect(url, tokens.red, '?tab=1&again')).closed).toBe(4000);
  expect(await (await connect(url, tokens.red, '?game=yote')).closed).toBe(4001);
  red.socket.send('{oops');
  await eventually(() => red.heard.at(-1)?.code).toBe('malformed');
  red.socket.send('x'.repeat(5000));
  expect(await red.closed).toBe(1009);

  const blue = await connect(url, tokens.blue);
  for (let count = 0; count < 100; count++) blue.socket.send('{}');
  expect(await blue.closed).toBe(1008);
});

test.runIf(hasPostgres)(
  'the example server restarts a PostgreSQL LISTEN that stops receiving notifications',
  async () => {
    const db = await openPostgres(await freshPostgres(), '');
    const [connect, query] = [vi.spyOn(pg.Pool.prototype, 'connect'), pg.Client.prototype.query];
    const heard = [];
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => void (vi.useRealTimers(), vi.restoreAllMocks()));
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    await db.listen((text) => heard.push(text));
    await query.call(await connect.mock.results[0].value, 'UNLISTEN rooms');
    vi.advanceTimersByTime(6000);
    await eventually(() => db.notify('back').then(() => heard)).toContain('back');
  },
);

test.runIf(hasPostgres)(
  'the example server outlives the failure of its idle PostgreSQL connections',
  async () => {
    const database = new URL(await freshPostgres());
    database.searchParams.set('application_name', 'idle-test');
    const db = await openPostgres(database.href, '');
    const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const admin = new pg.Client(process.env.TEST_DATABASE_URL);
    onTestFinished(() => (logged.mockRestore(), admin.end()));
    await admin.connect();
    await admin.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'idle-test'`,
    );
    await eventually(() => logged.mock.calls.length).toBeGreaterThan(0);
    expect(await db.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  },
);
