/**
 * The rules of Yoté.
 *
 * @module hourglass-jump/yote
 */

export * from '../core/index';
export type { Point } from './board';
export { yote } from './definition';
export { createGame, diagram, geometry, hands, pieces, racks, restoreGame } from './game';
export type { Game, GameOptions } from './game';
export { perft } from './kernel';
export { formatPosition } from './notation';
export { legalMoves, outcome, play, validateMove } from './rules';
