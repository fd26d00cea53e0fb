// A connection that keeps itself alive: it pings when all is quiet, drops a silent socket, and opens another.

import { isObject } from '../core/errors';
import { CLOSE_CODES, type LiveClientMessage } from '../referee/messages';
import type { OnlineStatus } from './controller';
import { after, type Job } from './shell';

/** As much of a WebSocket as `joinRoom` uses. It carries JSON text. */
export interface SocketLike {
  /** It may throw while the socket is not open. */
  send(text: string): void;
  /** Gives the connection up. */
  close(): void;
  /** For `open`, `message` with its `data`, `close` with its `code`, and `error`. */
  addEventListener(type: 'open' | 'message' | 'close' | 'error', listener: (event: object) => void): void;
}

/** A quiet connection is pinged after the first of these, and given up after the second as well. */
const QUIET_MS = 3000;
const ANSWER_MS = 5000;

const FIRST_RETRY_MS = 250;
const MAX_RETRY_MS = 2000;
const RESEND_MS = 2000;

export interface Link {
  readonly connection: OnlineStatus['connection'];
  /** `resting` is the wait before another socket, and `expecting` the wait for a first message or a pong. */
  readonly stage: 'resting' | 'expecting' | 'listening';
  /** Counts the sockets. */
  readonly socket: number;
  /** Rises whenever the socket shows that it is alive. It is part of the timers' keys, so they then start again. */
  readonly signs: number;
  readonly failures: number;
  /** A socket that we gave up on may still reach the server, and replace the one after it. */
  readonly hasStray: boolean;
}

export type LinkEvent =
  | { readonly type: 'dialled' | 'opened' | 'quiet' | 'silent' | 'rested' }
  | { readonly type: 'closed'; readonly code: unknown }
  | { readonly type: 'heard'; readonly message: Readonly<Record<string, unknown>> };

export const FIRST_LINK: Link = {
  connection: 'connecting',
  stage: 'expecting',
  socket: 0,
  signs: 0,
  failures: 0,
  hasStray: false,
};

export function isLocked({ connection }: Link): boolean {
  return connection === 'replaced' || connection === 'refused';
}

export function stepLink(link: Link, event: LinkEvent): Link {
  const { socket, signs, failures, hasStray } = link;
  switch (event.type) {
    case 'opened':
      return { ...link, signs: signs + 1 };
    case 'dialled':
      return { ...link, connection: 'connecting', stage: 'expecting', signs: signs + 1 };
    case 'heard':
      return {
        ...link,
        connection: 'open',
        stage: 'listening',
        signs: signs + 1,
        failures: 0,
        hasStray: hasStray && event.message.type !== 'pong',
      };
    case 'quiet':
      return { ...link, stage: 'expecting' };
    case 'silent':
      return { ...link, connection: 'connecting', socket: socket + 1, hasStray: link.connection !== 'open' };
    case 'rested':
      return { ...link, stage: 'expecting', socket: socket + 1 };
    case 'closed':
      if (event.code === CLOSE_CODES.refused) return { ...link, connection: 'refused' };
      if (event.code === CLOSE_CODES.replaced && !hasStray) return { ...link, connection: 'replaced' };
      return {
        ...link,
        connection: 'connecting',
        stage: 'resting',
        failures: failures + 1,
        hasStray: hasStray && event.code !== CLOSE_CODES.replaced,
      };
  }
}

/** Gives the function that lists a link's jobs. Each of `requests` is sent until it is no longer listed. */
export function dialler(
  connect: () => SocketLike,
): (link: Link, requests: readonly LiveClientMessage[]) => Job<LinkEvent>[] {
  let current: SocketLike | undefined;

  const dial = (emit: (event: LinkEvent) => void): (() => void) => {
    emit({ type: 'dialled' });
    current = undefined;
    try {
      listen((current = connect()), emit);
    } catch {
      emit({ type: 'closed', code: null });
    }
    return () => quietly(() => current?.close());
  };

  const repeat = (link: Link, request: LiveClientMessage): Job<LinkEvent> => ({
    key: `send ${link.socket} ${JSON.stringify(request)}`,
    start() {
      let timer: ReturnType<typeof setTimeout>;
      const send = (): void => {
        timer = setTimeout(send, RESEND_MS);
        quietly(() => current?.send(JSON.stringify(request)));
      };
      send();
      return () => clearTimeout(timer);
    },
  });

  return (link, requests) => {
    const { connection, stage, socket, signs, failures } = link;
    if (isLocked(link)) return [];
    if (stage === 'resting') {
      return [
        after('rest', Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1)), { type: 'rested' }),
      ];
    }
    const isExpecting = stage === 'expecting';
    const due =
      connection !== 'open' ? [] : isExpecting ? [...requests, { type: 'ping' } as const] : requests;
    return [
      { key: `socket ${socket}`, start: dial },
      after(`${stage} ${socket} ${signs}`, isExpecting ? ANSWER_MS : QUIET_MS, {
        type: isExpecting ? 'silent' : 'quiet',
      }),
      ...due.map((request) => repeat(link, request)),
    ];
  };
}

function listen(socket: SocketLike, emit: (event: LinkEvent) => void): void {
  socket.addEventListener('open', () => emit({ type: 'opened' }));
  socket.addEventListener('close', (event) =>
    emit({ type: 'closed', code: (event as { code?: unknown })?.code }),
  );
  // A close follows. Without a listener, Node's sockets would throw the error.
  socket.addEventListener('error', () => undefined);
  socket.addEventListener('message', (event) => {
    const message = quietly((): unknown => JSON.parse(String((event as { data: unknown }).data)));
    if (isObject(message)) emit({ type: 'heard', message });
  });
}

/** Ignores an error. If a socket fails, it falls silent, and the timers deal with that. */
function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
