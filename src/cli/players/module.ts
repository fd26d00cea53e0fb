// Runs a user's bot module in a child process, so that a hang or a full heap cannot harm the run. Parent and child
// exchange JSON Lines over an extra pipe, file descriptor 3.

import { existsSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { failureOf, type Player, type PlayerContext } from '../../arena/player';
import { fail, isObject } from '../../core/errors';
import type { AnyGame, Move } from '../../core/game';
import { MAX_LINE, parseJson } from '../files/read';
import { createInbox, playerError, type Session, spawnWatched } from './supervise';

/** The first command-line argument of the child process, which tells `main.ts` to call `serveModule`. */
export const MODULE_ROLE = '--serve-module';

const PIPE = 3;
const STANDARD_ERROR = 2;

interface Question {
  readonly game: AnyGame;
  readonly context: Omit<PlayerContext, 'signal'>;
}

interface ModuleReply {
  readonly move?: Move | string;
  readonly error?: string;
  readonly stack?: string;
}

/** Starts a child process that runs the user's JavaScript module at `path` as a player. */
export function startModule(path: string, params: PlayerContext['params']): Session {
  if (!existsSync(path)) fail('bad-option', `There is no file ${path}.`);
  const inbox = createInbox<ModuleReply>();
  // Node's flags apply to the module too. Under --inspect, port 0 gives its debugger a free port of its own.
  const node = [process.execPath, ...process.execArgv, '--inspect-port=0'];
  const command = [...node, fileURLToPath(import.meta.url), MODULE_ROLE, path];
  // The module's standard output is redirected to standard error, so that its logging cannot mix with the results.
  const { child, exited, kill } = spawnWatched(command, ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'pipe']);
  const pipe = child.stdio[PIPE] as Duplex;
  onLines(pipe, (line) =>
    inbox.deliver(parseJson(line) ?? { error: 'The player sent an answer that is not valid JSON.' }),
  );
  void exited.then((code) =>
    inbox.fail(
      playerError(
        `Crashed: it ${typeof code === 'string' ? `was ended by ${code}, possibly because its heap is full` : `exited with code ${code}`}.`,
      ),
    ),
  );
  return {
    async greet() {
      const { error } = await inbox.next();
      if (error !== undefined) fail('bad-option', `Cannot load ${path}: ${error}`);
    },
    async move(game, { seed, timeMs, clock }) {
      pipe.write(
        `${JSON.stringify({ game, context: { seed, timeMs, clock, params } } satisfies Question)}\n`,
      );
      const { move, error, stack } = await inbox.next();
      if (error !== undefined) throw playerError(error, stack);
      return move as Move;
    },
    end: async () => kill(),
  };
}

function onLines(pipe: Duplex, hear: (line: string) => void): void {
  let unfinished = '';
  pipe.setEncoding('utf8').on('data', (piece: string) => {
    const lines = (unfinished + piece).split('\n');
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE);
    for (const line of lines) hear(line);
  });
}

/** The entry point of the child process. It sends one message once the module has loaded, and then one per move. */
export async function serveModule(path: string): Promise<void> {
  const send = (answer: ModuleReply): void => writeFileSync(PIPE, `${JSON.stringify(answer)}\n`);
  const sendError = (error: unknown, prefix = ''): void => {
    const { reason, stack } = failureOf(error);
    send({ error: `${prefix}${reason}${placeOf(error) || adviceOn(error, path)}`, stack });
  };
  process.on('uncaughtException', (error) => {
    sendError(error, 'Crashed: ');
    process.exit(1);
  });
  try {
    const player = defaultExport(await import(pathToFileURL(path).href));
    const { signal } = new AbortController();
    send({});
    for (let line = readQuestion(); line; line = readQuestion()) {
      const { game, context } = JSON.parse(line) as Question;
      send({ move: await player(game, { ...context, signal }) });
      // Yield to the event loop, so that the module's own timers and writes can run.
      await setImmediate();
    }
  } catch (error) {
    sendError(error);
  }
  process.exit();
}

const buffer = Buffer.alloc(MAX_LINE);

/**
 * Reads the next request, or returns an empty string once the pipe closes. A blocking read is faster than a stream, and
 * stops the module from thinking on its opponent's time.
 */
function readQuestion(): string {
  let length = 0;
  for (let count = 1; count > 0 && buffer[length - 1] !== '\n'.charCodeAt(0); length += count) {
    count = readSync(PIPE, buffer, length, buffer.length - length, null);
  }
  return buffer.toString('utf8', 0, length);
}

/** Returns the file and line of the first stack frame outside Node and this CLI, or an empty string. */
function placeOf(error: unknown): string {
  const frames = isObject(error) && typeof error.stack === 'string' ? error.stack.split('\n') : [];
  const ours = dirname(fileURLToPath(import.meta.url));
  const others = ['node:', ours, pathToFileURL(ours).href];
  const frame = frames.find(
    (line) => /^\s+at .*:\d+:\d+/.test(line) && !others.some((text) => line.includes(text)),
  );
  return frame ? ` (${/[^/\\]+:\d+(?=:\d+)/.exec(frame)?.[0]})` : '';
}

/** Returns advice for load errors that have no useful stack, such as a syntax error in the module. */
function adviceOn(error: unknown, path: string): string {
  if (error instanceof SyntaxError) return `. "node ${path}" shows the file and the line.`;
  return isObject(error) && error.code === 'ERR_UNKNOWN_FILE_EXTENSION'
    ? '. To run TypeScript, set NODE_OPTIONS="--import tsx".'
    : '';
}

/** Returns the module's player. In a module compiled to CommonJS, it is at `default.default`. */
function defaultExport({ default: exported }: { readonly default?: unknown }): Player {
  const player = isObject(exported) ? exported.default : exported;
  if (typeof player !== 'function') throw new Error('its default export must be a function.');
  return player as Player;
}
