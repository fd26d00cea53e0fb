// POST /rooms?game=yote with a match's options gives a secret token for each seat. The game is Hourglass Jump
// unless named. A WebSocket whose subprotocol is a token takes that seat. Its address may have `game`, which must
// be the room's, `tab`, which is the time at which the page first dialled, and `again` on each later dial.

import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { isEngineError } from 'hourglass-jump';
import { CLOSE_CODES } from 'hourglass-jump/referee';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Database } from './database';
import { REFEREES, SIDES, type Game } from './games';
import { startHost } from './host';
import { startHeartbeat } from './outages';
import { addRoom, dueRooms, findSeat, parseJson, sweep } from './store';

const MAX_BYTES = 2048;
const MAX_ROOMS = 100_000;
/** Messages and connections together, for each seat. */
const MAX_PER_SECOND = 20;
const MAX_MOVE_LIMIT = 100;
const PAUSE_MS = 3000;
const TICK_MS = 100;
const TICKS_AT_ONCE = 200;
const PING_MS = 5000;
const SWEEP_MS = 60_000;
const KEEP_IDLE_MS = 24 * 3600 * 1000;

const lockFor = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Waits for each run to end before it times the next. */
async function repeat(ms: number, work: () => unknown): Promise<void> {
  await work();
  setTimeout(repeat, ms, ms, work);
}

export async function createGameServer(db: Database, otherwise: RequestListener): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [path, query] = String(request.url).split('?');
    if (request.method !== 'POST' || path !== '/rooms') return otherwise(request, response);
    const [status, body] = await openRoom(request, new URLSearchParams(query).get('game') ?? 'hourglass');
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  const sockets = new WebSocketServer({ server, maxPayload: MAX_BYTES });
  const self = await startHeartbeat(db, () => sockets.clients.forEach((socket) => socket.terminate()));
  const host = await startHost(db, self);
  const rates = new Map<string, number>();
  const silent = new WeakSet<WebSocket>();
  let roomCount = 0;

  async function openRoom(request: IncomingMessage, name: string): Promise<[status: number, body: object]> {
    const { 'content-type': type, 'content-length': length } = request.headers;
    // A page from another site cannot send this type without asking first.
    if (!type?.startsWith('application/json')) return [415, { message: 'Send JSON.' }];
    if (!(Number(length) <= MAX_BYTES)) return [413, { message: 'That is too long.' }];
    if (!Object.hasOwn(REFEREES, name)) return [400, { message: 'The game is hourglass or yote.' }];
    if (roomCount >= MAX_ROOMS) return [503, { message: 'The server is full.' }];
    try {
      const game = name as Game;
      const room = REFEREES[game].createRoom({
        match: parseJson(await text(request)) as object,
        pauseMs: PAUSE_MS,
      });
      // The menu offers neither of these online. A start position would let the host rig the match.
      const { position, moveLimit = 0 } = room.match.options as { position?: string; moveLimit?: number };
      if (position !== undefined || moveLimit > MAX_MOVE_LIMIT) {
        return [
          400,
          {
            code: 'bad-option',
            message: `A room has no position, and a moveLimit of ${MAX_MOVE_LIMIT} at most.`,
          },
        ];
      }
      const [red, blue] = SIDES.map(() => randomBytes(24).toString('hex'));
      await addRoom(
        db,
        { id: randomUUID(), game, room, wakeAt: null, savedBy: self.id },
        { red: lockFor(red), blue: lockFor(blue) },
      );
      roomCount++;
      return [201, { red, blue }];
    } catch (error) {
      return isEngineError(error)
        ? [400, { code: error.code, message: error.message }]
        : [500, { message: 'The room was not opened.' }];
    }
  }

  sockets.on('connection', async (socket, request) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const dial = { tab: Number(query.get('tab')), isAgain: query.has('again') };
    const lock = lockFor(socket.protocol);
    const count = (): void => {
      rates.set(lock, (rates.get(lock) ?? 0) + 1);
      if (Number(rates.get(lock)) > MAX_PER_SECOND) socket.close(1008, 'Too many messages');
    };
    socket
      .on('error', () => undefined)
      .on('pong', () => silent.delete(socket))
      .on('message', count);
    count();
    // Its messages wait until it has a seat.
    socket.pause();
    const seat = await findSeat(db, lock);
    socket.resume();
    if (!seat || (query.get('game') ?? seat.game) !== seat.game) {
      socket.close(CLOSE_CODES.refused, 'There is no such seat.');
    } else if (socket.readyState === socket.OPEN) host.seat(seat.id, seat.side, socket, dial);
  });

  void repeat(1000, () => rates.clear());
  void repeat(TICK_MS, async () =>
    Promise.all((await dueRooms(db, TICKS_AT_ONCE)).map(({ id }) => host.tick(id))),
  );
  void repeat(SWEEP_MS, async () => (roomCount = await sweep(db, Date.now() - KEEP_IDLE_MS)));
  // A connection can die without closing. One that misses a ping has dropped.
  void repeat(PING_MS, () => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  });
  return server;
}
