// Runs the rooms. Any process can handle any event:
//
// 1. It loads the room, and asks the referee.
// 2. If the room changed, it writes it only if the stored revision is still the one that it loaded. If not, it starts
//    again.
// 3. Only then does it send the messages, so no acknowledged move can be lost. Updates reach the other processes by
//    NOTIFY, and if one is lost, the client's next ping finds the gap.

import type { BySide, Side } from 'hourglass-jump';
import {
  CLOSE_CODES,
  type LiveRuling,
  type LiveServerMessage,
  type Room,
  type RoomEvent,
  type Seat,
} from 'hourglass-jump/referee';
import type { WebSocket } from 'ws';
import type { Database } from './database';
import { REFEREES, SIDES } from './games';
import { isWaitingFor, LATE_MS, newConnection, outageEvents, type Self, serverOf, tabOf } from './outages';
import { deleteRoom, loadRoom, parseJson, saveRoom, type Entry } from './store';

/** A client that has this much waiting is not reading. */
const MAX_UNSENT_BYTES = 2 ** 22;

/**
 * Games that nobody wins are replayed, so two clients could make a room as large as they liked. One that is still
 * undecided past either of these is deleted. This bounds the cost of loading it, storing it and sending it whole.
 */
const MAX_PLIES = 5000;
const MAX_GAMES = 50;

/** WebSocket's code for "connect again". */
const RESTART = 1012;

/** Who is dialling: the time at which the page first asked for the seat, and whether it has dialled before. */
export interface Dial {
  readonly tab: number;
  readonly isAgain: boolean;
}

interface Client extends Dial {
  readonly socket: WebSocket;
  readonly side: Side;
  readonly connection: string;
  /** The revision of the state that it got on joining. */
  since: number;
}

/** What this process holds of a room, while it has a client or an event in it. */
interface Held {
  readonly clients: Set<Client>;
  queue: Promise<void>;
  entry?: Entry;
}

/** A change, for the clients on every process. */
interface Notice {
  readonly id: string;
  readonly from: string;
  readonly revision: number;
  readonly seats: BySide<Seat>;
  readonly updates: readonly LiveServerMessage[];
}

export interface Host {
  tick(id: string): Promise<void>;
  seat(id: string, side: Side, socket: WebSocket, dial?: Dial): void;
}

export async function startHost(db: Database, self: Self): Promise<Host> {
  const rooms = new Map<string, Held>();

  function hold(id: string): Held {
    const held = rooms.get(id) ?? { clients: new Set(), queue: Promise.resolve() };
    rooms.set(id, held);
    return held;
  }

  /** A room's events take turns. Each has the time of its arrival, so a slow database costs no player a turn. */
  async function handle(id: string, event: RoomEvent, sender?: Client): Promise<void> {
    const [held, now] = [hold(id), Date.now()];
    const arrival = { now };
    self.pending.add(arrival);
    const done = (held.queue = held.queue.then(async () => {
      const begun = Date.now();
      await apply(id, held, event, now, sender);
      // That was slow, so the players get back the time that they waited.
      if (Date.now() - begun > LATE_MS) await apply(id, held, { type: 'resume', downSince: now }, Date.now());
      self.pending.delete(arrival);
    }));
    await done;
    if (held.queue === done && held.clients.size === 0) rooms.delete(id);
  }

  async function apply(
    id: string,
    held: Held,
    event: RoomEvent,
    now: number,
    sender?: Client,
  ): Promise<void> {
    const entry = (held.entry = await loadRoom(db, id, held.entry));
    if (!entry) return sender?.socket.close(CLOSE_CODES.refused);
    if (sender && event.type === 'message' && !checkSeat(sender, entry.room.seats)) return;
    if (sender && event.type === 'join' && hasMovedOn(sender, entry.room.seats)) {
      return sender.socket.close(CLOSE_CODES.replaced);
    }

    const outage = await outageEvents(db, self, entry, now);
    let ruling: LiveRuling = { room: entry.room, messages: [], wakeAt: entry.wakeAt };
    for (const each of [...outage, event]) {
      const next = REFEREES[entry.game].receiveLive(ruling.room, each, now);
      ruling = { ...next, messages: [...ruling.messages, ...next.messages] };
    }
    // A client that has given up on this connection may have its seat through another by now.
    if (sender && event.type === 'join' && sender.socket.readyState !== sender.socket.OPEN) return;
    const { room, wakeAt } = ruling;
    if (room.ply > entry.room.ply && isTooLong(room)) {
      await deleteRoom(db, id);
      return held.clients.forEach(({ socket }) => socket.close(CLOSE_CODES.refused));
    }
    // A clock that is stopped would otherwise seem to run down and jump back.
    const isStopped = outage.length > 0 && (await isWaitingFor(db, self, room, now));
    const messages = ruling.messages.map(({ to, data }) => ({
      to,
      data:
        isStopped && 'timeLeftMs' in data
          ? { ...data, timeLeftMs: null, graceLeftMs: { red: null, blue: null } }
          : data,
    }));
    if (room !== entry.room) {
      const next = { ...entry, room, wakeAt, savedBy: self.id };
      if (!(await saveRoom(db, next, entry.room.revision))) return apply(id, held, event, now, sender);
      held.entry = next;
    }

    if (sender && event.type === 'join') sender.since = room.revision;
    for (const { data } of messages) if (sender && data.type !== 'update') send(sender, data);
    if (room === entry.room) return;
    // Both sides get the same updates, but a sender may get the whole state in place of one.
    const listener = sender?.side === 'red' ? 'blue' : 'red';
    const updates = messages.filter(({ to }) => to === listener).map(({ data }) => data);
    const notice = { id, from: self.id, revision: room.revision, seats: room.seats, updates };
    tell(notice);
    const seats = SIDES.flatMap((side) => [entry.room.seats[side], room.seats[side]]);
    if (seats.some(({ connection }) => connection && serverOf(connection) !== self.id)) {
      await db.notify(JSON.stringify(notice));
    }
  }

  function tell({ id, revision, seats, updates }: Notice): void {
    for (const client of rooms.get(id)?.clients ?? []) {
      if (client.since < revision && checkSeat(client, seats)) {
        for (const update of updates) send(client, update);
      }
    }
  }

  await db.listen((text) => {
    const notice = JSON.parse(text) as Notice;
    if (notice.from !== self.id) tell(notice);
  });

  return {
    tick: (id) => handle(id, { type: 'tick' }),
    seat(id, side, socket, dial = { tab: 0, isAgain: false }) {
      const connection = newConnection(self, dial.tab);
      const client = { ...dial, socket, side, connection, since: Infinity };
      const { clients } = hold(id);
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

function isTooLong({ phase, ply, match }: Room): boolean {
  return phase !== 'over' && (ply > MAX_PLIES || match.records.length > MAX_GAMES);
}

/**
 * Whether a newer page has the seat, as when the player has carried on from a second device. A first dial is the
 * player's own wish and is never turned away, so a device whose clock is slow can still take the seat.
 */
function hasMovedOn({ side, tab, isAgain }: Client, seats: BySide<Seat>): boolean {
  const { connection } = seats[side];
  return isAgain && connection !== null && tabOf(connection) > tab;
}

/** Whether a client still has its seat. If not, it is closed. */
function checkSeat({ socket, side, connection }: Client, seats: BySide<Seat>): boolean {
  const seated = seats[side].connection;
  if (seated !== connection) socket.close(seated === null ? RESTART : CLOSE_CODES.replaced);
  return seated === connection;
}

function send({ socket }: Client, data: LiveServerMessage): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(data));
}
