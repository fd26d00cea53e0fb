import type { Move } from '../../../core/move';
import { mix, randomSeed } from '../../../core/random';
import type { CallLimits, SearchResult } from '../../../core/search';
import type { Evaluate } from '../../../engine/brain';
import { CALL_OPTIONS, checkCall } from '../../../engine/search/limits';
import { think } from '../../../engine/search/search';
import type { Task } from '../../../engine/task';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { brain } from './evaluation';
import { blurAt, LEVEL, nodeBound } from './levels';

/** The options of `chooseMove`. */
export interface BotOptions {
  /** From 1 to 12: the most turns that it looks ahead. Default 1. */
  readonly level?: number;
  /** Any safe integer. It is mixed with the position, so one serves a whole game. Default: a random one. */
  readonly seed?: number;
}

/** A level looks no further than its number, so it does not play out captures beyond that. */
export function* thinkAtLevel(game: Game, options: BotOptions & CallLimits = {}): Task<SearchResult<Point>> {
  checkCall(options, { level: LEVEL, ...CALL_OPTIONS });
  const { level = LEVEL.default, seed = randomSeed(), timeMs, signal } = options;
  const limits = { depth: level, nodes: nodeBound(level), seed, timeMs, signal };
  return (yield* think(
    { ...brain, evaluate: blurred(blurAt(level), seed) },
    game,
    { selective: true, quiescent: false },
    limits,
  ))[0];
}

/** The evaluation with an error of up to `blur`, which is the same each time for one position and seed. */
function blurred(blur: number, seed: number): Evaluate {
  if (blur === 0) return brain.evaluate;
  const salt = mix(seed, 0);
  return (own, rival, state) => {
    // The top byte of a hash, from -128 to 127.
    const dice = Math.imul(Math.imul(own ^ salt, 0x2c1b3c6d) ^ rival, 0x297a2d39) >> 24;
    return brain.evaluate(own, rival, state) + ((dice * blur) >> 7);
  };
}

export function* choosing(game: Game, options?: BotOptions & CallLimits): Task<Move<Point>> {
  return (yield* thinkAtLevel(game, options)).move;
}
