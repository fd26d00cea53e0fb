// The bot's levels, and how each chooses its move.

import type { Move } from '../../../core/game';
import { randomSeed } from '../../../core/random';
import type { CallLimits, SearchResult } from '../../../core/search';
import { CALL_OPTIONS, checkCall } from '../../../engine/call-options';
import { iterativeDeepening } from '../../../engine/search/iterative-deepening';
import type { Task } from '../../../engine/task';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { model } from './model';

export const TOP_LEVEL = 12;

/** The spec of the bot's `level` option. */
export const LEVEL = { range: [1, TOP_LEVEL], default: 1 } as const;

/**
 * Returns a level's node budget for one move. Limiting nodes instead of time makes a seeded game repeatable on any
 * machine.
 */
export function nodeBound(level: number): number {
  return 1000 * 2 ** level;
}

/** Returns the move limit for each side at this level of a run. */
export function moveLimitAt(level: number): number {
  return 63 - 3 * level;
}

/**
 * The noise added to the evaluation at levels 1 to 7, where a piece is worth 100. The evaluation sees short tactics by
 * itself, so if the lower levels differed only in depth, they would mostly draw against each other. Looking ahead
 * averages the noise out, so levels 2 and 3 need more than level 1 to stay easy.
 */
const EVAL_NOISE = [110, 145, 165, 80, 60, 40, 20];

/** The noise at the higher levels. Without any, they step back and forth between their two favourite positions. */
const LEAST_EVAL_NOISE = 6;

/** The options of `chooseMove`. */
export interface BotOptions {
  /**
   * The bot's strength, from 1 to 12. It is also the most plies (turns by one side) that the bot looks ahead. Default
   * 1.
   */
  readonly level?: number;
  /**
   * The random seed, any safe integer. It is combined with the position, so you can use one seed for a whole game.
   * A seed reproduces the bot's moves within one version of the package. Default: a random seed.
   */
  readonly seed?: number;
}

const BOT_OPTIONS = /* @__PURE__ */ Object.assign({ level: LEVEL }, CALL_OPTIONS);

/** Searches at one level. There is no quiescence search, so that a level never looks deeper than its number. */
export function* thinkAtLevel(game: Game, options: BotOptions & CallLimits = {}): Task<SearchResult<Point>> {
  checkCall(options, BOT_OPTIONS);
  const { level = LEVEL.default, seed = randomSeed(), timeMs, signal } = options;
  const limits = { depth: level, nodes: nodeBound(level), seed, timeMs, signal };
  const evalNoise = EVAL_NOISE[level - 1] ?? LEAST_EVAL_NOISE;
  const mode = { selective: true, quiescent: false, evalNoise };
  const [best] = yield* iterativeDeepening(model, game, mode, limits);
  return best;
}

/** The task behind `chooseMove`. */
export function* chooseMoveTask(game: Game, options?: BotOptions & CallLimits): Task<Move<Point>> {
  return (yield* thinkAtLevel(game, options)).move;
}
