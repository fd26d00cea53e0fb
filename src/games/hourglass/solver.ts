/**
 * Perfect play on the Classic board.
 *
 * @module hourglass-jump/solver
 */

import { fail, isObject } from '../../core/errors';
import type { Move } from '../../core/move';
import { checkAgrees } from '../../core/options';
import { PLY } from '../../engine/kernel';
import { checkOngoing } from '../../engine/search/search';
import { kernel, toNode } from './play/kernel';
import type { Point } from './rules/board';
import type { Game, GameOptions } from './rules/game';
import { legalMoves, play } from './rules/rules';
import { createGame } from './rules/setup';
import { PLACEMENTS } from './solver/classic-index';
import { pliesToEnd, solve, valueOf } from './solver/retrograde';

/** Classic, solved under one rule set. It takes 3.2 MB, and can be posted to or from a worker. */
export interface Solution {
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  /** For {@link probe} alone. Its layout may change, so solve again and do not store it. */
  readonly values: Int16Array;
}

/** What perfect play makes of a position. */
export interface Probe {
  /** For the side to move. */
  readonly result: 'win' | 'draw' | 'loss';
  readonly move: Move<Point>;
}

/**
 * Solves every Classic position under some rules, or those of a game. That takes about a second, so keep the solution.
 *
 * @throws `bad-option`
 * @example
 * const solution = solveClassic({ mustJump: true });
 * probe(solution, createGame({ mustJump: true })).result; // 'win'
 */
export function solveClassic(rules: Pick<GameOptions, 'mustJump' | 'safeCentre'> = {}): Solution {
  const isGame = isObject(rules) && 'kind' in rules;
  const start = isGame ? (rules as Game) : createGame(rules);
  checkAgrees('board', start.board, 'classic', 'the solver');
  const [, , state] = toNode(start);
  return { mustJump: start.mustJump, safeCentre: start.safeCentre, values: solve(state % PLY) };
}

/**
 * The exact result at the game's own stand-off counter, and a move that keeps it. A winner makes progress,
 * a loser holds out, and in a draw the move leaves the rival the most ways to go wrong.
 *
 * @throws `game-over`, or `bad-option` for a game under other rules
 */
export function probe(solution: Solution, game: Game): Probe {
  if (!isObject(solution) || solution.values?.length !== PLACEMENTS) {
    fail('bad-option', 'That is not a solution from solveClassic, or it has been transferred away.');
  }
  checkAgrees('board', game.board, 'classic', 'the solution');
  checkAgrees('mustJump', game.mustJump, solution.mustJump, 'the solution');
  checkAgrees('safeCentre', game.safeCentre, solution.safeCentre, 'the solution');
  checkOngoing(kernel, toNode(game));

  const valueIn = (game: Game): number => valueOf(solution.values, ...toNode(game));
  const value = valueIn(game);
  const merit = (next: Game): number => {
    const theirs = valueIn(next);
    if (Math.sign(theirs) !== -Math.sign(value)) return -Infinity;
    if (value !== 0) return Math.sign(theirs) * pliesToEnd(theirs);
    return legalMoves(next).filter((reply) => valueIn(play(next, reply)) > 0).length;
  };
  const moves = legalMoves(game);
  const merits = moves.map((move) => merit(play(game, move)));
  const result = value > 0 ? 'win' : value < 0 ? 'loss' : 'draw';
  return { result, move: moves[merits.indexOf(Math.max(...merits))] };
}
