/**
 * The rules of Yoté.
 *
 * @module hourglass-jump/yote
 */

export * from '../../core/index';
export type { Point } from './rules/board';
export { yote } from './rules/definition';
export { createGame, diagram, geometry, hands, pieces, racks, restoreGame } from './rules/game';
export type { Game, GameOptions } from './rules/game';
export { perft } from './play/kernel';
export { formatPosition } from './rules/notation';
export { legalMoves, outcome, play, validateMove } from './rules/rules';
