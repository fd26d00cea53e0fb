// Clients and databases for the example server.

import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { GAMES } from './games';

const { hourglass } = GAMES;

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });

// CI starts PostgreSQL, and fails without it.
const POSTGRES = process.env.TEST_DATABASE_URL;
export const hasPostgres = !!(POSTGRES || process.env.CI);
if (!hasPostgres) console.warn('Skipping the PostgreSQL tests: set TEST_DATABASE_URL to run them.');

/** The address of a schema of this test's own. */
export async function freshPostgres() {
  const schema = `test_${randomUUID().slice(0, 8)}`;
  const url = new URL(POSTGRES);
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(`CREATE SCHEMA ${schema}`);
  onTestFinished(() => client.query(`DROP SCHEMA ${schema} CASCADE`).finally(() => client.end()));
  url.searchParams.set('options', `-csearch_path=${schema}`);
  return url.href;
}

export const post = (url, body, type = 'application/json', query = '') =>
  fetch(`${url}/rooms${query}`, { method: 'POST', headers: { 'content-type': type }, body });

export async function connect(url, token, query = '') {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/${query}`, token);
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
export function seat(api, urlOf, token) {
  const controller = api.joinRoom(() => new WebSocket(urlOf().replace('http', 'ws'), token));
  controller.subscribe(() => undefined);
  onTestFinished(controller.close);
  return controller;
}

/** Red plays well and Blue badly. It adds each move to `played` once the server has acknowledged it. */
export async function playOn(api, players, played, plies) {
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

export function expectWhole(players, played) {
  for (const { value, result } of players.map((each) => each.getState())) {
    expect(value.records.flatMap(({ moves }) => moves)).toEqual(played);
    expect([value.winner, result.winner]).toEqual(['red', 'red']);
  }
}

/** Writes the file in which the released example kept a room, with a turn of `turnMs` that has just begun. */
export function writeReleasedRoom(rooms, id, turnMs) {
  const now = Date.now();
  let room = hourglass.createRoom({ match: { starter: 'red', mustJump: true }, turnMs, graceMs: turnMs });
  for (const side of ['red', 'blue']) {
    room = hourglass.receiveLive(room, { type: 'join', side, connection: side }, now - 3000).room;
  }
  room = hourglass.receiveLive(room, { type: 'tick' }, now).room;
  const [red, blue] = ['red', 'blue'].map((side) =>
    createHash('sha256')
      .update(side + id)
      .digest('hex'),
  );
  mkdirSync(rooms, { recursive: true });
  writeFileSync(join(rooms, `${id}.json`), JSON.stringify({ id, locks: { red, blue }, openedAt: now, room }));
}
