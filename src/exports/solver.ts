/**
 * Perfect play for Hourglass Jump. {@link solveClassic} solves every position on the Classic board, and
 * {@link solveEndgames} solves Tall positions with few pieces, like an endgame tablebase in chess.
 *
 * Both return a `Solution`. Look up a position in it with {@link probe}, or pass it as the `solution` option of
 * `hint`, `search`, `analyse` or `review`.
 *
 * @module hourglass-jump/solver
 * @group API: bot development
 */

export type { AnyGame, Move } from '../core/game';
export type { Point } from '../games/hourglass/rules/board';
export type { Game } from '../games/hourglass/rules/game';
export { covers, probe, type Probe } from '../games/hourglass/solver/probe';
export type { Solution } from '../games/hourglass/solver/solution';
export * from '../games/hourglass/solver/solve';
