// The game server's HTTP and WebSocket endpoints.
//
// `POST /rooms?game=yote`, with the match options as JSON, opens a room and returns a secret token for each seat.
// Without `game`, the room is for Hourglass Jump.
//
// `GET /seat`, with the header `Authorization: Bearer TOKEN`, returns the room's `phase` and whether the other player is
// waiting for this one, without taking the seat. `DELETE /seat` also calls the match off, if it has not begun.
//
// To take a seat, open a WebSocket with the token as its subprotocol. The URL accepts these parameters:
//   game   must match the room's game
//   tab    the time at which the page first connected
//   again  present on each reconnection

import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type RequestListener, type Server } from 'node:http';
import { text } from 'node:stream/consumers';
import { isEngineError, otherSide } from 'hourglass-jump';
import { CLOSE_CODES } from 'hourglass-jump/referee';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Database } from './database';
import { REFEREES, SIDES, type Game } from './games';
import { startHost } from './host';
import { startHeartbeat } from './outages';
import { addRoom, deleteRoom, dueRooms, findSeat, loadRoom, parseJson, sweep } from './store';

const MAX_BYTES = 2048;
const MAX_ROOMS = 100_000;
/** The rate limit for each seat, counting messages, new connections and requests for `/seat`. */
const MAX_PER_SECOND = 20;
const MAX_MOVE_LIMIT = 100;
const PAUSE_MS = 3000;
const TICK_MS = 100;
const TICKS_AT_ONCE = 200;
const PING_MS = 5000;
const SWEEP_MS = 60_000;
const KEEP_IDLE_MS = 24 * 3600 * 1000;

type Reply = [status: number, body: object];

const lockFor = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Runs `work` forever, waiting `ms` milliseconds between the end of one run and the start of the next. */
async function repeat(ms: number, work: () => unknown): Promise<void> {
  await work();
  setTimeout(repeat, ms, ms, work);
}

/** Creates the server. `otherwise` handles every HTTP request other than `POST /rooms` and those for `/seat`. */
export async function createGameServer(db: Database, otherwise: RequestListener): Promise<Server> {
  const server = createServer(async (request, response) => {
    const [path, query] = String(request.url).split('?');
    const game = new URLSearchParams(query).get('game') ?? 'hourglass';
    const reply = ([status, body]: Reply): unknown =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (request.method === 'POST' && path === '/rooms') reply(await openRoom(request, game));
    else if (path === '/seat') reply(await describeSeat(request));
    else otherwise(request, response);
  });
  const sockets = new WebSocketServer({ server, maxPayload: MAX_BYTES });
  const self = await startHeartbeat(db, () => sockets.clients.forEach((socket) => socket.terminate()));
  const host = await startHost(db, self);
  const rates = new Map<string, number>();
  const silent = new WeakSet<WebSocket>();
  let roomCount = 0;

  async function openRoom(request: IncomingMessage, name: string): Promise<Reply> {
    const { 'content-type': type, 'content-length': length } = request.headers;
    // Requiring this content type forces a CORS preflight, so that other sites cannot open rooms.
    if (!type?.startsWith('application/json')) return [415, { message: 'Send JSON.' }];
    if (!(Number(length) <= MAX_BYTES)) {
      return [413, { message: `The request needs a Content-Length of ${MAX_BYTES} bytes at most.` }];
    }
    if (!Object.hasOwn(REFEREES, name)) return [400, { message: 'game must be hourglass or yote.' }];
    if (roomCount >= MAX_ROOMS) return [503, { message: 'The server is full.' }];
    try {
      const game = name as Game;
      const room = REFEREES[game].createRoom({
        match: parseJson(await text(request)) as object,
        pauseMs: PAUSE_MS,
      });
      // The menu offers neither option online. A custom start position would let the host rig the match.
      const { position, moveLimit = 0 } = room.match.options as { position?: string; moveLimit?: number };
      if (position !== undefined || moveLimit > MAX_MOVE_LIMIT) {
        return [
          400,
          {
            code: 'bad-option',
            message: `A room cannot set a position, or a moveLimit above ${MAX_MOVE_LIMIT}.`,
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

  /** Counts one request for a seat, and returns whether the seat is over its rate limit. */
  function isTooFast(lock: string): boolean {
    rates.set(lock, (rates.get(lock) ?? 0) + 1);
    return Number(rates.get(lock)) > MAX_PER_SECOND;
  }

  async function describeSeat({ headers, method }: IncomingMessage): Promise<Reply> {
    const lock = lockFor(headers.authorization?.replace(/^Bearer /i, '') ?? '');
    if (isTooFast(lock)) return [429, { message: 'Too many requests.' }];
    const seat = await findSeat(db, lock);
    const entry = seat && (await loadRoom(db, seat.id));
    if (!seat || !entry) return [200, { phase: 'gone' }];
    const { phase, seats, offer } = entry.room;
    const rival = otherSide(seat.side);
    if (phase === 'over') return [200, { phase, isAwaited: offer === rival }];
    if (phase !== 'waiting') return [200, { phase: 'running', isAwaited: true }];
    // The other player's page learns of this from the answer to its next ping.
    if (method === 'DELETE') await deleteRoom(db, seat.id);
    return [200, { phase, isAwaited: seats[rival].connection !== null }];
  }

  sockets.on('connection', async (socket, request) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    const tabInfo = { tab: Number(query.get('tab')), isReconnect: query.has('again') };
    const lock = lockFor(socket.protocol);
    const count = (): void => {
      if (isTooFast(lock)) socket.close(1008, 'Too many messages');
    };
    socket
      .on('error', () => undefined)
      .on('pong', () => silent.delete(socket))
      .on('message', count);
    count();
    // Hold the socket's messages until its seat has been looked up.
    socket.pause();
    const seat = await findSeat(db, lock);
    socket.resume();
    if (!seat || (query.get('game') ?? seat.game) !== seat.game) {
      socket.close(CLOSE_CODES.refused, 'There is no such seat.');
    } else if (socket.readyState === socket.OPEN) host.seat(seat.id, seat.side, socket, tabInfo);
  });

  void repeat(1000, () => rates.clear());
  void repeat(TICK_MS, async () =>
    Promise.all((await dueRooms(db, TICKS_AT_ONCE)).map(({ id }) => host.tick(id))),
  );
  void repeat(SWEEP_MS, async () => {
    roomCount = await sweep(db, Date.now() - KEEP_IDLE_MS);
  });
  // A connection can die without closing, so drop any socket that did not answer the previous ping.
  void repeat(PING_MS, () => {
    for (const socket of sockets.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  });
  return server;
}
