// The types that any game is made of. Every entry point that hands them out offers them, so that they can be named
// from it.

export type { ErrorCode, Refusal, RefusalDetails, Result } from './errors';
export type {
  AnyGame,
  GameDefinition,
  Geometry,
  Move,
  Outcome,
  Piece,
  PlacedPoint,
  Remaining,
  RuleWarning,
} from './game';
export type { OptionSpec, OptionSpecs, OptionValue } from './options';
export type { BySide, Side } from './sides';
