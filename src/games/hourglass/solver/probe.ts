// Looks up positions in a solution, to get their exact result and a perfect move.

import { fail } from '../../../core/errors';
import type { Move } from '../../../core/game';
import { UNKNOWN, WIN } from '../../../engine/constants';
import { checkOngoing, childrenOf, moveAt, type Node } from '../../../engine/model';
import { bestMoveIndex, legalChildren } from '../../../engine/perfect';
import type { Scorer } from '../../../engine/search/state';
import { countPoints } from '../play/bitboards';
import { kernel, movesTo, toNode } from '../play/model';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { lookUpIn, readerOf, rulesOf, type Solution } from './solution';

/** The result of {@link probe}: the outcome of a position when both sides play perfectly. */
export interface Probe {
  /** The result for the side to move. */
  readonly result: 'win' | 'draw' | 'loss';
  /** A move that achieves `result`. */
  readonly move: Move<Point>;
  /**
   * The number of plies (turns by one side) until the game ends if both sides follow `probe`, or `null` for a draw. No
   * other defence lasts longer.
   */
  readonly plies: number | null;
}

/**
 * Returns whether {@link probe} can look up a game in a solution. The board and rules must match, and the game must not
 * have more pieces than were solved.
 *
 * @throws `bad-option` if `solution` did not come from the solver.
 * @example
 * const move = covers(solution, game) ? probe(solution, game).move : hint(game);
 */
export function covers(solution: Solution, game: Game): boolean {
  const [valueOf, node] = [readerOf(solution), toNode(game)];
  return (
    Object.entries(rulesOf(solution)).every(([key, value]) => game[key as keyof Game] === value) &&
    valueOf(...node) !== UNKNOWN
  );
}

interface PerfectMove {
  /** The index of the move among the node's children. */
  readonly index: number;
  /** Plies until the game ends. */
  readonly plies: number;
}

/**
 * Returns a memoised function that chooses the move at a won or lost node. The winner takes the child with the shortest
 * stored distance. That distance is only an upper bound, so the loser plays out its defences to find the longest.
 */
function createPerfectPlayer(lookUp: Scorer): (node: Node) => PerfectMove {
  const known = new Map<string, PerfectMove>();
  return function playAt(node): PerfectMove {
    let best = known.get(String(node));
    if (best) return best;
    const moves = legalChildren(kernel, node)
      .map((child, index) => ({ child, index, score: lookUp(...child) }))
      .sort((a, b) => a.score - b.score);
    best = { index: 0, plies: 0 };
    for (const { child, index, score } of lookUp(...node) > 0 ? moves.slice(0, 1) : moves) {
      // The moves are sorted, so once one's upper bound is too short, no later defence can last longer.
      if (WIN - Math.abs(score) < best.plies) break;
      const plies = playAt(child).plies + 1;
      if (plies > best.plies) best = { index, plies };
    }
    known.set(String(node), best);
    return best;
  };
}

/**
 * Returns the result of a position under perfect play, and a move that achieves it. The result takes the game's
 * stand-off counter into account, so a win that would take too many slides is a draw.
 *
 * In a won position the move makes progress, and in a lost position it resists longest. In a drawn position it leaves
 * the opponent the most ways to go wrong.
 *
 * @throws `game-over` if the game has ended, or `bad-option` if the solution does not cover the game.
 * @example
 * const { result, move, plies } = probe(solveClassic(), createGame());
 */
export function probe(solution: Solution, game: Game): Probe {
  const node = toNode(game);
  const lookUp = lookUpIn(solution, game);
  const score = lookUp(...node);
  checkOngoing(kernel, node);
  if (score === UNKNOWN) {
    fail(
      'bad-option',
      `The solution covers up to ${solution.pieces} pieces, and the game has ${countPoints(node[0] | node[1])}.`,
    );
  }
  const { index, plies } = score
    ? createPerfectPlayer(lookUp)(node)
    : { index: bestMoveIndex(kernel, lookUp, node), plies: null };
  const move = moveAt({ movesBetween: movesTo }, game, node, childrenOf(kernel, node), index);
  return { result: resultOfScore(score), move, plies };
}

function resultOfScore(score: number): Probe['result'] {
  if (score === 0) return 'draw';
  return score > 0 ? 'win' : 'loss';
}
