import type { GameDefinition } from '../../../core/definition';
import type { Point } from './board';
import { createGame, geometry, hands, pieces, racks, restoreGame, RULE_OPTIONS } from './game';
import type { Game, GameOptions } from './game';
import { formatPosition } from './notation';
import { legalMoves, outcome, validateMove } from './rules';

/** Yoté as one value, to hand to `/record`, `/ui` and `/arena`. */
export const yote: GameDefinition<Game, Point, GameOptions> = {
  kind: 'yote',
  name: 'Yote',
  ruleOptions: RULE_OPTIONS,
  hasCallOuts: false,
  createGame,
  restoreGame,
  legalMoves,
  validateMove,
  outcome,
  formatPosition,
  geometry,
  pieces,
  racks,
  hands,
};
