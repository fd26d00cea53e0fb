import { EngineError, isObject, messageOf } from '../core/errors';
import type { SearchOptions, SearchResult } from '../core/search';
import type { AnyGame, Move } from '../core/types';
import { onMessage, type PortLike, type Reply, type Request } from './protocol';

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

/** A bot in a worker. Calls are answered in order, and any error comes back as a rejection. */
export interface RemoteBot<P extends string = string> {
  /** The bot's `chooseMove`. */
  chooseMove(
    game: AnyGame,
    options?: CallOptions & { readonly level?: string | number; readonly seed?: number },
  ): Promise<Move<P>>;
  /** Functions cannot be sent to a worker, so there is no `shouldStop` or `onDepth`. */
  search(
    game: AnyGame,
    options?: CallOptions & Omit<SearchOptions, 'shouldStop' | 'onDepth'>,
  ): Promise<SearchResult<P>>;
  /** The bot's `hint`. */
  hint(game: AnyGame, options?: CallOptions): Promise<Move<P>>;
  /** Ends the worker, and rejects the calls that are waiting with `worker-ended`. */
  close(): void;
}

interface Call {
  readonly request: Request;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Runs a bot off the main thread. The worker is spawned on first use, ended on an abort or a crash, and
 * spawned again for the next call.
 *
 * @example
 * const bot = connectBot(() => new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' }));
 * const move = await bot.chooseMove(game, { level: 'hard', signal });
 */
export function connectBot<P extends string = string>(spawn: () => WorkerLike): RemoteBot<P> {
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
        finishFirst((call) => settle(call, message as Reply));
      }
    });
    (started.on ?? started.addEventListener)?.call(started, 'error', (error) => crash(messageOf(error)));
    started.on?.('exit', (code) => crash(`it exited with code ${String(code)}.`));
    return started;
  }

  function sendFirst(): void {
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
    const { signal, ...options } = all;
    signal?.throwIfAborted();
    let abort = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      const call: Call = { request: { method, game, options }, resolve, reject };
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

function settle(call: Call, answer: Reply): void {
  if (answer.reply === 'value') call.resolve(answer.value);
  else call.reject(answer.code ? new EngineError(answer.code, answer.message) : new Error(answer.message));
}
