import type { Move } from '../../../core/move';
import { randomSeed } from '../../../core/random';
import type { CallLimits, SearchResult } from '../../../core/search';
import { CALL_OPTIONS, checkCall } from '../../../engine/search/limits';
import { think } from '../../../engine/search/root';
import type { Task } from '../../../engine/task';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { blurAt, LEVEL, nodeBound } from './levels';
import { model } from './model';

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
  return (yield* think(model, game, { selective: true, quiescent: false, blur: blurAt(level) }, limits))[0];
}

export function* choosing(game: Game, options?: BotOptions & CallLimits): Task<Move<Point>> {
  return (yield* thinkAtLevel(game, options)).move;
}
