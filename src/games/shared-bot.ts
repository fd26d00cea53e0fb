// The types that both games' `/bot` offer under the same names.

export type {
  AnalyseOptions,
  Analysis,
  CallLimits,
  HintOptions,
  MoveReview,
  PlayedGame,
  ReviewedMove,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
export type { SlicedBot, SliceOptions } from '../engine/sliced';
