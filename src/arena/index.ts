/**
 * Bot-against-bot benchmarks for either game, and their statistics.
 *
 * @module hourglass-jump/arena
 */

export { renderChart } from './chart';
export type { Clock, TimeTaken } from './clocks';
export type { ArenaGame, Fault } from './game';
export type { Player, PlayerContext } from './player';
export type { Rating } from './ratings';
export type { MatchSummary, Pairing, PlayerTime, Report, Spread } from './report';
export { runArena, type ArenaOptions } from './run';
export { elo, sprt, type Elo, type Pairs, type Results, type Sprt, type SprtOptions } from './statistics';
export { formatReport } from './table';
