/**
 * The rules of Hourglass Jump.
 *
 * @module hourglass-jump
 */

export * from '../shared';
export type { BoardName, Point } from './rules/board';
export { hourglass } from './rules/definition';
export { diagram, geometry, pieces, racks } from './rules/game';
export { createGame, restoreGame } from './rules/setup';
export type { Game, GameOptions } from './rules/game';
export { perft } from './play/model';
export type { MatchOptions } from './options';
export { formatPosition } from './rules/notation';
export { legalMoves, outcome, play, threats, validateMove } from './rules/rules';
export { ruleWarnings } from './rules/warnings';
