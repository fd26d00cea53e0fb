/**
 * The rules of Hourglass Jump, a two-player game in the draughts (checkers) family. Players slide pieces along the
 * lines of an hourglass-shaped board, and capture by jumping over opposing pieces, often several in one turn. A side
 * loses when it has no pieces or no legal move.
 *
 * Start with {@link createGame}, list the moves with {@link legalMoves}, make one with {@link play}, and check for the
 * end with {@link outcome}. Use {@link validateMove} for untrusted input. A game is an immutable JSON value, so each
 * move returns a new game.
 *
 * @example
 * import { createGame, formatMove, legalMoves, outcome, play } from 'hourglass-jump';
 *
 * const game = play(createGame(), 'b2-b3');
 * legalMoves(game).map(formatMove); // ['b4xb2']
 * outcome(game); // null, because the game is not over
 *
 * @module hourglass-jump
 * @group API: essentials
 */

export type { Opponent } from '../match/options';
export type { Level } from '../games/hourglass/play/levels';
export { formatMove } from '../board/move-text';
export { EngineError, isEngineError } from '../core/errors';
export { otherSide } from '../core/sides';
export type * from '../core/types';
export type { BoardName, Point } from '../games/hourglass/rules/board';
export { hourglass } from '../games/hourglass/rules/definition';
export { diagram, geometry, pieces, racks } from '../games/hourglass/rules/game';
export { createGame, formatPosition, restoreGame } from '../games/hourglass/rules/notation';
export type { Game, GameOptions } from '../games/hourglass/rules/game';
export { perft } from '../games/hourglass/play/model';
export { type MatchOptions, ruleWarnings } from '../games/hourglass/options';
export { legalMoves, outcome, play, threats, validateMove } from '../games/hourglass/rules/rules';
