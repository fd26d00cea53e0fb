import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { spawnExample, startExample } from '../support/example';
import { GAMES } from '../support/games';
import { scratchFolder } from '../support/native';

const { hourglass, yote } = GAMES;
const folder = scratchFolder();
const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });

// CI starts PostgreSQL, and fails without it.
const POSTGRES = process.env.TEST_DATABASE_URL;
const hasPostgres = !!(POSTGRES || process.env.CI);
if (!hasPostgres) console.warn('Skipping the PostgreSQL tests: set TEST_DATABASE_URL to run them.');

/** The address of a schema of this test's own. */
async function freshPostgres() {
  const schema = `test_${randomUUID().slice(0, 8)}`;
  const url = new URL(POSTGRES);
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`);
  onTestFinished(() => client.query(`DROP SCHEMA ${schema} CASCADE`).finally(() => client.end()));
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return url.href;
}

const post = (url, body, type = 'application/json', query = '') =>
  fetch(`${url}/rooms${query}`, { method: 'POST', headers: { 'content-type': type }, body });

async function connect(url, token) {
  const socket = new WebSocket(url.replace('http', 'ws'), token);
  onTestFinished(() => socket.terminate());
  const client = {
    socket,
    heard: [],
    state: null,
    closed: new Promise((resolve) => socket.on('close', resolve)),
  };
  socket.on('error', () => undefined);
  socket.on('message', (bytes) => {
    const message = JSON.parse(bytes);
    client.heard.push(message);
    if (message.type === 'state') client.state = message;
  });
  await once(socket, 'open');
  return client;
}

/** A player's controller, which connects to whichever address `urlOf` gives at the time. */
function seat(api, urlOf, token) {
  const controller = api.joinRoom(() => new WebSocket(urlOf().replace('http', 'ws'), token));
  controller.subscribe(() => undefined);
  onTestFinished(controller.close);
  return controller;
}

/** Red plays well and Blue badly. It adds each move to `played` once the server has acknowledged it. */
async function playOn(api, players, played, plies) {
  const states = () => players.map((each) => each.getState());
  for (; plies > 0; plies--) {
    await eventually(
      () => states().some(({ phase }) => phase === 'your-turn') || states().every(({ can }) => can.next),
    ).toBe(true);
    const player = players.find((each) => each.getState().phase === 'your-turn');
    if (!player) return;
    const { game } = player.getState().value;
    const move = game.turn === 'red' ? api.search(game, { depth: 4 }).move : api.legalMoves(game)[0];
    for (const point of move.path) player.tap(point);
    player.stop();
    for (const point of move.captures.slice(move.path.length - 1)) player.tap(point);
    await eventually(() => player.getState().online.unsent).toBe(false);
    played.push(move);
    // Stay under the server's rate limit.
    await sleep(30);
  }
}

function expectWhole(players, played) {
  for (const { value, result } of players.map((each) => each.getState())) {
    expect(value.records.flatMap(({ moves }) => moves)).toEqual(played);
    expect([value.winner, result.winner]).toEqual(['red', 'red']);
  }
}

/** Writes the file in which the released example kept a room, with a turn of `turnMs` that has just begun. */
function writeReleasedRoom(rooms, id, turnMs) {
  const now = Date.now();
  let room = hourglass.createRoom({ match: { starter: 'red', mustJump: true }, turnMs, graceMs: turnMs });
  for (const side of ['red', 'blue']) {
    room = hourglass.receive(room, { type: 'join', side, connection: side }, now - 3000).room;
  }
  room = hourglass.receive(room, { type: 'tick' }, now).room;
  const [red, blue] = ['red', 'blue'].map((side) =>
    createHash('sha256')
      .update(side + id)
      .digest('hex'),
  );
  mkdirSync(rooms, { recursive: true });
  writeFileSync(join(rooms, `${id}.json`), JSON.stringify({ id, locks: { red, blue }, openedAt: now, room }));
}

test('two clients finish a match of Yoté through a killed server', async () => {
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

describe.each([
  ['SQLite', true, async () => ''],
  ['PostgreSQL', hasPostgres, freshPostgres],
])('on %s', (name, isThere, openDatabase) => {
  test.runIf(isThere)('no clock of 3 s runs out through a series of kills and a stall', async () => {
    const [rooms, database] = [join(folder, name), await openDatabase()];
    writeReleasedRoom(rooms, 'a', 3000);
    let server = await startExample(rooms, { database });
    const players = ['reda', 'bluea'].map((token) => seat(hourglass, () => server.url, token));
    const played = [];
    await playOn(hourglass, players, played, 2);
    await server.kill();
    await sleep(3500);
    const starting = spawnExample(rooms, { database });
    await sleep(700);
    await starting.kill();
    await (await startExample(rooms, { database })).kill();
    server = await startExample(rooms, { database });
    await playOn(hourglass, players, played, 2);
    server.child.kill('SIGSTOP');
    await sleep(6000);
    server.child.kill('SIGCONT');
    await playOn(hourglass, players, played, 1000);
    expectWhole(players, played);
  });
});

test.runIf(hasPostgres)('players on two processes finish a match after one is killed', async () => {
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
});

test("it starts with 10,000 of the released example's rooms, some damaged, and runs a clock out once it is up", async () => {
  const rooms = join(folder, 'many');
  for (let id = 0; id < 10_000; id++) writeReleasedRoom(rooms, String(id), 2000);
  writeFileSync(join(rooms, 'heartbeat'), '-5');
  writeFileSync(join(rooms, 'damaged.json'), '{');
  const { url } = await startExample(rooms);
  const [red] = ['red0', 'blue0'].map((token) => seat(hourglass, () => url, token));
  await eventually(() => red.getState().phase).toBe('your-turn');
  await eventually(() => red.getState().result).toEqual({ winner: 'blue', ending: 'timeout' });
  expect(readdirSync(rooms).filter((name) => name.endsWith('.json'))).toEqual(['damaged.json']);
});

test('it holds clients to their seats and to its limits', async () => {
  const { url } = await startExample(join(folder, 'limits'));
  const refusals = [
    post(url, '{"board": "round"}'),
    post(url, '{oops'),
    post(url, ' '.repeat(5000)),
    post(url, '{}', 'text/plain'),
  ];
  expect((await Promise.all(refusals)).map(({ status }) => status)).toEqual([400, 400, 413, 415]);
  const tokens = await (await post(url, '{}')).json();
  expect(await (await connect(url, 'guess')).closed).toBe(4001);

  const replaced = await connect(url, tokens.red);
  const red = await connect(url, tokens.red);
  expect(await replaced.closed).toBe(4000);
  red.socket.send('{oops');
  await eventually(() => red.heard.at(-1)?.code).toBe('malformed');
  red.socket.send('x'.repeat(5000));
  expect(await red.closed).toBe(1009);

  const blue = await connect(url, tokens.blue);
  for (let count = 0; count < 100; count++) blue.socket.send('{}');
  expect(await blue.closed).toBe(1008);
});
