/**
 * Bot-against-bot benchmarks for either game, and their statistics.
 *
 * @module hourglass-jump/arena
 */

export type * from '../record/types';
export type { ArenaGame, Fault } from './game';
export type { Clock, Player, PlayerContext, TimeTaken } from './player';
export type { MatchSummary, Pairing, PlayerTime, Report, Spread } from './report';
export { runArena, type ArenaOptions } from './run';
export {
  elo,
  sprt,
  type Elo,
  type Pairs,
  type Rating,
  type Results,
  type Sprt,
  type SprtOptions,
} from './statistics';
export { formatReport, renderChart } from './format';
