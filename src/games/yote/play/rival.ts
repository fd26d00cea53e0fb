import type { SearchResult } from '../../../core/search';
import { think } from '../../../engine/search/search';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { brain } from './evaluation';
import { nodeBound } from './levels';

/** A level looks no further than its number, so it does not play out captures beyond that. */
export function thinkAtLevel(game: Game, level: number, seed: number): SearchResult<Point> {
  return think(
    brain,
    game,
    { selective: true, quiescent: false },
    { depth: level, nodes: nodeBound(level), seed },
  );
}
