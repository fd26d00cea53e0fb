import type { GameDefinition } from '../../../core/definition';
import { firstGame, type MatchOptions } from '../options';
import type { Point } from './board';
import { geometry, pieces, racks, RULE_OPTIONS, type Game } from './game';
import { formatPosition } from './notation';
import { legalMoves, outcome, validateMove } from './rules';
import { restoreGame } from './setup';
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
