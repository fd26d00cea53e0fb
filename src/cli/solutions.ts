// The solver's tables, for the commands that search.

import { fail } from '../core/errors';
import { pickOptions } from '../core/options';
import { ENGINES } from '../games/index';
import { type Args, numberFlag } from './command';
import { createProgress } from './progress';
import type { Setup } from './setup';

export const ENDGAMES_FLAG = {
  endgames: {
    value: 'N',
    help: 'On Tall, first solve the endgames of up to N pieces, from 2 to 6, for the search to look up.',
  },
};

/** The number of pieces that `--endgames` asks for, if the game has such tables. */
export function readEndgames(args: Args, { game, rules }: Setup): number | undefined {
  if (args.flags.endgames === undefined) return undefined;
  const { definition, solver } = ENGINES[game];
  if (!solver || solver.solvesWhole(definition.createGame(rules))) {
    fail('bad-option', '--endgames is for Hourglass Jump on Tall. On Classic, use "perfect".');
  }
  return numberFlag(args, 'endgames', solver.pieces);
}

export function checkSolvedWhole({ game, rules }: Setup): void {
  const { definition, solver } = ENGINES[game];
  if (!solver?.solvesWhole(definition.createGame(rules))) {
    fail('bad-option', 'Perfect play is known only for Hourglass Jump on Classic.');
  }
}

const solutions = new Map<string, object | undefined>();

/** Solves once for each rule set: the endgames of so many pieces or, with none given, a board that is solved whole. */
export function solutionFor({ game, rules }: Setup, pieces?: number): object | undefined {
  const { definition, solver } = ENGINES[game];
  const start = definition.createGame(rules);
  const key = JSON.stringify([pickOptions(definition.ruleOptions, start), pieces]);
  if (!solutions.has(key) && solver && (pieces || solver.solvesWhole(start))) {
    const progress = createProgress(100, 'Solving ');
    solutions.set(
      key,
      solver.solve(start, pieces, (share) => progress.show(Math.round(100 * share))),
    );
    progress.clear();
  }
  return solutions.get(key);
}
