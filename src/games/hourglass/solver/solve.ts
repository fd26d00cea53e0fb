// Checks the options of the two solvers, and runs the retrograde analysis.

import { isObject } from '../../../core/errors';
import { checkAgrees, checkCallback, checkOption, checkOptions } from '../../../core/options';
import { PLY } from '../../../engine/constants';
import { toNode } from '../play/model';
import type { BoardName } from '../rules/board';
import type { Game, GameOptions } from '../rules/game';
import { createGame } from '../rules/notation';
import { CLASSIC_PIECES, ENDGAME_PIECES, type Solution } from './solution';
import { solve } from './retrograde';

/** The options of {@link solveClassic}. You can also pass a game, to solve for that game's rules. */
export interface SolveOptions extends Pick<GameOptions, 'mustJump' | 'safeCentre'> {
  /** Called with the fraction of the work done so far, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The options of {@link solveEndgames}. */
export interface EndgameOptions extends SolveOptions {
  /** The maximum number of pieces on the board, counting both sides, from 2 to 6. Default 5. */
  readonly pieces?: number;
}

const DEFAULT_PIECES = 5;

/**
 * Solves every position on the Classic board under one set of rules. The solution takes 3.2 MB of memory.
 *
 * @param rules - The rule options, or a Classic game whose rules to use. Default: the standard rules.
 * @throws `bad-option` for an invalid option or a game on the Tall board.
 * @example
 * const solution = solveClassic({ mustJump: true });
 * probe(solution, createGame({ mustJump: true })).result; // 'win'
 */
export function solveClassic(rules: SolveOptions = {}): Solution {
  return solveBoard('classic', CLASSIC_PIECES, rules);
}

/**
 * Solves every position on the Tall board that has at most `options.pieces` pieces. Five pieces take under a second and
 * 4 MB of memory. Six take several seconds and 27 MB, so solve once and reuse the solution.
 *
 * @throws `bad-option` for an invalid option or a game on the Classic board.
 * @example
 * const solution = solveEndgames({ pieces: 5 });
 * const move = hint(game, { solution });
 */
export function solveEndgames(options: EndgameOptions = {}): Solution {
  checkIsObject(options);
  const { pieces = DEFAULT_PIECES, ...rules } = options;
  checkOption('pieces', pieces, ENDGAME_PIECES);
  return { ...solveBoard('tall', pieces, rules), pieces };
}

/** Throws the usual `bad-option` error for options that are not an object, before they are destructured. */
function checkIsObject(options: unknown): void {
  if (!isObject(options)) checkOptions(options, {});
}

function solveBoard(board: BoardName, pieces: number, options: SolveOptions): Solution {
  checkIsObject(options);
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
