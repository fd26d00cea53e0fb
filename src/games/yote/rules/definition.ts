import type { GameDefinition } from '../../../core/definition';
import { firstGame, MATCH_OPTIONS, type MatchOptions } from '../options';
import type { Point } from './board';
import { geometry, hands, pieces, racks, RULE_OPTIONS, type Game } from './game';
import { formatPosition, swapSidesAndHands } from './notation';
import { legalMoves, outcome, validateMove } from './rules';
import { restoreGame } from './setup';

/** Yoté as one value, to hand to `/record`, `/ui` and `/arena`. */
export const yote: GameDefinition<Game, Point, MatchOptions> = {
  kind: 'yote',
  name: 'Yote',
  ruleOptions: RULE_OPTIONS,
  matchOptions: MATCH_OPTIONS,
  hasCallOuts: false,
  hasCells: true,
  createGame: firstGame,
  restoreGame,
  legalMoves,
  validateMove,
  outcome,
  formatPosition,
  geometry,
  pieces,
  racks,
  hands,
  remaining: ({ moveLimit, movesMade }) => ({ unit: 'moves', count: moveLimit - Math.floor(movesMade / 2) }),
  swapSides: swapSidesAndHands,
};
