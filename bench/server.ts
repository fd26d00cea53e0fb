// The example server with 1,000 rooms in play. Its 2,000 clients run in this process, on the same machine.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { formatMove, legalMoves } from 'hourglass-jump';
import { nextGame, playMatch } from 'hourglass-jump/match';
import {
  createRoom,
  type ServerMessage,
  type StateMessage,
  receiveLive,
  restoreRoom,
} from 'hourglass-jump/referee';
import WebSocket from 'ws';
import { formatNumber, printNote, printTable } from './harness/table';
import { statisticsOf, timeEach } from './harness/timing';
import { createRandom, type Random } from './random';

const ROOMS = 1000;
const SECONDS = 10;
/** The server drops a client that floods it. At this pace the rooms can still offer 20,000 moves a second. */
const MIN_GAP_MS = 100;
const FOLDER = 'build/bench-rooms';

/** PostgreSQL is measured too if `DATABASE_URL` is set. Give it an empty database. */
export async function server(): Promise<void> {
  measureLargestRoom();
  await measureLoad('SQLite', '');
  if (process.env.DATABASE_URL) await measureLoad('PostgreSQL', process.env.DATABASE_URL);
  else printNote('PostgreSQL is left out, because DATABASE_URL is not set.');
}

async function measureLoad(store: string, database: string): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const env = { ...process.env, PORT: '0', ROOMS: FOLDER, DATABASE_URL: database };
  const child = spawn(process.execPath, ['--import', 'tsx', 'docs/examples/start.ts'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const megabytes = (): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1000;
  const sockets: WebSocket[] = [];
  try {
    const url = String(await once(child.stdout, 'data'))
      .trim()
      .slice('Play at '.length);
    const idleMegabytes = megabytes();
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"board":"tall","games":3}',
    };
    const tokens: string[] = [];
    for (let room = 0; room < ROOMS; room++) {
      const response = await fetch(`${url}/rooms`, request);
      const tokenBySide = (await response.json()) as Record<string, string>;
      tokens.push(...Object.values(tokenBySide));
    }
    const totals = { moves: 0, bytes: 0 };
    const random = createRandom();
    for (const token of tokens) sockets.push(new WebSocket(url.replace('http', 'ws'), token));
    const closeCodes: number[] = [];
    for (const socket of sockets) {
      socket.on('close', (code) => closeCodes.push(code));
      playAtRandom(socket, random, totals);
    }
    // Wait until every room's opening countdown has ended, and only then start counting.
    await setTimeout(8000);
    Object.assign(totals, { moves: 0, bytes: 0 });
    await setTimeout(1000 * SECONDS);
    if (closeCodes.length > 0) {
      throw new Error(`${closeCodes.length} clients were dropped, the first with code ${closeCodes[0]}.`);
    }
    printTable(
      [`with ${store}`, ''],
      [
        ['moves stored and acknowledged per second', formatNumber(totals.moves / SECONDS)],
        ['bytes sent to each client per move', formatNumber(totals.bytes / totals.moves / 2)],
        [`MB of memory with ${ROOMS} rooms`, formatNumber(megabytes())],
        ['MB of memory with no rooms', formatNumber(idleMegabytes)],
      ],
    );
  } finally {
    for (const socket of sockets) socket.terminate();
    child.kill();
    await once(child, 'exit');
    rmSync(FOLDER, { recursive: true, force: true });
  }
}

/** Makes a client play a random move on each of its turns, as soon as the server's rate limit allows. */
function playAtRandom(socket: WebSocket, random: Random, totals: { moves: number; bytes: number }): void {
  let state: StateMessage;
  let movedAt = 0;
  socket.on('message', async (bytes) => {
    const message = JSON.parse(String(bytes)) as ServerMessage;
    totals.bytes += String(bytes).length;
    if (message.type === 'accepted') totals.moves++;
    if (message.type === 'state') state = message;
    else if (message.type !== 'update') return;
    else if (message.move) {
      const match = playMatch(state.match, message.move);
      state = { ...state, match: match.status === 'between-games' ? nextGame(match) : match };
    }
    if (message.phase !== 'playing' || state.match.game.turn !== state.side) return;
    const moves = legalMoves(state.match.game);
    const move = formatMove(moves[random(moves.length)]);
    if (performance.now() < movedAt + MIN_GAP_MS) await setTimeout(MIN_GAP_MS);
    movedAt = performance.now();
    socket.send(JSON.stringify({ type: 'move', ply: message.ply, move }));
  });
}

/** The example server allows 5,000 plies in a room. Here both sides slide a piece back and forth, so no game is won. */
function measureLargestRoom(): void {
  let room = createRoom({ match: { board: 'tall' }, turnMs: 60_000 });
  for (const side of ['red', 'blue'] as const) {
    room = receiveLive(room, { type: 'join', side, connection: side }, 0).room;
  }
  while (room.ply < 5000) {
    const { game } = room.match;
    const [home, out] = game.turn === 'red' ? ['a3', 'a4'] : ['a7', 'a6'];
    const move = game.slides % 4 < 2 ? `${home}-${out}` : `${out}-${home}`;
    const data = { type: 'move', ply: room.ply, move };
    room = receiveLive(room, { type: 'message', side: game.turn, data }, room.time + 3000).room;
  }
  const text = JSON.stringify(room);
  const [loadTimes, storeTimes] = timeEach(Array.from({ length: 21 }), [
    () => restoreRoom(JSON.parse(text)),
    () => JSON.stringify(room),
  ]);
  printTable(
    ['the largest room', ''],
    [
      ['kB of JSON', formatNumber(text.length / 1000)],
      ['median ms to load and check', formatNumber(statisticsOf(loadTimes).p50)],
      ['median ms to serialise', formatNumber(statisticsOf(storeTimes).p50)],
    ],
  );
}
