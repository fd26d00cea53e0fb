// Runs the example's room host as if in two processes, on a database whose queries a test can delay.

import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startHost } from '../../docs/examples/server/host';
import { outageEvents, startHeartbeat } from '../../docs/examples/server/outages';
import { addRoom, loadRoom, openDatabase, saveBeat } from '../../docs/examples/server/store';
import { GAMES } from '../support/games';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
const { createRoom, receiveLive } = GAMES.hourglass;
const MOVE = JSON.stringify({ type: 'move', ply: 0, move: 'b2-b3' });

/** A room whose first turn has just begun, with its players on the process `old`. */
async function openRoom(name, turnMs) {
  const db = await openDatabase(`${folder}/${name}`, undefined);
  let room = createRoom({ match: { starter: 'red' }, turnMs });
  for (const side of ['red', 'blue']) {
    room = receiveLive(room, { type: 'join', side, connection: `old:${side}` }, Date.now() - 3000).room;
  }
  room = receiveLive(room, { type: 'tick' }, Date.now()).room;
  await addRoom(
    db,
    { id: 'room', game: 'hourglass', room, wakeAt: room.deadline, savedBy: 'old' },
    { red: 'r', blue: 'b' },
  );
  return db;
}

async function startProcess(db) {
  let delay;
  async function query(sql, ...values) {
    if (delay && sql.includes(delay.word)) {
      const { ms } = delay;
      delay = undefined;
      await sleep(ms);
    }
    return db.query(sql, ...values);
  }
  const own = { ...db, query };
  const host = await startHost(own, await startHeartbeat(own, () => undefined));
  function seat(side) {
    const socket = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, heard: [] });
    socket.send = (text) => socket.heard.push(JSON.parse(text));
    socket.close = () => (socket.readyState = 3);
    host.seat('room', side, socket);
    return socket;
  }
  return { ...host, seat, holdUp: (word, ms) => (delay = { word, ms }) };
}

test.each([1, 2])(
  'a database write slower than the turn limit times out neither player, with %i server processes',
  async (count) => {
    const db = await openRoom(`slow-${count}`, 2000);
    const first = await startProcess(db);
    const second = count === 1 ? first : await startProcess(db);
    const [red] = [first.seat('red'), second.seat('blue')];
    await sleep(200);
    first.holdUp('UPDATE rooms', 3000);
    red.emit('message', MOVE);
    for (let tick = 0; tick < 17; tick++) {
      await sleep(200);
      void second.tick('room');
    }
    await second.tick('room');
    expect((await loadRoom(db, 'room')).room).toMatchObject({ phase: 'playing', ply: 1 });
  },
);

test('a join takes no seat if its socket has closed in the meantime', async () => {
  const db = await openRoom('stale', 30_000);
  const [first, second] = [await startProcess(db), await startProcess(db)];
  first.holdUp('FROM rooms', 500);
  first.seat('red').close();
  const red = second.seat('red');
  await sleep(800);
  red.emit('message', MOVE);
  await expect.poll(async () => (await loadRoom(db, 'room')).room.ply).toBe(1);
});

test('the time lost in a short server restart is added back to the clock', async () => {
  const db = await openRoom('short', 30_000);
  const now = Date.now();
  await saveBeat(db, 'old', now - 800);
  const self = { id: 'new', startedAt: now - 100, beatAt: now };
  expect(await outageEvents(db, self, await loadRoom(db, 'room'), now)).toEqual([
    { type: 'resume', downSince: now - 800 },
  ]);
});

test('after a server restart, a player has over a minute to reconnect, and is shown as missing', async () => {
  const db = await openRoom('firefox', 30_000);
  const red = (await startProcess(db)).seat('red');
  await expect
    .poll(() => red.heard)
    .toMatchObject([
      { type: 'state', phase: 'playing', timeLeftMs: null, connected: { red: true, blue: false } },
    ]);
  const now = Date.now() + 65_000;
  const self = { id: 'new', startedAt: now - 65_000, beatAt: now };
  expect((await outageEvents(db, self, await loadRoom(db, 'room'), now)).map(({ type }) => type)).toEqual([
    'resume',
  ]);
});

test('the example server deletes a match after 50 drawn games', async () => {
  const { yote } = GAMES;
  const db = await openDatabase(`${folder}/drawn`, undefined);
  let room = yote.createRoom({ match: { moveLimit: 1 } });
  const start = Date.now() - 150_000;
  for (const side of ['red', 'blue']) {
    room = yote.receiveLive(room, { type: 'join', side, connection: side }, start).room;
  }
  const drop = () => ({ type: 'move', ply: room.ply, move: room.ply % 2 ? '@a1' : '@f5' });
  while (room.ply < 99) {
    const event = { type: 'message', side: room.match.game.turn, data: drop() };
    room = yote.receiveLive(room, event, start + 3000 * (1 + (room.ply >> 1))).room;
  }
  await addRoom(
    db,
    { id: 'room', game: 'yote', room, wakeAt: room.deadline, savedBy: 'old' },
    { red: 'r', blue: 'b' },
  );
  const socket = (await startProcess(db)).seat(room.match.game.turn);
  await expect.poll(() => socket.heard.length).toBe(1);
  socket.emit('message', JSON.stringify(drop()));
  await expect.poll(async () => [socket.readyState, await loadRoom(db, 'room')]).toEqual([3, undefined]);
});
