// What both games' entry points offer under the same names.

export { formatMove } from '../board/move-text';
export type { GameDefinition } from '../core/game';
export {
  EngineError,
  isEngineError,
  type ErrorCode,
  type Refusal,
  type RefusalDetails,
  type Result,
} from '../core/errors';
export type { AnyGame, Outcome, Piece, Remaining, RuleWarning } from '../core/game';
export type { Geometry, PlacedPoint } from '../core/game';
export type { Move } from '../core/game';
export type { OptionSpec, OptionSpecs, OptionValue } from '../core/options';
export { otherSide, type BySide, type Side } from '../core/sides';
