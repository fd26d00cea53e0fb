/**
 * The rules of Hourglass Jump.
 *
 * @module hourglass-jump
 */

export * from '../../core/index';
export type { BoardName, Point } from './rules/board';
export { hourglass } from './rules/definition';
export { createGame, diagram, geometry, pieces, racks, restoreGame } from './rules/game';
export type { Game, GameOptions } from './rules/game';
export { perft } from './play/kernel';
export type { MatchOptions } from './options';
export { formatPosition } from './rules/notation';
export { legalMoves, outcome, play, validateMove } from './rules/rules';
export { ruleWarnings } from './rules/warnings';
