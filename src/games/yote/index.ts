/**
 * The rules of Yoté.
 *
 * @module hourglass-jump/yote
 */

export type { Opponent } from '../../match/options';
export type { MatchOptions } from './options';
export * from '../shared';
export type { Point } from './rules/board';
export { yote } from './rules/definition';
export { diagram, geometry, hands, pieces, racks, TRADITIONAL } from './rules/game';
export { createGame, formatPosition, restoreGame } from './rules/notation';
export type { Game, GameOptions } from './rules/game';
export { perft } from './play/model';
export { legalMoves, outcome, play, threats, validateMove } from './rules/rules';
