// The main thread's end of the connection: a queue of calls, which are sent to the worker one at a time.

import { EngineError, fail, isObject, messageOf, quote } from '../core/errors';
import { randomSeed } from '../core/random';
import { checkSignal, reasonOf, throwIfAborted } from '../core/runtime';
import type {
  AnalyseOptions,
  Analysis,
  HintOptions,
  PlayedGame,
  MoveReview,
  ReviewOptions,
  SearchOptions,
} from '../core/search';
import { type Bot, type BotCall, onMessage, plainCopy, type PortLike, type Reply } from './serve';

/** A browser's `Worker`, or Node's. */
export interface WorkerLike extends PortLike {
  /** Ends the worker at once. */
  terminate(): unknown;
  /** In Node, lets the process exit while the worker is idle. */
  unref?(): void;
  /** In Node, keeps the process alive while a call is pending. */
  ref?(): void;
}

/** The options that every method of a {@link RemoteBot} accepts. */
export interface CallOptions {
  /** Cancels the call. The promise then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * A bot that runs in a worker. Calls are handled one at a time, in order, and any error rejects the call's promise.
 * Options that are callbacks, such as `onDepth`, are unavailable, because functions cannot be sent to a worker.
 *
 * @typeParam B - the type of the module that the worker serves
 */
export interface RemoteBot<B extends Bot = Bot> {
  /** Runs the bot's `chooseMove` in the worker, and resolves to the move. */
  chooseMove(
    game: Parameters<B['chooseMove']>[0],
    options?: Parameters<B['chooseMove']>[1] & CallOptions,
  ): Promise<Awaited<ReturnType<B['chooseMove']>>>;
  /** Runs the bot's `search`. */
  search(
    game: Parameters<B['chooseMove']>[0],
    options?: Omit<SearchOptions, 'shouldStop' | 'onDepth'> & CallOptions,
  ): Promise<Awaited<ReturnType<NonNullable<B['search']>>>>;
  /** Runs the bot's `hint`, and resolves to the suggested move. */
  hint(
    game: Parameters<B['chooseMove']>[0],
    options?: HintOptions,
  ): Promise<Awaited<ReturnType<B['chooseMove']>>>;
  /** Runs the bot's `analyse` in the worker. */
  analyse(
    game: Parameters<B['chooseMove']>[0],
    options?: Omit<AnalyseOptions, 'shouldStop' | 'onDepth'>,
  ): Promise<Analysis[]>;
  /** Runs the bot's `review` in the worker. */
  review(
    record: PlayedGame<Parameters<B['chooseMove']>[0]>,
    options?: Omit<ReviewOptions, 'onProgress'>,
  ): Promise<MoveReview[]>;
  /** Terminates the worker, and rejects all pending calls with the code `worker-ended`. */
  close(): void;
}

interface PendingCall {
  readonly request: BotCall;
  readonly signal: AbortSignal | undefined;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

/**
 * Returns a bot whose methods run in a worker and return promises. The worker's script must call {@link serveBot}.
 *
 * The worker is spawned on first use. It is terminated if it crashes or if the running call is aborted, and spawned
 * again for the next call. For exact types, write `connectBot<typeof import('hourglass-jump/bot')>(…)`.
 *
 * @param spawn - creates a new worker. It may be called more than once.
 * @throws `bad-option` if `spawn` is not a function
 * @example
 * const bot = connectBot(() => new Worker(new URL('./bot-worker.js', import.meta.url), { type: 'module' }));
 * const move = await bot.chooseMove(game, { level: 'hard', signal });
 */
export function connectBot<B extends Bot = Bot>(spawn: () => WorkerLike): RemoteBot<B> {
  if (typeof spawn !== 'function') fail('bad-option', 'connectBot takes a function that makes a worker.');
  let worker: WorkerLike | undefined;
  /** The queue of pending calls. Only the first has been sent, so terminating the worker loses none of the others. */
  const calls: PendingCall[] = [];
  // The worker ignores a repeated id. Start at random, so that a later connection to the same port uses other ids.
  let lastId = randomSeed();

  function start(): WorkerLike {
    const started = spawn();
    const crash = (cause: string): void => {
      if (worker !== started) return;
      endWorker();
      finishFirst((call) => call.reject(new EngineError('worker-ended', `The bot's worker ended: ${cause}`)));
    };
    onMessage(started, (message) => {
      if (worker !== started || !isObject(message) || !('reply' in message)) return;
      const reply = message as Reply;
      if (reply.reply === 'ready') sendFirst();
      else finishFirst((call) => settle(call, reply));
    });
    const listen = started.on ?? started.addEventListener;
    listen?.call(started, 'error', (error) => crash(causeOf(error)));
    started.on?.('exit', (code) => crash(`it exited with code ${String(code)}.`));
    return started;
  }

  function sendFirst(): void {
    // One signal may abort several calls. Skip those whose abort listeners have not run yet, rather than spawn a worker
    // for them.
    while (calls[0]?.signal?.aborted) calls.shift();
    if (calls.length === 0) {
      worker?.unref?.();
      return;
    }
    try {
      worker ??= start();
      worker.ref?.();
      worker.postMessage(calls[0].request);
    } catch (error) {
      finishFirst((call) => call.reject(error));
    }
  }

  function finishFirst(finish: (call: PendingCall) => void): void {
    const call = calls.shift();
    if (call) finish(call);
    sendFirst();
  }

  function endWorker(): void {
    const ended = worker;
    worker = undefined;
    ended?.terminate();
  }

  async function enqueue<T>(method: BotCall['method'], game: unknown, given: CallOptions = {}): Promise<T> {
    if (typeof given !== 'object' || !given) {
      fail('bad-option', `Options must be an object, not ${quote(given)}.`);
    }
    const { signal, ...options } = given;
    checkSignal(signal);
    throwIfAborted(signal);
    const unsendable = Object.entries(options).find(([, value]) => typeof value === 'function');
    if (unsendable) fail('bad-option', `${unsendable[0]} is a function, which cannot be sent to a worker.`);
    let abort = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      const call: PendingCall = {
        request: plainCopy({ id: ++lastId, method, game, options }),
        signal,
        resolve,
        reject,
      };
      abort = () => {
        const index = calls.indexOf(call);
        if (index >= 0) calls.splice(index, 1);
        reject(signal && reasonOf(signal));
        if (index !== 0) return;
        // A busy worker cannot receive messages, so the only way to stop the running call is to terminate it.
        endWorker();
        sendFirst();
      };
      signal?.addEventListener('abort', abort);
      calls.push(call);
      if (calls.length === 1) sendFirst();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  return {
    chooseMove: (game, options) => enqueue('chooseMove', game, options),
    search: (game, options) => enqueue('search', game, options),
    hint: (game, options) => enqueue('hint', game, options),
    analyse: (game, options) => enqueue('analyse', game, options),
    review: (record, options) => enqueue('review', record, options),
    close() {
      endWorker();
      for (const call of calls.splice(0)) call.reject(new EngineError('worker-ended', 'The bot was closed.'));
    },
  };
}

/** Describes a worker's error. A browser reports a script that failed to load with an event that has no message. */
function causeOf(error: unknown): string {
  return isObject(error) && !error.message ? 'its script could not be loaded.' : messageOf(error);
}

function settle(call: PendingCall, answer: Exclude<Reply, { reply: 'ready' }>): void {
  if (answer.reply === 'value') call.resolve(answer.value);
  else call.reject(answer.code ? new EngineError(answer.code, answer.message) : new Error(answer.message));
}
