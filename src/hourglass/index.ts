/**
 * The rules of Hourglass Jump.
 *
 * @module hourglass-jump
 */

export * from '../core/index';
export type { BoardName, Point } from './board';
export { hourglass } from './definition';
export { createGame, diagram, geometry, pieces, racks, restoreGame } from './game';
export type { Game, GameOptions } from './game';
export { perft } from './kernel';
export type { MatchOptions } from './match-options';
export { formatPosition } from './notation';
export { legalMoves, outcome, play, validateMove } from './rules';
export { ruleWarnings } from './warnings';
