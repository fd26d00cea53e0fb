import { EngineError, fail, isObject, messageOf, quote } from '../core/errors';
import type { AnyGame } from '../core/game';
import type { SearchOptions } from '../core/search';
import { onMessage, type Bot, type PortLike, type Reply, type Request } from './protocol';

/** A browser's `Worker`, or Node's. */
export interface WorkerLike extends PortLike {
  /** Ends the worker at once. */
  terminate(): unknown;
  /** Node's way to let the process exit while the worker is idle. */
  unref?(): void;
  /** Undoes `unref` while a call is waiting. */
  ref?(): void;
}

/** What every call to a {@link RemoteBot} takes. */
export interface CallOptions {
  /** Aborting rejects the call with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * A bot in a worker. Calls are answered in order, and any error comes back as a rejection.
 *
 * @typeParam B - the module that the worker serves
 */
export interface RemoteBot<B extends Bot = Bot> {
  /** The bot's `chooseMove`. */
  chooseMove(
    game: Parameters<B['chooseMove']>[0],
    options?: Parameters<B['chooseMove']>[1] & CallOptions,
  ): Promise<Awaited<ReturnType<B['chooseMove']>>>;
  /** Functions cannot be sent to a worker, so there is no `shouldStop` or `onDepth`. */
  search(
    game: Parameters<B['chooseMove']>[0],
    options?: Omit<SearchOptions, 'shouldStop' | 'onDepth'> & CallOptions,
  ): Promise<Awaited<ReturnType<NonNullable<B['search']>>>>;
  /** The bot's `hint`. */
  hint(
    game: Parameters<B['chooseMove']>[0],
    options?: CallOptions,
  ): Promise<Awaited<ReturnType<B['chooseMove']>>>;
  /** Ends the worker, and rejects the calls that are waiting with `worker-ended`. */
  close(): void;
}

interface Call {
  readonly request: Request;
  readonly signal: AbortSignal | undefined;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Runs a bot off the main thread. The worker is spawned on first use, ended on an abort or a crash, and
 * spawned again for the next call. For exact types, write `connectBot<typeof import('hourglass-jump/bot')>`.
 *
 * @example
 * const bot = connectBot(() => new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' }));
 * const move = await bot.chooseMove(game, { level: 'hard', signal });
 */
export function connectBot<B extends Bot = Bot>(spawn: () => WorkerLike): RemoteBot<B> {
  if (typeof spawn !== 'function') fail('bad-option', 'connectBot takes a function that makes a worker.');
  let worker: WorkerLike | undefined;
  /** Only the first is with the worker, so ending the worker loses none of the others. */
  const calls: Call[] = [];

  function start(): WorkerLike {
    const started = spawn();
    const crash = (cause: string): void => {
      if (worker !== started) return;
      endWorker();
      finishFirst((call) => call.reject(new EngineError('worker-ended', `The bot's worker ended: ${cause}`)));
    };
    onMessage(started, (message) => {
      if (worker === started && isObject(message) && 'reply' in message) {
        finishFirst((call) => deliver(call, message as Reply));
      }
    });
    (started.on ?? started.addEventListener)?.call(started, 'error', (error) => crash(messageOf(error)));
    started.on?.('exit', (code) => crash(`it exited with code ${String(code)}.`));
    return started;
  }

  function sendFirst(): void {
    // One abort may end many calls. Those whose listeners have yet to run need no worker.
    while (calls[0]?.signal?.aborted) calls.shift();
    if (calls.length === 0) return worker?.unref?.();
    try {
      worker ??= start();
      worker.ref?.();
      worker.postMessage(calls[0].request);
    } catch (error) {
      finishFirst((call) => call.reject(error));
    }
  }

  function finishFirst(finish: (call: Call) => void): void {
    calls.splice(0, 1).forEach(finish);
    sendFirst();
  }

  function endWorker(): void {
    const ended = worker;
    worker = undefined;
    ended?.terminate();
  }

  async function ask<T>(method: Request['method'], game: AnyGame, all: CallOptions = {}): Promise<T> {
    if (typeof all !== 'object' || !all) fail('bad-option', `Options must be an object, not ${quote(all)}.`);
    const { signal, ...options } = all;
    signal?.throwIfAborted();
    const unsendable = Object.entries(options).find(([, value]) => typeof value === 'function');
    if (unsendable) fail('bad-option', `${unsendable[0]} is a function, which cannot be sent to a worker.`);
    let abort = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      const call: Call = { request: { method, game, options }, signal, resolve, reject };
      abort = () => {
        const place = calls.indexOf(call);
        if (place >= 0) calls.splice(place, 1);
        reject(signal?.reason);
        if (place !== 0) return;
        endWorker();
        sendFirst();
      };
      signal?.addEventListener('abort', abort);
      if (calls.push(call) === 1) sendFirst();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  return {
    chooseMove: (game, options) => ask('chooseMove', game, options),
    search: (game, options) => ask('search', game, options),
    hint: (game, options) => ask('hint', game, options),
    close() {
      endWorker();
      for (const call of calls.splice(0)) call.reject(new EngineError('worker-ended', 'The bot was closed.'));
    },
  };
}

function deliver(call: Call, answer: Reply): void {
  if (answer.reply === 'value') call.resolve(answer.value);
  else call.reject(answer.code ? new EngineError(answer.code, answer.message) : new Error(answer.message));
}
