/**
 * Bot-against-bot benchmarks for either game, and their statistics.
 *
 * @module hourglass-jump/arena
 */

export { renderChart } from './chart';
export type { ArenaGame, Fault, Player } from './play';
export type { Rating } from './ratings';
export type { Pairing, Report } from './report';
export { runArena, type ArenaOptions } from './run';
export { elo, sprt, type Elo, type Pairs, type Results, type Sprt, type SprtOptions } from './statistics';
export { formatReport } from './table';
