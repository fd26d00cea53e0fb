import type { GameDefinition } from '../core/definition';
import type { Point } from './board';
import { createGame, geometry, pieces, racks, restoreGame, RULE_OPTIONS } from './game';
import type { Game, GameOptions } from './game';
import { formatPosition } from './notation';
import { legalMoves, outcome, validateMove } from './rules';
import { warnings } from './warnings';

/** Hourglass Jump as one value, to hand to `/record`, `/ui` and `/arena`. */
export const hourglass: GameDefinition<Game, Point, GameOptions> = {
  kind: 'hourglass',
  name: 'Hourglass Jump',
  ruleOptions: RULE_OPTIONS,
  hasCallOuts: true,
  createGame,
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
