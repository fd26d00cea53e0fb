import { EngineError, fail, isObject, messageOf, quote } from '../core/errors';
import type { Move } from '../core/game';
import { randomSeed } from '../core/random';
import { checkSignal, reasonOf, throwIfAborted } from '../core/runtime';
import type {
  AnalyseOptions,
  Analysis,
  HintOptions,
  PlayedGame,
  ReviewedMove,
  ReviewOptions,
  SearchOptions,
} from '../core/search';
import { type Bot, type BotCall, onMessage, plainCopy, type PortLike, type Reply } from './serve';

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

/** A {@link RemoteBot} with the analysis of `/bot` too. Callbacks cannot be sent to a worker. */
export interface RemoteAnalyst<B extends Bot = Bot> extends RemoteBot<B> {
  hint(
    game: Parameters<B['chooseMove']>[0],
    options?: HintOptions,
  ): Promise<Awaited<ReturnType<B['chooseMove']>>>;
  /** The bot's `analyse`. */
  analyse(
    game: Parameters<B['chooseMove']>[0],
    options?: Omit<AnalyseOptions, 'shouldStop' | 'onDepth'>,
  ): Promise<Analysis[]>;
  /** The bot's `review`. */
  review(
    record: PlayedGame<Parameters<B['chooseMove']>[0]>,
    options?: Omit<ReviewOptions, 'onProgress'>,
  ): Promise<ReviewedMove[]>;
  /** The bot's `threats`. */
  threats(game: Parameters<B['chooseMove']>[0], options?: CallOptions): Promise<Move[]>;
  /** The bot's `probe`. */
  probe(
    solution: object,
    game: Parameters<B['chooseMove']>[0],
    options?: CallOptions,
  ): Promise<B extends Record<'probe', (...all: never) => infer R> ? R : unknown>;
}

interface Call {
  readonly request: BotCall;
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
export function connectBot<B extends Bot = Bot>(spawn: () => WorkerLike): RemoteAnalyst<B> {
  if (typeof spawn !== 'function') fail('bad-option', 'connectBot takes a function that makes a worker.');
  let worker: WorkerLike | undefined;
  /** Only the first is with the worker, so ending the worker loses none of the others. */
  const calls: Call[] = [];
  // A port may outlive this bot, and its next one must not repeat an id.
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
      else finishFirst((call) => deliver(call, reply));
    });
    (started.on ?? started.addEventListener)?.call(started, 'error', (error) => crash(causeOf(error)));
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

  async function ask<T>(method: BotCall['method'], game: unknown, all: CallOptions = {}): Promise<T> {
    if (typeof all !== 'object' || !all) fail('bad-option', `Options must be an object, not ${quote(all)}.`);
    const { signal, ...options } = all;
    checkSignal(signal);
    throwIfAborted(signal);
    const unsendable = Object.entries(options).find(([, value]) => typeof value === 'function');
    if (unsendable) fail('bad-option', `${unsendable[0]} is a function, which cannot be sent to a worker.`);
    let abort = (): void => undefined;
    return new Promise<T>((resolve, reject) => {
      const call: Call = {
        request: plainCopy({ id: ++lastId, method, game, options }),
        signal,
        resolve,
        reject,
      };
      abort = () => {
        const place = calls.indexOf(call);
        if (place >= 0) calls.splice(place, 1);
        reject(signal && reasonOf(signal));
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
    analyse: (game, options) => ask('analyse', game, options),
    review: (record, options) => ask('review', record, options),
    threats: (game, options) => ask('threats', game, options),
    probe: (solution, game, options) => ask('probe', solution, { ...game, signal: options?.signal }),
    close() {
      endWorker();
      for (const call of calls.splice(0)) call.reject(new EngineError('worker-ended', 'The bot was closed.'));
    },
  };
}

/** A browser tells of a script that it cannot load by an event with no message. */
function causeOf(error: unknown): string {
  return isObject(error) && !error.message ? 'its script could not be loaded.' : messageOf(error);
}

function deliver(call: Call, answer: Exclude<Reply, { reply: 'ready' }>): void {
  if (answer.reply === 'value') call.resolve(answer.value);
  else call.reject(answer.code ? new EngineError(answer.code, answer.message) : new Error(answer.message));
}
