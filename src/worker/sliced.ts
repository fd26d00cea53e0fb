// A bot that searches on the calling thread in short time slices, so that the event loop keeps running.

import { EngineError, fail, quote } from '../core/errors';
import type { Move } from '../core/game';
import { checkOptions } from '../core/options';
import { checkSignal, reasonOf } from '../core/runtime';
import type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  PlayedGame,
  MoveReview,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
import { analyseTask, HINT_NODES, hintTask, searchTask } from '../engine/analysis';
import type { GameModel } from '../engine/model';
import { reviewTask } from '../review/review';
import { startStopwatch, type Task } from '../engine/task';

/** The options of `createSlicedBot`. */
export interface SliceOptions {
  /** How many milliseconds the bot searches before it yields to the event loop. Default 8. */
  readonly sliceMs?: number;
}

/**
 * A bot with asynchronous methods. Each resolves to the same result as the synchronous function of the same name.
 *
 * @typeParam O - The options of the game's `chooseMove`.
 */
export interface SlicedBot<G, P extends string, O> {
  /** Resolves to the move that the bot plays at the given level. The asynchronous form of `chooseMove`. */
  chooseMove(game: G, options?: O): Promise<Move<P>>;
  /** Resolves to the best move, with its score and line. The asynchronous form of `search`. */
  search(game: G, options?: SearchOptions<P>): Promise<SearchResult<P>>;
  /** Resolves to a strong move to suggest to a player. The asynchronous form of `hint`. */
  hint(game: G, options?: HintOptions): Promise<Move<P>>;
  /** Resolves to a score and a line for each move, best first. The asynchronous form of `analyse`. */
  analyse(game: G, options?: AnalyseOptions<P>): Promise<Analysis<P>[]>;
  /** Resolves to a verdict on each move of a game. The asynchronous form of `review`. */
  review(record: PlayedGame<G>, options?: ReviewOptions): Promise<MoveReview<P>[]>;
  /** Stops every call in progress, and rejects its promise with a `worker-ended` error. */
  close(): void;
}

const DEFAULT_SLICE_MS = 8;

/** Runs any number of tasks concurrently, each in time slices. */
interface Slicer {
  run<T>(task: Task<T>, options?: CallLimits): Promise<T>;
  close(): void;
}

/** Returns a scheduler for tasks. Throws `bad-option` unless `sliceMs` is a positive number. */
export function createSlicer(options: SliceOptions = {}): Slicer {
  checkOptions(options, { sliceMs: {} });
  const { sliceMs = DEFAULT_SLICE_MS } = options;
  if (!(Number.isFinite(sliceMs) && sliceMs > 0)) {
    fail('bad-option', `sliceMs must be a number above 0, not ${quote(sliceMs)}.`);
  }
  /** For each running task, the function that rejects it. */
  const running = new Set<(reason: unknown) => void>();

  const run = <T>(task: Task<T>, limits?: CallLimits): Promise<T> =>
    new Promise((resolve, reject) => {
      const signal = limits?.signal;
      checkSignal(signal);
      let timer = setTimeout(slice);
      let isInSlice = false;
      const abort = (): void => stop(signal && reasonOf(signal));
      function stop(reason: unknown): void {
        running.delete(stop);
        clearTimeout(timer);
        signal?.removeEventListener('abort', abort);
        reject(reason);
        // Ending the generator releases its buffers. A generator cannot be ended while it is running, so if one of the
        // task's own callbacks stopped it, `slice` calls `stop` again afterwards.
        if (!isInSlice) task.return(undefined as T);
      }
      function slice(): void {
        let failure: unknown;
        isInSlice = true;
        try {
          const stopwatch = startStopwatch();
          let step = task.next();
          while (!step.done && running.has(stop) && stopwatch(step.value) < sliceMs) step = task.next();
          if (step.done) resolve(step.value);
          else if (running.has(stop)) {
            timer = setTimeout(slice);
            return;
          }
        } catch (error) {
          failure = error;
        } finally {
          isInSlice = false;
        }
        // This also cleans up after a success, because rejecting a resolved promise has no effect.
        stop(failure);
      }
      running.add(stop);
      signal?.addEventListener('abort', abort);
    });

  return {
    run,
    close: () => running.forEach((stop) => stop(new EngineError('worker-ended', 'The bot was closed.'))),
  };
}

/** Implements `createSlicedBot` for one game. `chooseMoveTask` is the task behind that game's `chooseMove`. */
export function sliceBot<G, P extends string, O extends CallLimits>(
  model: GameModel<G, P>,
  chooseMoveTask: (game: G, options?: O) => Task<Move<P>>,
  options?: SliceOptions,
): SlicedBot<G, P, O> {
  const { run, close } = createSlicer(options);
  return {
    chooseMove: (game, options) => run(chooseMoveTask(game, options), options),
    search: (game, options) => run(searchTask(model, game, options), options),
    hint: (game, options) => run(hintTask(model, game, options), options),
    analyse: (game, options) => run(analyseTask(model, game, options), options),
    review: (record, options) => run(reviewTask(model, record, options), options),
    close,
  };
}

/** On a slow runtime such as Hermes, a full hint takes longer than a player will wait. */
const MAX_HINT_MS = 1500;

/** Returns the bot with a time limit on its hints. A controller's default bot is wrapped in this. */
export function withQuickHints<G, P extends string, O>(bot: SlicedBot<G, P, O>): SlicedBot<G, P, O> {
  return {
    ...bot,
    hint: (game, options) => bot.hint(game, { ...options, nodes: HINT_NODES, timeMs: MAX_HINT_MS }),
  };
}
