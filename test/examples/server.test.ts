import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { chooseMove } from '../../src/games/hourglass/bot';
import { formatMove } from '../../src/games/hourglass/index';
import { startExample } from '../support/example';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

const post = (url, body, type = 'application/json') =>
  fetch(`${url}/rooms`, { method: 'POST', headers: { 'content-type': type }, body });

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

test('two clients finish a match through a dropped connection and a killed server', async () => {
  const rooms = join(folder, 'match');
  let server = await startExample(rooms);
  const tokens = await (await post(server.url, '{"games": 3, "mustJump": true, "seed": 1}')).json();
  const clients = {
    red: await connect(server.url, tokens.red),
    blue: await connect(server.url, tokens.blue),
  };
  const played = [];

  async function playOn(plies) {
    for (; plies > 0; plies--) {
      await eventually(() =>
        Object.values(clients).every(
          ({ state }) => state?.ply === played.length && /playing|over/.test(state.phase),
        ),
      ).toBe(true);
      const { phase, ply, match } = clients.red.state;
      if (phase === 'over') return;
      const move = formatMove(
        chooseMove(match.game, { level: match.game.turn === 'red' ? 'hard' : 'easy', seed: 1 }),
      );
      const { socket, heard } = clients[match.game.turn];
      socket.send(JSON.stringify({ type: 'move', ply, move }));
      await eventually(() => heard).toContainEqual({ type: 'accepted', ply });
      played.push(move);
      // Stay under the server's rate limit.
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  }

  await playOn(3);
  clients.blue.socket.terminate();
  await eventually(() => clients.red.state.connected.blue).toBe(false);
  clients.blue = await connect(server.url, tokens.blue);
  await playOn(3);

  server.child.kill('SIGKILL');
  await server.exited;
  server = await startExample(rooms, server.port);
  for (const side of ['red', 'blue']) clients[side] = await connect(server.url, tokens[side]);
  await playOn(1000);

  for (const { state } of Object.values(clients)) {
    expect(state).toMatchObject({ phase: 'over', ending: 'match', winner: 'red' });
    expect(state.match.records.flatMap(({ moves }) => moves.map(formatMove))).toEqual(played);
  }
  const stored = readdirSync(rooms).map((name) => readFileSync(join(rooms, name), 'utf8'));
  expect(stored.join()).not.toContain(tokens.red);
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
