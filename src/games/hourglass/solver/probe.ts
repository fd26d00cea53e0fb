// Reads a solution: the exact result of a position, and perfect play from it.

import { fail, isObject } from '../../../core/errors';
import type { Move } from '../../../core/move';
import { checkAgrees, checkOption } from '../../../core/options';
import type { SearchResult } from '../../../core/search';
import { UNKNOWN, WIN } from '../../../engine/constants';
import { checkOngoing, type Endgames } from '../../../engine/model';
import type { Scorer } from '../../../engine/search/state';
import { countPoints } from '../play/bitboards';
import { kernel, toNode } from '../play/model';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { CLASSIC_POINTS, TALL_POINTS } from '../rules/layout';
import { legalMoves, outcome, play } from '../rules/rules';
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
  /** Plies to the end when both sides play the moves of `probe`, or `null` in a draw. */
  readonly plies: number | null;
}

export const ENDGAME_PIECES = { range: [2, 6] } as const;

/** Every piece on Classic. */
export const CLASSIC_PIECES = 12;

/** A drawn line would run on to the stand-off. */
const DRAWN_LINE = 12;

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

export function endgamesIn(solution: object, start: Game): Endgames<Game, Point> {
  const valueOf = readerOf(solution);
  for (const [key, value] of Object.entries(rulesOf(solution as Solution))) {
    checkAgrees(key, start[key as keyof Game], value, 'the solution');
  }
  const valueIn = (game: Game): number => valueOf(...toNode(game));

  /** A winner makes progress, a loser holds out, and in a draw the move leaves the most ways to go wrong. */
  function merit(next: Game): number {
    const theirs = valueIn(next);
    if (theirs !== 0) return 0 - scoreOf(theirs);
    return legalMoves(next).filter((reply) => valueIn(play(next, reply)) > 0).length;
  }

  const bestFirst = (game: Game): Move<Point>[] =>
    legalMoves(game)
      .map((move) => ({ move, merit: merit(play(game, move)) }))
      .sort((a, b) => b.merit - a.merit)
      .map(({ move }) => move);

  function playOn(game: Game, move: Move<Point>): Pick<SearchResult<Point>, 'score' | 'line'> {
    const line = [move];
    let next = play(game, move);
    const sign = 0 - Math.sign(valueIn(next));
    while (!outcome(next) && (sign || line.length < DRAWN_LINE)) {
      line.push(bestFirst(next)[0]);
      next = play(next, line[line.length - 1]);
    }
    return { score: sign && sign * (WIN - line.length), line };
  }

  return {
    lookUp: (own, rival, state) => scoreOf(valueOf(own, rival, state)),
    rank: (game) =>
      valueIn(game) === UNKNOWN
        ? null
        : bestFirst(game).map((move) => ({ move, line: () => playOn(game, move) })),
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
  const ranked = endgamesIn(solution, game).rank(game);
  checkOngoing(kernel, node);
  if (!ranked) {
    fail(
      'bad-option',
      `The solution covers up to ${solution.pieces} pieces, and the game has ${countPoints(node[0] | node[1])}.`,
    );
  }
  const [{ move, line: playOn }] = ranked;
  const { score, line } = playOn();
  return {
    result: score > 0 ? 'win' : score < 0 ? 'loss' : 'draw',
    move,
    plies: score === 0 ? null : line.length,
  };
}
