import type { GameDefinition } from '../../../core/definition';
import type { Point } from './board';
import { geometry, hands, pieces, racks, RULE_OPTIONS, type Game, type GameOptions } from './game';
import { formatPosition } from './notation';
import { legalMoves, outcome, validateMove } from './rules';
import { createGame, restoreGame } from './setup';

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
