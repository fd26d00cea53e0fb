// A user's own bot, in a thread of its own so that an endless loop can be ended.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { MessagePort } from 'node:worker_threads';
import type { Player } from '../../arena/play';
import { fail, isObject, messageOf } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import type { Move } from '../../core/move';
import { startThread } from '../threads';
import { createInbox, type Session } from './supervise';

interface Answer {
  readonly move?: Move | string;
  readonly error?: string;
}

export function startModule(path: string): Session {
  if (!existsSync(path)) fail('bad-option', `There is no file ${path}.`);
  const inbox = createInbox<Answer>();
  const thread = startThread({ role: 'module', path });
  thread.on('message', inbox.deliver);
  thread.on('error', (error) => inbox.fail(new Error(`Crashed: ${messageOf(error)}`)));
  thread.on('exit', (code) => inbox.fail(new Error(`Crashed: it exited with code ${code}.`)));
  return {
    async greet() {
      const { error } = await inbox.next();
      if (error !== undefined) fail('bad-option', `Cannot load ${path}: ${error}`);
    },
    async move(game, seed) {
      thread.postMessage({ game, seed });
      const { move, error } = await inbox.next();
      if (error !== undefined) throw new Error(error);
      return move as Move;
    },
    // A thread that is stuck in a system call cannot be ended, so this does not wait for it.
    end: async () => void thread.terminate(),
  };
}

/** The thread's side. It answers once when loaded, and then once for each move. */
export async function serveModule(path: string, port: MessagePort): Promise<void> {
  const answer = async (work: () => Promise<Answer>): Promise<void> => {
    try {
      port.postMessage(await work());
    } catch (error) {
      port.postMessage({ error: `${messageOf(error)}${placeOf(error) || adviceOn(error, path)}` });
    }
  };
  await answer(async () => {
    const player = defaultExport(await import(pathToFileURL(path).href));
    const { signal } = new AbortController();
    port.on('message', ({ game, seed }: { game: AnyGame; seed: number }) =>
      answer(async () => ({ move: await player(game, { seed, signal }) })),
    );
    return {};
  });
}

/** The file and line that threw, from the first frame of the stack that is neither Node's nor ours. */
function placeOf(error: unknown): string {
  const frames = isObject(error) && typeof error.stack === 'string' ? error.stack.split('\n') : [];
  const ours = dirname(fileURLToPath(import.meta.url));
  const others = ['node:', ours, pathToFileURL(ours).href];
  const frame = frames.find(
    (line) => /^\s+at .*:\d+:\d+/.test(line) && !others.some((text) => line.includes(text)),
  );
  return frame ? ` (${/[^/\\]+:\d+(?=:\d+)/.exec(frame)?.[0]})` : '';
}

/** Node gives no place for a module that it cannot parse. */
function adviceOn(error: unknown, path: string): string {
  if (error instanceof SyntaxError) return `. "node ${path}" shows the file and the line.`;
  return isObject(error) && error.code === 'ERR_UNKNOWN_FILE_EXTENSION'
    ? '. Compile it to JavaScript first.'
    : '';
}

/** A module that was compiled to CommonJS has its default export one level down. */
function defaultExport({ default: exported }: { readonly default?: unknown }): Player {
  const player = isObject(exported) ? exported.default : exported;
  if (typeof player !== 'function') throw new Error('its default export must be a function.');
  return player as Player;
}
