// What both games' entry points offer under the same names.

export type { Geometry, PlacedPoint } from '../board/board';
export type { GameDefinition } from './definition';
export { EngineError, isEngineError, type ErrorCode, type Refusal, type Result } from './errors';
export { formatMove } from '../board/move-text';
export type { OptionSpec, OptionSpecs, OptionValue } from './options';
export { otherSide } from './types';
export type { AnyGame, BySide, Move, Outcome, Piece, RuleWarning, Side } from './types';
