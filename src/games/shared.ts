// What both games' rules offer under the same names.

export { formatMove } from '../board/move-text';
export { EngineError, isEngineError } from '../core/errors';
export { otherSide } from '../core/sides';
export type * from '../core/types';
