/**
 * Measure how strong a bot is by playing it against other bots, in Hourglass Jump or Yoté.
 *
 * {@link runArena} plays a duel or a round robin and returns a {@link Report} with scores, Elo ratings and error bars.
 * {@link formatReport} turns the report into text, and {@link renderChart} into an SVG chart. {@link elo} and {@link
 * sprt} apply the same statistics to results that you collected yourself.
 *
 * @module hourglass-jump/arena
 * @group API: bot development
 */

export type * from '../record/types';
export type { ArenaGame, Fault } from '../arena/game';
export type { Clock, Player, PlayerContext, TimeTaken } from '../arena/player';
export type { MatchSummary, Pairing, PlayerTime, Report, Spread } from '../arena/report';
export { runArena, type ArenaOptions } from '../arena/run';
export {
  elo,
  sprt,
  type Elo,
  type Pairs,
  type Rating,
  type Results,
  type Sprt,
  type SprtOptions,
} from '../arena/statistics';
export { formatReport, renderChart } from '../arena/format';
