/**
 * Perfect play: all of Classic, and the endgames of Tall.
 *
 * @module hourglass-jump/solver
 */

import { isObject } from '../../core/errors';
import { checkAgrees, checkCallback, checkOption, checkOptions } from '../../core/options';
import { PLY } from '../../engine/constants';
import { toNode } from './play/model';
import type { BoardName } from './rules/board';
import type { Game, GameOptions } from './rules/game';
import { createGame } from './rules/notation';
import { CLASSIC_PIECES, ENDGAME_PIECES, type Solution } from './solver/probe';
import { solve } from './solver/retrograde';

export type { AnyGame, Move } from '../../core/game';
export type { Point } from './rules/board';
export type { Game };
export { covers, probe, type Probe, type Solution } from './solver/probe';

/** The options of {@link solveClassic}. A game will do too. */
export interface SolveOptions extends Pick<GameOptions, 'mustJump' | 'safeCentre'> {
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The options of {@link solveEndgames}. */
export interface EndgameOptions extends SolveOptions {
  /** The most pieces on the board, both sides' together, from 2 to 6. Default 5. */
  readonly pieces?: number;
}

const DEFAULT_PIECES = 5;

/**
 * Solves every Classic position under some rules, or those of a game. The solution takes 3.2 MB.
 *
 * @throws `bad-option`
 * @example
 * const solution = solveClassic({ mustJump: true });
 * probe(solution, createGame({ mustJump: true })).result; // 'win'
 */
export function solveClassic(rules: SolveOptions = {}): Solution {
  return solveBoard('classic', CLASSIC_PIECES, rules);
}

/**
 * Solves every Tall position with up to so many pieces. Five take under a second and 4 MB, and six some seconds
 * and 27 MB, so keep the solution.
 *
 * @throws `bad-option`
 * @example
 * const solution = solveEndgames({ pieces: 5 });
 * const move = hint(game, { solution });
 */
export function solveEndgames(options: EndgameOptions = {}): Solution {
  if (!isObject(options as unknown)) checkOptions(options, {});
  const { pieces = DEFAULT_PIECES, ...rules } = options;
  checkOption('pieces', pieces, ENDGAME_PIECES);
  return { ...solveBoard('tall', pieces, rules), pieces };
}

function solveBoard(board: BoardName, pieces: number, options: SolveOptions): Solution {
  if (!isObject(options as unknown)) checkOptions(options, {});
  const { onProgress, ...rules } = options;
  checkCallback('onProgress', onProgress);
  const start = 'kind' in rules ? (rules as Game) : createGame({ board, ...rules });
  checkAgrees('board', start.board, board, 'the solver');
  const [, , state] = toNode(start);
  return {
    mustJump: start.mustJump,
    safeCentre: start.safeCentre,
    values: solve({ board, rules: state % PLY, pieces }, onProgress),
  };
}
