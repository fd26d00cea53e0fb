import { swapSides } from '../../../board/position-text';
import { deepFreeze } from '../../../core/freeze';
import type { GameDefinition } from '../../../core/game';
import { firstGame, MATCH_OPTIONS, type MatchOptions, warnings } from '../options';
import { BOARDS, type Point } from './board';
import { type Game, geometry, pieces, racks, RULE_OPTIONS } from './game';
import { formatPosition, restoreGame } from './notation';
import { legalMoves, outcome, validateMove } from './rules';

/**
 * The definition of Hourglass Jump. Pass it to functions that work with either game, such as those of
 * `hourglass-jump/record`, `hourglass-jump/ui` and `hourglass-jump/arena`.
 *
 * @example
 * const record = createRecord(hourglass, createGame());
 */
export const hourglass: GameDefinition<Game, Point, MatchOptions> = /* @__PURE__ */ deepFreeze({
  kind: 'hourglass',
  name: 'Hourglass Jump',
  ruleOptions: RULE_OPTIONS,
  matchOptions: MATCH_OPTIONS,
  hasCallOuts: true,
  hasCells: false,
  createGame: firstGame,
  restoreGame,
  legalMoves,
  validateMove,
  outcome,
  formatPosition,
  geometry,
  pieces,
  racks,
  remaining: ({ board, slides }) => ({ unit: 'slides', count: BOARDS[board].standOff - slides }),
  swapSides,
  warnings,
});
