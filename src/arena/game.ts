// A finished arena game, its conversion to a record, and the series (single game or match) that it belongs to.

import type { AnyGame, GameDefinition, Outcome } from '../core/game';
import { pickOptions } from '../core/options';
import type { BySide, Side } from '../core/sides';
import { createMatch, nextGame, withRecord } from '../match/match';
import { addComment, declareResult, type GameRecord, replay, resultOf } from '../record/record';
import type { Plan } from './plan';
import type { TimeTaken } from './player';

/** Why a player forfeited a game. */
export interface Fault {
  /** The name of the player that forfeited. */
  readonly player: string;
  /** What went wrong, such as an illegal move, a thrown error or a loss on time. */
  readonly reason: string;
  /** The position in which the player was to move. */
  readonly position: string;
  /**
   * `time` for a game lost on the clock, which is an ordinary loss. `error` for a throw, a crash, an illegal move, or a
   * hang in a run with no clock, which mean that the bot is broken. Older results files have none of the fields from
   * here on, and their faults count as ordinary losses.
   */
  readonly kind?: 'time' | 'error';
  /** The `seed` that the player was given for this move. */
  readonly seed?: number;
  /** The illegal move, if the player returned one. */
  readonly move?: string;
  /** The stack trace, if the player threw an error that has one. */
  readonly stack?: string;
}

/** One finished game of an arena run. */
export interface ArenaGame {
  /** The game's index in the run, from 0. All the games of one match have the same index. */
  readonly index: number;
  /** The name of the player that had Red. */
  readonly red: string;
  /** The name of the player that had Blue. */
  readonly blue: string;
  /** The starting position. Absent if the game began at the position that the run's `rules` give. */
  readonly start?: string;
  /** `null` if nobody won. */
  readonly winner: Side | null;
  /** How the game ended. */
  readonly reason: Outcome['reason'] | 'forfeit';
  /** All the moves, including the opening, separated by spaces. */
  readonly moves: string;
  /** Set if a player forfeited, and otherwise `null`. */
  readonly fault: Fault | null;
  /** The time that each side used. Older results files do not have this field. */
  readonly times?: BySide<TimeTaken>;
}

/** What is played at one index of a run: a single game, or all the games of one match. */
export type Series = readonly ArenaGame[];

/** Returns a game's moves as a list. They are stored as one string, separated by spaces. */
export function movesOf({ moves }: Pick<ArenaGame, 'moves'>): string[] {
  return moves ? moves.split(' ') : [];
}

/** Creates a game under the plan's rules, at `position` if one is given. */
export function startingGame<G extends AnyGame>(
  definition: GameDefinition<G>,
  { rules }: Plan,
  position?: string,
): G {
  const defaultStart = definition.createGame(rules);
  return position === undefined
    ? defaultStart
    : definition.createGame({ ...pickOptions(definition.ruleOptions, defaultStart), position });
}

/** Replays an arena game into a game record, with tags for the players and a comment for any forfeit. */
export function recordOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  plan: Plan,
  game: ArenaGame,
): GameRecord<G, P> {
  const played = declareResult(
    replay(definition, startingGame(definition, plan, game.start), movesOf(game)),
    resultOf(game),
  );
  const tags = { Round: String(game.index + 1), Red: game.red, Blue: game.blue, Termination: game.reason };
  const record = { ...played, tags };
  return game.fault ? addComment(record, `${game.fault.player} forfeits: ${game.fault.reason}`) : record;
}

/** A match is given up, as a draw, after this many games in a row that nobody won. */
export const MAX_REPLAYS = 20;

/**
 * Returns the starting position of the next game in a series, or `null` if the series is over. A forfeit loses the
 * whole match.
 */
export function nextStart(definition: GameDefinition, plan: Plan, games: Series): string | null {
  if (!plan.matches || games[games.length - 1].fault) return null;
  const { start } = games[0];
  let match = createMatch(definition, {
    ...plan.rules,
    ...(start !== undefined && { position: start }),
    starter: startingGame(definition, plan, start).turn,
    seed: 0,
  });
  for (const game of games) {
    match = withRecord(definition, match, replay(definition, match.game, movesOf(game)));
    if (!match.winner) match = nextGame(definition, match);
  }
  const isGivenUp = games.length >= MAX_REPLAYS && games.slice(-MAX_REPLAYS).every(({ winner }) => !winner);
  return match.winner || isGivenUp ? null : definition.formatPosition(match.game);
}

/** Returns the winner of a finished series, which is the winner of its last game. */
export function seriesWinner(series: Series): Side | null {
  return series[series.length - 1].winner;
}
