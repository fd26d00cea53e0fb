// The worker's side, and what passes between it and `connectBot`: one call, then one reply.

import { type ErrorCode, fail, isEngineError, isObject, messageOf } from '../core/errors';
import type { AnyGame, Move } from '../core/game';
import type { SearchOptions, SearchResult } from '../core/search';

/** A bot module, such as `import * as bot from 'hourglass-jump/bot'`. Each function may return a promise. */
export interface Bot {
  /** Answers the `chooseMove` of a `RemoteBot`. */
  chooseMove(
    game: AnyGame,
    options?: { readonly level?: string | number; readonly seed?: number },
  ): Move | Promise<Move>;
  /** Answers its `search`. */
  search?(
    game: AnyGame,
    options?: Omit<SearchOptions, 'shouldStop' | 'onDepth'>,
  ): SearchResult | Promise<SearchResult>;
  /** Answers its `hint`. */
  hint?(game: AnyGame): Move | Promise<Move>;
}

/** One end of a channel: `self` in a browser's worker, or `parentPort` in Node's. */
export interface PortLike {
  /** Sends to the other end. */
  postMessage(message: unknown): void;
  /** How a browser listens. */
  addEventListener?(type: string, listener: (event: object) => void): void;
  /** How Node listens. */
  on?(type: string, listener: (value: unknown) => void): unknown;
}

/** What a worker answers, if the module that it serves has it. */
const METHODS = ['chooseMove', 'search', 'hint', 'analyse', 'review', 'threats', 'probe'] as const;

/** The two fields are the arguments in order. For `review` the first is a record, and for `probe` a solution. */
export interface BotCall {
  readonly id: number;
  readonly method: (typeof METHODS)[number];
  readonly game: unknown;
  readonly options: object;
}

export type Reply =
  // Sent once, as the worker starts to listen. A browser drops what was sent to it before that.
  | { readonly reply: 'ready' }
  | { readonly reply: 'value'; readonly value: unknown }
  | { readonly reply: 'error'; readonly message: string; readonly code: ErrorCode | null };

/** A browser wraps a message in an event, and Node hands it over bare. */
export function onMessage(port: PortLike, listener: (message: unknown) => void): void {
  if (port.on) port.on('message', listener);
  else port.addEventListener?.('message', (event) => listener((event as { data: unknown }).data));
}

/** A copy of plain data with no proxies in it, such as Vue and Svelte wrap state in. Typed arrays are shared. */
export function plainCopy<T>(value: T): T {
  if (Array.isArray(value)) return value.map(plainCopy) as T;
  if (!isObject(value) || Object.prototype.toString.call(value) !== '[object Object]') return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, plainCopy(part)])) as T;
}

/**
 * Answers `connectBot` from inside your own worker file.
 *
 * @param port - `self` in a browser, or `parentPort` in Node
 * @example
 * import * as bot from 'hourglass-jump/bot';
 * serveBot(bot, self);
 */
export function serveBot(bot: Bot, port: PortLike | null): void {
  if (!port) fail('bad-option', 'serveBot needs a port. Call it inside a worker.');
  const send = (reply: Reply): void => port.postMessage(reply);
  let lastId: number | undefined;
  onMessage(port, async (message) => {
    // The worker may have other business on the same port.
    if (!isObject(message) || !METHODS.some((method) => method === message.method)) return;
    const { id, method, game, options } = message as unknown as BotCall;
    // The first request is sent again when we say that we are ready.
    if (id !== undefined && id === lastId) return;
    lastId = id;
    try {
      const answers = bot as Partial<Record<BotCall['method'], (game: unknown, options: object) => unknown>>;
      const answer = answers[method] ?? fail('bad-option', `This worker's bot has no ${method}.`);
      send({ reply: 'value', value: await answer.call(bot, game, options) });
    } catch (error) {
      send({ reply: 'error', message: messageOf(error), code: isEngineError(error) ? error.code : null });
    }
  });
  send({ reply: 'ready' });
}
