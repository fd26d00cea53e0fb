// The state machine of the online client's connection. It pings a quiet socket, abandons a silent one, and reconnects
// with backoff. It is pure: `connectionEffects` runs the sockets and timers that each state needs.

import { CLOSE_CODES } from '../referee/messages';
import type { OnlineStatus } from './types';

interface SocketHistory {
  /** Identifies the current socket. A new number makes the effects close that socket and open another. */
  readonly socketId: number;
  /** Counts signs of life. It is part of the timeouts' keys, so each sign of life restarts them. */
  readonly activity: number;
  /** Whether a socket that we abandoned while it was connecting may still reach the server and take our seat. */
  readonly mayHaveOrphan: boolean;
}

export type Connection = SocketHistory &
  (
    | { readonly state: 'open' | 'awaiting-pong' }
    /** `dialling` lasts until the server's first message. `failures` counts the failed attempts in a row. */
    | { readonly state: 'dialling' | 'backoff'; readonly failures: number }
    | { readonly state: 'closed'; readonly reason: 'replaced' | 'refused' }
  );

export type ConnectionEvent =
  | { readonly type: 'dialled' | 'opened' | 'ping-due' | 'timed-out' | 'retry-due' | 'orphan-opened' }
  | { readonly type: 'closed'; readonly code: unknown }
  | { readonly type: 'received'; readonly message: Readonly<Record<string, unknown>> };

export const INITIAL_CONNECTION: Connection = {
  state: 'dialling',
  failures: 0,
  socketId: 0,
  activity: 0,
  mayHaveOrphan: false,
};

export function isOpen({ state }: Connection): boolean {
  return state === 'open' || state === 'awaiting-pong';
}

/** Returns the connection's state as apps see it. */
export function connectionStatus(connection: Connection): OnlineStatus['connection'] {
  if (connection.state === 'closed') return connection.reason;
  return isOpen(connection) ? 'open' : 'connecting';
}

/** Returns the connection's state after an event. */
export function stepConnection(connection: Connection, event: ConnectionEvent): Connection {
  const { socketId, activity, mayHaveOrphan } = connection;
  const history = { socketId, activity, mayHaveOrphan };
  const failures = 'failures' in connection ? connection.failures : 0;
  const redialling = { ...history, state: 'dialling', failures, socketId: socketId + 1 } as const;
  switch (event.type) {
    case 'dialled':
      return { ...history, state: 'dialling', failures, activity: activity + 1 };
    case 'opened':
      return { ...connection, activity: activity + 1 };
    case 'received':
      // By the time of the first pong, an orphaned socket would already have arrived.
      return {
        state: 'open',
        socketId,
        activity: activity + 1,
        mayHaveOrphan: mayHaveOrphan && event.message.type !== 'pong',
      };
    case 'ping-due':
      return { ...history, state: 'awaiting-pong' };
    case 'timed-out':
      return { ...redialling, mayHaveOrphan: !isOpen(connection) };
    case 'retry-due':
    case 'orphan-opened':
      return redialling;
    case 'closed': {
      const isReplaced = event.code === CLOSE_CODES.replaced;
      if (event.code === CLOSE_CODES.refused) return { ...history, state: 'closed', reason: 'refused' };
      if (isReplaced && !mayHaveOrphan) return { ...history, state: 'closed', reason: 'replaced' };
      // If our own orphaned socket took the seat, reconnect. It can do that only once.
      return {
        ...history,
        state: 'backoff',
        failures: failures + 1,
        mayHaveOrphan: mayHaveOrphan && !isReplaced,
      };
    }
  }
}
