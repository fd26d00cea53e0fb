// Handles the events of all rooms. Any server process can handle any event, in three steps:
//
// 1. Load the room and pass the event to the referee.
// 2. If the room changed, save it, provided that the stored revision is still the one loaded. Otherwise start again.
// 3. Send the messages. This comes after saving, so that an acknowledged move is never lost.
//
// Updates reach the other processes through PostgreSQL's NOTIFY. If one is lost, the client's next ping detects the
// gap.

import type { BySide, Side } from 'hourglass-jump';
import {
  CLOSE_CODES,
  type Ruling,
  type ServerMessage,
  type Room,
  type RoomEvent,
  type Seat,
} from 'hourglass-jump/referee';
import type { WebSocket } from 'ws';
import type { Database } from './database';
import { REFEREES, SIDES } from './games';
import {
  LATE_MS,
  newConnection,
  outageEvents,
  type ServerProcess,
  serverOf,
  strandedSides,
  tabOf,
} from './outages';
import { deleteRoom, loadRoom, parseJson, saveRoom, type StoredRoom } from './store';

/** A client with this much unsent data has stopped reading, and is disconnected. */
const MAX_UNSENT_BYTES = 2 ** 22;

/**
 * Games without a winner are replayed, so two clients could grow a room without limit. An unfinished room that passes
 * either limit is deleted, which bounds the cost of loading, saving and sending it.
 */
const MAX_PLIES = 5000;
const MAX_GAMES = 50;

/** The WebSocket close code "Service Restart", which tells the client to reconnect. */
const RESTART = 1012;

/** Identifies the browser tab behind a connection. */
export interface TabInfo {
  /** The time at which the tab first asked for the seat. A higher value means a newer tab. */
  readonly tab: number;
  /** Whether this is an automatic reconnection. */
  readonly isReconnect: boolean;
}

interface Client extends TabInfo {
  readonly socket: WebSocket;
  readonly side: Side;
  readonly connection: string;
  /** The room revision that the client received on joining. It needs only later updates. */
  since: number;
}

/** This process's state for a room. It is kept while the room has a client or a queued event here. */
interface ActiveRoom {
  readonly clients: Set<Client>;
  queue: Promise<void>;
  entry?: StoredRoom;
}

/** A change to a room, broadcast to every process so that each can update its own clients. */
interface Notice {
  readonly id: string;
  readonly from: string;
  readonly revision: number;
  readonly seats: BySide<Seat>;
  readonly updates: readonly ServerMessage[];
}

export interface Host {
  /** Lets the referee act on a room whose timer is due. */
  tick(id: string): Promise<void>;
  /** Connects a socket to a seat in a room. */
  seat(id: string, side: Side, socket: WebSocket, tabInfo?: TabInfo): void;
}

