import { deepFreeze } from '../../../core/freeze';
import type { GameDefinition } from '../../../core/game';
import { firstGame, MATCH_OPTIONS, type MatchOptions } from '../options';
import type { Point } from './board';
import { type Game, geometry, hands, pieces, racks, RULE_OPTIONS } from './game';
import { formatPosition, restoreGame, swapSidesAndHands } from './notation';
import { legalMoves, outcome, validateMove } from './rules';

/**
 * The definition of Yoté. Pass it to functions that work with either game, such as those of `hourglass-jump/record`,
 * `hourglass-jump/ui` and `hourglass-jump/arena`.
 *
 * @example
 * const record = createRecord(yote, createGame());
 */
export const yote: GameDefinition<Game, Point, MatchOptions> = /* @__PURE__ */ deepFreeze({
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
});
