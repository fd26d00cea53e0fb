// Hosts one room: events in, one at a time; the room stored; messages out; a timer for the next tick.

import { randomUUID } from 'node:crypto';
import type { Side } from 'hourglass-jump';
import { receive, type RoomEvent } from 'hourglass-jump/referee';
import type { WebSocket } from 'ws';
import { save, type Entry } from './store';

export interface Host {
  entry: Entry;
  handle(event: RoomEvent): Promise<void>;
  seat(side: Side, socket: WebSocket): void;
  /** Counts a message or a connection against a seat's rate, and says whether it is within it. */
  allows(side: Side): boolean;
  close(): void;
}

const MAX_PER_SECOND = 20;

/** A client that has this much waiting is not reading. */
const MAX_UNSENT_BYTES = 2 ** 22;

/** Tells a client not to reconnect: its seat was opened somewhere else. */
const REPLACED = 4000;

export function hostRoom(folder: string, entry: Entry): Host {
  const sockets: Partial<Record<Side, WebSocket>> = {};
  const rates = { red: { second: 0, count: 0 }, blue: { second: 0, count: 0 } };
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  async function apply(event: RoomEvent, now: number): Promise<void> {
    const { room, messages, wakeAt } = receive(host.entry.room, event, now);
    // Nobody hears of a move until it is stored.
    if (room.revision !== host.entry.room.revision) await save(folder, { ...host.entry, room });
    host.entry = { ...host.entry, room };
    for (const { to, data } of messages) {
      if ((sockets[to]?.bufferedAmount ?? 0) > MAX_UNSENT_BYTES) sockets[to]?.terminate();
      else sockets[to]?.send(JSON.stringify(data));
    }
    clearTimeout(timer);
    if (wakeAt !== null) timer = setTimeout(() => host.handle({ type: 'tick' }), wakeAt - Date.now());
  }

  const host: Host = {
    entry,
    handle(event) {
      // The time is that of arrival, so a slow disk costs no player a turn. If the disk fails, the process
      // ends with the error, and the next start treats that as an outage.
      const now = Date.now();
      return (queue = queue.then(() => apply(event, now)));
    },
    seat(side, socket) {
      const connection = randomUUID();
      sockets[side]?.close(REPLACED);
      sockets[side] = socket;
      socket.on('close', () => host.handle({ type: 'leave', side, connection }));
      socket.on('message', (bytes) => {
        if (socket.readyState !== socket.OPEN) return;
        if (host.allows(side)) void host.handle({ type: 'message', side, data: parseJson(String(bytes)) });
        else socket.close(1008, 'Too many messages');
      });
      void host.handle({ type: 'join', side, connection });
    },
    allows(side) {
      const second = Math.floor(Date.now() / 1000);
      if (rates[side].second !== second) rates[side] = { second, count: 0 };
      return ++rates[side].count <= MAX_PER_SECOND;
    },
    close() {
      for (const socket of Object.values(sockets)) socket.removeAllListeners('close').terminate();
    },
  };
  return host;
}

/** What is not JSON is passed on as nothing, for the referee to refuse. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
