// POST /rooms with a match's options gives a secret token for each seat. A WebSocket whose subprotocol is a
// token takes that seat.

import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { isEngineError, type Side } from 'hourglass-jump';
import type { MatchOptions } from 'hourglass-jump/match';
import { createRoom } from 'hourglass-jump/referee';
import { WebSocketServer, type WebSocket } from 'ws';
import { hostRoom, parseJson, type Host } from './host';
import { beat, lastBeat, loadAll, remove, save, type Entry } from './store';

const SIDES = ['red', 'blue'] as const;
const MAX_BYTES = 2048;
const MAX_ROOMS = 10_000;
const HEARTBEAT_MS = 1000;
const PING_MS = 10_000;
const KEEP_IDLE_MS = 24 * 3600 * 1000;

const lockFor = (token: string): string => createHash('sha256').update(token).digest('hex');

export async function createGameServer(folder: string, otherwise: RequestListener): Promise<Server> {
  const seats = new Map<string, { readonly host: Host; readonly side: Side }>();

  function open(entry: Entry): Host {
    const host = hostRoom(folder, entry);
    for (const side of SIDES) seats.set(entry.locks[side], { host, side });
    return host;
  }

  // Give back the time of the outage, and only then count the players as dropped. The clocks run from here,
  // so this does not wait for the disk: each room's own queue keeps its events in order.
  const downSince = await lastBeat(folder);
  for (const entry of await loadAll(folder)) {
    const host = open(entry);
    void host.handle({ type: 'resume', downSince });
    for (const side of SIDES) {
      const { connection } = entry.room.seats[side];
      if (connection !== null) void host.handle({ type: 'leave', side, connection });
    }
  }

  async function newRoom(request: IncomingMessage): Promise<[status: number, body: object]> {
    // A page from another site cannot send this type without asking first.
    if (!request.headers['content-type']?.startsWith('application/json')) {
      return [415, { message: 'Send JSON.' }];
    }
    if (!(Number(request.headers['content-length']) <= MAX_BYTES)) {
      return [413, { message: 'That is too long.' }];
    }
    if (seats.size >= 2 * MAX_ROOMS) return [503, { message: 'The server is full.' }];
    try {
      const room = createRoom({ match: parseJson(await text(request)) as MatchOptions });
      const [red, blue] = SIDES.map(() => randomBytes(24).toString('hex'));
      const entry = {
        id: randomUUID(),
        locks: { red: lockFor(red), blue: lockFor(blue) },
        room,
        openedAt: Date.now(),
      };
      await save(folder, entry);
      open(entry);
      return [201, { red, blue }];
    } catch (error) {
      return isEngineError(error)
        ? [400, { message: error.message }]
        : [500, { message: 'The room was not opened.' }];
    }
  }

  const server = createServer(async (request, response) => {
    if (request.method !== 'POST' || request.url !== '/rooms') return otherwise(request, response);
    const [status, body] = await newRoom(request);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });

  const sockets = new WebSocketServer({ server, maxPayload: MAX_BYTES });
  const silent = new WeakSet<WebSocket>();
  sockets.on('connection', (socket) => {
    socket.on('error', () => undefined).on('pong', () => silent.delete(socket));
    const seat = seats.get(lockFor(socket.protocol));
    if (!seat) socket.close(4001, 'There is no such seat.');
    else if (!seat.host.allows(seat.side)) socket.close(1008, 'Too many connections');
    else seat.host.seat(seat.side, socket);
  });

  // A connection can die without closing. One that misses a ping has dropped.
  setInterval(() => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
    for (const [lock, { host }] of seats) {
      if (Date.now() - Math.max(host.entry.openedAt, host.entry.room.time) < KEEP_IDLE_MS) continue;
      seats.delete(lock);
      host.close();
      void remove(folder, host.entry.id);
    }
  }, PING_MS);

  const keepBeating = async (): Promise<void> => {
    await beat(folder);
    setTimeout(keepBeating, HEARTBEAT_MS);
  };
  await keepBeating();
  return server;
}
