// Reads a solution: the exact result of a position, and perfect play from it.

import { fail, isObject } from '../../../core/errors';
import type { Move } from '../../../core/game';
import { checkAgrees, checkOption } from '../../../core/options';
import { UNKNOWN, WIN } from '../../../engine/constants';
import { checkOngoing, childrenOf, moveAt, type Node } from '../../../engine/model';
import { bestIndex, repliesAt } from '../../../engine/perfect';
import type { Scorer } from '../../../engine/search/state';
import { countPoints } from '../play/bitboards';
import { kernel, modelInJavaScript, toNode } from '../play/model';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { CLASSIC_POINTS, TALL_POINTS } from '../rules/layout';
import { numberingOf } from './placements';
import { atCount, pliesToEnd } from './retrograde';

/** A board, solved under one rule set. It can be posted to or from a worker. */
export interface Solution {
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  /** For Tall, the most pieces in a position that it covers. Absent for Classic, which is solved whole. */
  readonly pieces?: number;
  /** For this package alone. Its layout may change, so solve again and do not store it. */
  readonly values: Int16Array;
}

/** What perfect play makes of a position. */
export interface Probe {
  /** For the side to move. */
  readonly result: 'win' | 'draw' | 'loss';
  readonly move: Move<Point>;
  /** Plies to the end when both sides play the moves of `probe`, or `null` in a draw. No defence lasts longer. */
  readonly plies: number | null;
}

export const ENDGAME_PIECES = { range: [2, 6] } as const;

/** Every piece on Classic. */
export const CLASSIC_PIECES = 12;

/** Gives the value of a node, or `UNKNOWN` if it has too many pieces. */
function readerOf(solution: object): Scorer {
  const { pieces, values } = (isObject(solution) ? solution : {}) as Partial<Solution>;
  if (pieces !== undefined) checkOption('The pieces of a solution', pieces, ENDGAME_PIECES);
  const most = pieces ?? CLASSIC_PIECES;
  const { size, indexOf } = numberingOf(pieces ? TALL_POINTS : CLASSIC_POINTS, most);
  if (values?.length !== size) {
    fail('bad-option', 'That is not a solution from the solver, or it has been transferred away.');
  }
  return (own, rival, state) =>
    countPoints(own | rival) > most ? UNKNOWN : atCount(values[indexOf(own, rival)], state);
}

function rulesOf({
  pieces,
  mustJump,
  safeCentre,
}: Solution): Pick<Game, 'board' | 'mustJump' | 'safeCentre'> {
  return { board: pieces ? 'tall' : 'classic', mustJump, safeCentre };
}

/**
 * Whether a solution holds a game: one on its board, under its rules, and with few enough pieces.
 *
 * @throws `bad-option` for what is not a solution
 */
export function covers(solution: Solution, game: Game): boolean {
  const [valueOf, node] = [readerOf(solution), toNode(game)];
  return (
    Object.entries(rulesOf(solution)).every(([key, value]) => game[key as keyof Game] === value) &&
    valueOf(...node) !== UNKNOWN
  );
}

export function lookUpIn(solution: object, start: Game): Scorer {
  const valueOf = readerOf(solution);
  for (const [key, value] of Object.entries(rulesOf(solution as Solution))) {
    checkAgrees(key, start[key as keyof Game], value, 'the solution');
  }
  return (own, rival, state) => scoreOf(valueOf(own, rival, state));
}

type Choice = readonly [index: number, plies: number];

/**
 * Gives the move of `probe` at a won or lost node, with the plies to the end. A winner takes the child with the
 * shortest stored distance, and often arrives sooner than that, so the loser has to try its defences out.
 */
function playerOf(lookUp: Scorer): (node: Node) => Choice {
  const known = new Map<string, Choice>();
  return function playAt(node): Choice {
    let best = known.get(String(node));
    if (best) return best;
    const moves = repliesAt(kernel, node)
      .map((child, index) => ({ child, index, score: lookUp(...child) }))
      .sort((a, b) => a.score - b.score);
    best = [0, 0];
    for (const { child, index, score } of lookUp(...node) > 0 ? moves.slice(0, 1) : moves) {
      if (WIN - Math.abs(score) < best[1]) break;
      const plies = playAt(child)[1] + 1;
      if (plies > best[1]) best = [index, plies];
    }
    known.set(String(node), best);
    return best;
  };
}

function scoreOf(value: number): number {
  return value === UNKNOWN || value === 0
    ? value
    : value > 0
      ? WIN - pliesToEnd(value)
      : pliesToEnd(value) - WIN;
}

/**
 * The exact result at the game's own stand-off counter, and a move that keeps it. A winner makes progress,
 * a loser holds out, and in a draw the move leaves the rival the most ways to go wrong.
 *
 * @throws `game-over`, or `bad-option` for a game that the solution does not cover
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
  const [index, plies] = score ? playerOf(lookUp)(node) : [bestIndex(kernel, lookUp, node), null];
  const move = moveAt(modelInJavaScript, game, node, childrenOf(kernel, node), index);
  return { result: score > 0 ? 'win' : score < 0 ? 'loss' : 'draw', move, plies };
}
