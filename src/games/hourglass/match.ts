/**
 * Matches of Hourglass Jump: presets, the bot as an opponent, undo and hints.
 *
 * @module hourglass-jump/match
 */

export { BEST_OF_THREE, SINGLE_GAME, TOURNAMENT } from './options';
export type { BotOpponent, MatchOptions } from './options';
export {
  canUndo,
  createMatch,
  currentRecord,
  humanSides,
  nextGame,
  playMatch,
  undoMatch,
} from '../../match/match';
export type { Match, MatchSettings } from '../../match/match';
export { botMove, botTurn, buyHint, HINT } from '../../match/opponent';
export { PACE } from '../../match/pace';
export { restoreMatch } from '../../match/restore';
