/**
 * Runs either game's bot in a Web Worker or a Node worker thread, so that searching does not block the main thread.
 * Call {@link serveBot} in the worker's script and {@link connectBot} on the main thread.
 *
 * @module hourglass-jump/worker
 * @group API: apps
 */

export type { AnyGame, Move } from '../core/game';
export type * from '../core/search';
export { connectBot, type CallOptions, type RemoteBot, type WorkerLike } from '../worker/connect';
export { type Bot, type PortLike, serveBot } from '../worker/serve';
