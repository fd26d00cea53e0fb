/**
 * Either game's bot off the main thread, in a browser or in Node.
 *
 * @module hourglass-jump/worker
 */

export type { AnyGame, Move } from '../core/game';
export type * from '../core/search';
export { connectBot, type CallOptions, type RemoteAnalyst, type RemoteBot, type WorkerLike } from './connect';
export { type Bot, type PortLike, serveBot } from './serve';
