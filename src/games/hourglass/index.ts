/**
 * The rules of Hourglass Jump.
 *
 * @module hourglass-jump
 */

export type { Opponent } from '../../match/options';
export type { Level } from './play/levels';
export * from '../shared';
export type { BoardName, Point } from './rules/board';
export { hourglass } from './rules/definition';
export { diagram, geometry, pieces, racks } from './rules/game';
export { createGame, formatPosition, restoreGame } from './rules/notation';
export type { Game, GameOptions } from './rules/game';
export { perft } from './play/model';
export { type MatchOptions, ruleWarnings } from './options';
export { legalMoves, outcome, play, threats, validateMove } from './rules/rules';
