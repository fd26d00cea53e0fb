// The online client's sockets and their timers, as effects of the connection's state.

import { isObject } from '../../core/errors';
import { now } from '../../core/runtime';
import { CLOSE_CODES, type ClientMessage } from '../referee/messages';
import type { Connection, ConnectionEvent } from './connection';
import { type Effect, timer } from '../../controller/store';

/** The part of the WebSocket interface that `joinRoom` uses. Messages are JSON text. */
export interface SocketLike {
  /** Sends a message. It may throw while the socket is not open. */
  send(text: string): void;
  /** Closes the connection. */
  close(): void;
  /** Adds a listener. `joinRoom` reads `data` from a `message` event and `code` from a `close` event. */
  addEventListener(type: 'open' | 'message' | 'close' | 'error', listener: (event: object) => void): void;
}

type Emit = (event: ConnectionEvent) => void;

/** A socket is pinged after this long without a message. */
const PING_AFTER_MS = 3000;

/** A socket is abandoned after waiting this long for a pong, or for its first message. */
const TIMEOUT_MS = 5000;

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 2000;
const RESEND_MS = 2000;

/**
 * Returns a function that lists the effects for a connection. While the connection is open, each of `requests` is
 * sent repeatedly for as long as it stays in the array.
 */
export function connectionEffects(
  connect: () => SocketLike,
): (connection: Connection, requests: readonly ClientMessage[]) => Effect<ConnectionEvent>[] {
  let socket: SocketLike | undefined;

  function dial(emit: Emit): () => void {
    emit({ type: 'dialled' });
    let isAbandoned = false;
    socket = undefined;
    try {
      socket = connect();
      listen(socket, emit, () => isAbandoned);
    } catch {
      emit({ type: 'closed', code: null });
    }
    return () => {
      isAbandoned = true;
      ignoringErrors(() => socket?.close());
    };
  }

  function sendRepeatedly(request: ClientMessage): () => void {
    let resendTimer: ReturnType<typeof setTimeout>;
    const send = (): void => {
      resendTimer = setTimeout(send, RESEND_MS);
      ignoringErrors(() => socket?.send(JSON.stringify(request)));
    };
    send();
    return () => clearTimeout(resendTimer);
  }

  return (connection, requests) => {
    const { socketId, activity } = connection;
    const keepSocket = { key: `socket ${socketId}`, start: dial };
    const timeout = (type: 'ping-due' | 'timed-out', ms: number): Effect<ConnectionEvent> =>
      timer(`${type} ${socketId} ${activity}`, ms, { type });
    const send = (request: ClientMessage): Effect<ConnectionEvent> => ({
      key: `send ${socketId} ${JSON.stringify(request)}`,
      start: () => sendRepeatedly(request),
    });
    switch (connection.state) {
      case 'dialling':
        return [keepSocket, timeout('timed-out', TIMEOUT_MS)];
      case 'open':
        return [keepSocket, timeout('ping-due', PING_AFTER_MS), ...requests.map(send)];
      case 'awaiting-pong':
        return [keepSocket, timeout('timed-out', TIMEOUT_MS), ...requests.map(send), send({ type: 'ping' })];
      case 'backoff': {
        const delayMs = Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** (connection.failures - 1));
        return [timer('retry', delayMs, { type: 'retry-due' })];
      }
      case 'closed':
        return connection.reason === 'replaced' ? [WATCH_FOR_ORPHANS] : [];
    }
  };
}

// On Android, React Native cannot close a socket that is still connecting. That orphaned socket opens later and takes
// the seat from its successor, which the server then closes as `replaced`. The two events can arrive in either order,
// so we treat them as related if they are within a second of each other, and reconnect.
//
// The successor belongs to another controller if the screen was remounted, so all controllers share the state below.
// We cannot tell which room an orphan was for, so a client that really was replaced in that second reconnects once.
// See https://github.com/facebook/react-native/issues/35554.

const ORPHAN_WINDOW_MS = 1000;

let orphanOpenedAt = -Infinity;
const orphanListeners = /* @__PURE__ */ new Set<() => void>();

const isRecent = (time: number): boolean => Math.abs(now() - time) <= ORPHAN_WINDOW_MS;

const WATCH_FOR_ORPHANS: Effect<ConnectionEvent> = {
  key: 'orphans',
  start(emit) {
    const replacedAt = now();
    const onOrphanOpened = (): void => {
      if (isRecent(replacedAt)) emit({ type: 'orphan-opened' });
    };
    orphanListeners.add(onOrphanOpened);
    return () => orphanListeners.delete(onOrphanOpened);
  },
};

function listen(socket: SocketLike, emit: Emit, isAbandoned: () => boolean): void {
  socket.addEventListener('open', () => {
    if (!isAbandoned()) return emit({ type: 'opened' });
    ignoringErrors(() => socket.close());
    orphanOpenedAt = now();
    for (const listener of orphanListeners) listener();
  });
  socket.addEventListener('close', (event) => {
    const code = (event as { code?: unknown })?.code;
    const isCausedByOrphan = code === CLOSE_CODES.replaced && isRecent(orphanOpenedAt);
    if (isCausedByOrphan) orphanOpenedAt = -Infinity;
    emit({ type: 'closed', code: isCausedByOrphan ? null : code });
  });
  // An error always ends a socket, and Node 22's WebSocket fires no `close` after a failed connection attempt.
  socket.addEventListener('error', () => emit({ type: 'closed', code: null }));
  socket.addEventListener('message', (event) => {
    const message = ignoringErrors((): unknown => JSON.parse(String((event as { data: unknown }).data)));
    if (isObject(message)) emit({ type: 'received', message });
  });
}

/** Socket errors need no handling of their own: a broken socket goes silent, and the timeout replaces it. */
function ignoringErrors<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
