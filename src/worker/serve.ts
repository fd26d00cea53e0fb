// The worker's end of the connection, and the message protocol that it shares with `connect.ts`. Each request gets one
// reply.

import { type ErrorCode, fail, isEngineError, isObject, messageOf } from '../core/errors';
import type { AnyGame, Move } from '../core/game';
import type { HintOptions, SearchOptions, SearchResult } from '../core/search';

/** A bot module, such as `import * as bot from 'hourglass-jump/bot'`. Each function may return a promise. */
export interface Bot {
  /** Chooses a move. It handles calls to {@link RemoteBot.chooseMove}. */
  chooseMove(
    game: AnyGame,
    options?: { readonly level?: string | number; readonly seed?: number },
  ): Move | Promise<Move>;
  /** Searches a position. It handles calls to {@link RemoteBot.search}. */
  search?(
    game: AnyGame,
    options?: Omit<SearchOptions, 'shouldStop' | 'onDepth'>,
  ): SearchResult | Promise<SearchResult>;
  /** Suggests a move to a player. It handles calls to {@link RemoteBot.hint}. */
  hint?(game: AnyGame, options?: HintOptions): Move | Promise<Move>;
}

/** One end of a message channel: `self` in a Web Worker, or `parentPort` in a Node worker thread. */
export interface PortLike {
  /** Sends a message to the other end. */
  postMessage(message: unknown): void;
  /** Adds an event listener, in a browser. */
  addEventListener?(type: string, listener: (event: object) => void): void;
  /** Adds an event listener, in Node. */
  on?(type: string, listener: (value: unknown) => void): unknown;
}

/** The functions that can be called through a worker, provided that the served module exports them. */
const METHODS = ['chooseMove', 'search', 'hint', 'analyse', 'review'] as const;

/** A request to the worker. `game` is the method's first argument, so for `review` it holds a record. */
export interface BotCall {
  readonly id: number;
  readonly method: (typeof METHODS)[number];
  readonly game: unknown;
  readonly options: object;
}

/** A message from the worker to the thread that called it. */
export type Reply =
  // Sent once, when the worker starts listening. A browser drops any message sent to the worker before then.
  | { readonly reply: 'ready' }
  | { readonly reply: 'value'; readonly value: unknown }
  | { readonly reply: 'error'; readonly message: string; readonly code: ErrorCode | null };

/**
 * Listens for messages on either platform. A browser wraps each message in an event, whereas Node passes it directly.
 */
export function onMessage(port: PortLike, listener: (message: unknown) => void): void {
  if (port.on) port.on('message', listener);
  else port.addEventListener?.('message', (event) => listener((event as { data: unknown }).data));
}

/**
 * Deep-copies arrays and plain objects to strip the proxies that Vue and Svelte wrap state in, which `postMessage`
 * cannot clone. Other values, such as typed arrays, are not copied.
 */
export function plainCopy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(plainCopy) as T;
  if (!isObject(value) || Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)])) as T;
}

/**
 * Makes a bot available to {@link connectBot} on the main thread. Call it once, in your worker's script.
 *
 * @param bot - a game's `/bot` module, or your own object with the same functions
 * @param port - `self` in a browser, or `parentPort` in Node
 * @throws `bad-option` if `port` is `null`, as `parentPort` is on Node's main thread
 * @example
 * import * as bot from 'hourglass-jump/bot';
 * serveBot(bot, self);
 */
export function serveBot(bot: Bot, port: PortLike | null): void {
  if (!port) fail('bad-option', 'serveBot needs a port. Call it inside a worker.');
  const send = (reply: Reply): void => port.postMessage(reply);
  let lastId: number | undefined;
  onMessage(port, async (message) => {
    // Ignore other messages, since the app may use the same port for its own purposes.
    if (!isObject(message) || !METHODS.some((method) => method === message.method)) return;
    const { id, method, game, options } = message as unknown as BotCall;
    // The main thread resends its first request when it receives `ready`, so that request can arrive twice.
    if (id === lastId) return;
    lastId = id;
    try {
      const methods = bot as Partial<Record<BotCall['method'], (game: unknown, options: object) => unknown>>;
      const handler = methods[method] ?? fail('bad-option', `This worker's bot has no ${method}.`);
      send({ reply: 'value', value: await handler.call(bot, game, options) });
    } catch (error) {
      send({ reply: 'error', message: messageOf(error), code: isEngineError(error) ? error.code : null });
    }
  });
  send({ reply: 'ready' });
}