export async function startHost(db: Database, self: ServerProcess): Promise<Host> {
  const rooms = new Map<string, ActiveRoom>();

  function activate(id: string): ActiveRoom {
    const active = rooms.get(id) ?? { clients: new Set(), queue: Promise.resolve() };
    rooms.set(id, active);
    return active;
  }

  /**
   * Queues an event, so that a room's events run one at a time. Each event is stamped with its arrival time, so that a
   * slow database cannot make a player lose on time.
   */
  async function handle(id: string, event: RoomEvent, sender?: Client): Promise<void> {
    const active = activate(id);
    const now = Date.now();
    const arrival = { now };
    self.pending.add(arrival);
    const done = active.queue.then(async () => {
      const begun = Date.now();
      await apply(id, active, event, now, sender);
      // If handling the event was slow, give the players back the time that they waited.
      if (Date.now() - begun > LATE_MS) {
        await apply(id, active, { type: 'resume', downSince: now }, Date.now());
      }
      self.pending.delete(arrival);
    });
    active.queue = done;
    await done;
    if (active.queue === done && active.clients.size === 0) rooms.delete(id);
  }

  async function apply(
    id: string,
    active: ActiveRoom,
    event: RoomEvent,
    now: number,
    sender?: Client,
  ): Promise<void> {
    const entry = await loadRoom(db, id, active.entry);
    active.entry = entry;
    if (!entry) return sender?.socket.close(CLOSE_CODES.refused);
    if (sender && event.type === 'message' && !checkSeat(sender, entry.room.seats)) return;
    if (sender && event.type === 'join' && isSuperseded(sender, entry.room.seats)) {
      return sender.socket.close(CLOSE_CODES.replaced);
    }

    const outage = await outageEvents(db, self, entry, now);
    let ruling: Ruling = { room: entry.room, messages: [], wakeAt: entry.wakeAt };
    for (const each of [...outage, event]) {
      const next = REFEREES[entry.game].receiveLive(ruling.room, each, now);
      ruling = { ...next, messages: [...ruling.messages, ...next.messages] };
    }
    // Ignore a join from a socket that has since closed. Its client may already hold the seat on a new connection.
    if (sender && event.type === 'join' && sender.socket.readyState !== sender.socket.OPEN) return;
    const { room, wakeAt } = ruling;
    if (room.ply > entry.room.ply && isTooLong(room)) {
      await deleteRoom(db, id);
      return active.clients.forEach(({ socket }) => socket.close(CLOSE_CODES.refused));
    }
    const stranded = outage.length > 0 ? await strandedSides(db, self, room, now) : [];
    const messages = ruling.messages.map(({ to, data }) => ({ to, data: showOutage(data, stranded) }));
    if (room !== entry.room) {
      const next = { ...entry, room, wakeAt, savedBy: self.id };
      if (!(await saveRoom(db, next, entry.room.revision))) return apply(id, active, event, now, sender);
      active.entry = next;
    }

    if (sender && event.type === 'join') sender.since = room.revision;
    for (const { data } of messages) if (sender && data.type !== 'update') send(sender, data);
    if (room === entry.room) return;
    // Both sides get the same updates, but the sender may get a full state instead, so broadcast the other side's.
    const listener = sender?.side === 'red' ? 'blue' : 'red';
    const updates = messages.filter(({ to }) => to === listener).map(({ data }) => data);
    const notice = { id, from: self.id, revision: room.revision, seats: room.seats, updates };
    sendUpdates(notice);
    const seats = SIDES.flatMap((side) => [entry.room.seats[side], room.seats[side]]);
    if (seats.some(({ connection }) => connection && serverOf(connection) !== self.id)) {
      await db.notify(JSON.stringify(notice));
    }
  }

  function sendUpdates({ id, revision, seats, updates }: Notice): void {
    for (const client of rooms.get(id)?.clients ?? []) {
      if (client.since < revision && checkSeat(client, seats)) {
        for (const update of updates) send(client, update);
      }
    }
  }

  await db.listen((text) => {
    const notice = JSON.parse(text) as Notice;
    if (notice.from !== self.id) sendUpdates(notice);
  });

  return {
    tick: (id) => handle(id, { type: 'tick' }),
    seat(id, side, socket, tabInfo = { tab: 0, isReconnect: false }) {
      const connection = newConnection(self, tabInfo.tab);
      const client = { ...tabInfo, socket, side, connection, since: Infinity };
      const { clients } = activate(id);
      clients.add(client);
      socket.on('message', (bytes) => {
        if (socket.readyState === socket.OPEN) {
          void handle(id, { type: 'message', side, data: parseJson(String(bytes)) }, client);
        }
      });
      socket.on('close', () => {
        clients.delete(client);
        // After a stall, the seat is that of a dead process, whose clocks stay stopped for a while.
        void handle(
          id,
          serverOf(connection) === self.id ? { type: 'leave', side, connection } : { type: 'tick' },
        );
      });
      void handle(id, { type: 'join', side, connection }, client);
    },
  };
}

/**
 * Adjusts a message for an outage. The room keeps the seats of stranded players, so that their grace time does not run,
 * but their rivals should see that they are missing. The clocks are hidden, because they would appear to run down and
 * then jump back.
 */
function showOutage(data: ServerMessage, stranded: readonly Side[]): ServerMessage {
  if (stranded.length === 0 || !('connected' in data)) return data;
  const connected = { ...data.connected };
  for (const side of stranded) connected[side] = false;
  return { ...data, connected, timeLeftMs: null, graceLeftMs: { red: null, blue: null } };
}

function isTooLong({ phase, ply, match }: Room): boolean {
  return phase !== 'over' && (ply > MAX_PLIES || match.records.length > MAX_GAMES);
}

/**
 * Whether a reconnecting client has lost its seat to a newer tab, for example on the player's second device. A first
 * connection is deliberate and always accepted, so that a device with a slow clock can still take the seat.
 */
function isSuperseded({ side, tab, isReconnect }: Client, seats: BySide<Seat>): boolean {
  const { connection } = seats[side];
  return isReconnect && connection !== null && tabOf(connection) > tab;
}

/** Returns whether a client still holds its seat, and closes its socket if it does not. */
function checkSeat({ socket, side, connection }: Client, seats: BySide<Seat>): boolean {
  const seated = seats[side].connection;
  if (seated !== connection) socket.close(seated === null ? RESTART : CLOSE_CODES.replaced);
  return seated === connection;
}

function send({ socket }: Client, data: ServerMessage): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(data));
}
