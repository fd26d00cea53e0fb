// The bot's levels, and how each chooses its move.

import type { Move } from '../../../core/game';
import { mix, pick, randomSeed } from '../../../core/random';
import type { CallLimits } from '../../../core/search';
import { CALL_OPTIONS, checkCall } from '../../../engine/call-options';
import { checkOngoing } from '../../../engine/model';
import { iterativeDeepening, seedFor } from '../../../engine/search/iterative-deepening';
import type { Task } from '../../../engine/task';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { legalMoves } from '../rules/rules';
import { kernel, model, toNode } from './model';

/** The bot's strength. */
export type Level = 'easy' | 'normal' | 'hard';

/** Each level's search depth in plies, and the percentage of turns on which it plays a random move instead. */
export const LEVELS = {
  easy: { depth: 1, randomPercent: 50 },
  normal: { depth: 2, randomPercent: 15 },
  hard: { depth: 3, randomPercent: 3 },
} as const;

/** The spec of the bot's `level` option. */
export const LEVEL = { choices: ['easy', 'normal', 'hard'], default: 'normal' } as const;

/** The options of `chooseMove`. */
export interface BotOptions {
  /** The bot's strength. Default `'normal'`. */
  readonly level?: Level;
  /**
   * The random seed, any safe integer. It is combined with the position, so you can use one seed for a whole game.
   * A seed reproduces the bot's moves within one version of the package. Default: a random seed.
   */
  readonly seed?: number;
}

const BOT_OPTIONS = /* @__PURE__ */ Object.assign({ level: LEVEL }, CALL_OPTIONS);

const PLAIN_SEARCH = { selective: false, quiescent: false };

/** The task behind `chooseMove`. */
export function* chooseMoveTask(game: Game, options: BotOptions & CallLimits = {}): Task<Move<Point>> {
  checkCall(options, BOT_OPTIONS);
  const { level = LEVEL.default, seed = randomSeed(), timeMs, signal } = options;
  const { depth, randomPercent } = LEVELS[level];
  const node = toNode(game);
  checkOngoing(kernel, node);
  const roll = mix(seedFor(node, seed), -1);
  if (roll % 100 < randomPercent) return pick(legalMoves(game), roll);
  return (yield* iterativeDeepening(model, game, PLAIN_SEARCH, { depth, seed, timeMs, signal }))[0].move;
}
