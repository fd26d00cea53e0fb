import { fail, isEngineError, isObject, messageOf } from '../core/errors';
import type { AnyGame } from '../core/game';
import { onMessage, type Bot, type PortLike, type Reply, type Request } from './protocol';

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
  onMessage(port, async (message) => {
    // The worker may have other business on the same port.
    if (!isObject(message) || !['chooseMove', 'search', 'hint'].includes(message.method as string)) return;
    const { method, game, options } = message as unknown as Request;
    try {
      const answer: (game: AnyGame, options: object) => unknown =
        bot[method] ?? fail('bad-option', `This worker's bot has no ${method}.`);
      send({ reply: 'value', value: await answer.call(bot, game, options) });
    } catch (error) {
      send({ reply: 'error', message: messageOf(error), code: isEngineError(error) ? error.code : null });
    }
  });
}
