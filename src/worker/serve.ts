import { fail, isEngineError, isObject, messageOf } from '../core/errors';
import { type Bot, type BotCall, METHODS, onMessage, type PortLike, type Reply } from './protocol';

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
