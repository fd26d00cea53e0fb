/**
 * Matches of Hourglass Jump: presets, the bot as an opponent, undo and hints.
 *
 * @module hourglass-jump/match
 */

export { BEST_OF_THREE, SINGLE_GAME, TOURNAMENT } from '../hourglass/match-options';
export type { BotOpponent, MatchOptions } from '../hourglass/match-options';
export { canUndo, createMatch, currentRecord, humanSides, nextGame, playMatch, undoMatch } from './match';
export type { Match, MatchSettings } from './match';
export { botMove, botTurn, buyHint, HINT } from './opponent';
export { PACE } from './pace';
export { restoreMatch } from './restore';
