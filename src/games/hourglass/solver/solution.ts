// What the solver produces, and how the search reads a position's exact score from it.

import { fail, isObject } from '../../../core/errors';
import { checkAgrees, checkOption } from '../../../core/options';
import { UNKNOWN, WIN } from '../../../engine/constants';
import type { GameModel } from '../../../engine/model';
import type { Scorer } from '../../../engine/search/state';
import { countPoints } from '../play/bitboards';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { CLASSIC_POINTS, TALL_POINTS } from '../rules/layout';
import { numberingOf } from './placements';
import { applyCounter, pliesToEnd } from './retrograde';

/** The solved positions of one board under one set of rules. It can be sent to or from a worker with `postMessage`. */
export interface Solution {
  /** The `mustJump` rule that the solution is valid for. */
  readonly mustJump: boolean;
  /** The `safeCentre` rule that the solution is valid for. */
  readonly safeCentre: boolean;
  /** On Tall, the maximum number of pieces in a solved position. Absent on Classic, which is solved completely. */
  readonly pieces?: number;
  /** Internal data. Its layout may change between releases, so solve again instead of storing it. */
  readonly values: Int16Array;
}

/** The spec of the `pieces` option: the most pieces, of both sides together, in a solved endgame. */
export const ENDGAME_PIECES = { range: [2, 6] } as const;

/** The total number of pieces on the Classic board. */
export const CLASSIC_PIECES = 12;

/**
 * Validates a solution, and returns a function that reads a node's packed value (see retrograde.ts). That function
 * returns `UNKNOWN` for a node with too many pieces.
 */
export function readerOf(solution: object): Scorer {
  const { pieces, values } = (isObject(solution) ? solution : {}) as Partial<Solution>;
  if (pieces !== undefined) checkOption('The pieces of a solution', pieces, ENDGAME_PIECES);
  const maxPieces = pieces ?? CLASSIC_PIECES;
  const { size, indexOf } = numberingOf(pieces ? TALL_POINTS : CLASSIC_POINTS, maxPieces);
  if (values?.length !== size) {
    fail(
      'bad-option',
      'That is not a solution from the solver, or its buffer was transferred to another thread.',
    );
  }
  return (own, rival, state) =>
    countPoints(own | rival) > maxPieces ? UNKNOWN : applyCounter(values[indexOf(own, rival)], state);
}

/** Returns the rules that a solution is valid for. */
export function rulesOf({
  pieces,
  mustJump,
  safeCentre,
}: Solution): Pick<Game, 'board' | 'mustJump' | 'safeCentre'> {
  return { board: pieces ? 'tall' : 'classic', mustJump, safeCentre };
}

/** Returns a function that looks up a node's exact search score. Throws `bad-option` if the rules don't match. */
export function lookUpIn(solution: object, start: Game): Scorer {
  const valueOf = readerOf(solution);
  for (const [key, value] of Object.entries(rulesOf(solution as Solution))) {
    checkAgrees(key, start[key as keyof Game], value, 'the solution');
  }
  return (own, rival, state) => scoreOfValue(valueOf(own, rival, state));
}

/** Lets a model use the `solution` option. The levels take no solution, so an app that only plays them bundles less. */
export function withSolutions(model: GameModel<Game, Point>): GameModel<Game, Point> {
  return { ...model, lookUpIn };
}

/** Converts a packed value to a search score. */
function scoreOfValue(value: number): number {
  if (value === UNKNOWN || value === 0) return value;
  return value > 0 ? WIN - pliesToEnd(value) : pliesToEnd(value) - WIN;
}
