import type { GameDefinition } from '../../../core/definition';
import type { Point } from './board';
import { geometry, pieces, racks, restoreGame, RULE_OPTIONS, type Game } from './game';
import { firstGame, type MatchOptions } from '../options';
import { formatPosition } from './notation';
import { legalMoves, outcome, validateMove } from './rules';
import { warnings } from './warnings';

/** Hourglass Jump as one value, to hand to `/record`, `/ui` and `/arena`. */
export const hourglass: GameDefinition<Game, Point, MatchOptions> = {
  kind: 'hourglass',
  name: 'Hourglass Jump',
  ruleOptions: RULE_OPTIONS,
  hasCallOuts: true,
  createGame: firstGame,
  restoreGame,
  legalMoves,
  validateMove,
  outcome,
  formatPosition,
  geometry,
  pieces,
  racks,
  warnings,
};
