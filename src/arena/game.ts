// A finished game of a run, the record that it makes, and the series that it belongs to.

import type { AnyGame, GameDefinition, Outcome } from '../core/game';
import { pickOptions } from '../core/options';
import type { BySide, Side } from '../core/sides';
import { createMatch, nextGame, withRecord } from '../match/match';
import { addComment, declareResult, type GameRecord, replay, resultOf } from '../record/record';
import type { Plan } from './plan';
import type { TimeTaken } from './player';

/** Why a player forfeited a game. */
export interface Fault {
  readonly player: string;
  readonly reason: string;
  /** The position in which it was to move. */
  readonly position: string;
}

/** One finished game of a run. */
export interface ArenaGame {
  /** Its place in the run, from 0. The games of a match share one. */
  readonly index: number;
  readonly red: string;
  readonly blue: string;
  /** The position that it started from, where that is not the start of the run's rules. */
  readonly start?: string;
  readonly winner: Side | null;
  readonly reason: Outcome['reason'] | 'forfeit';
  /** Every move as text, the opening's too, with spaces between. */
  readonly moves: string;
  readonly fault: Fault | null;
  /** Absent from a results file that is older than this field. */
  readonly times?: BySide<TimeTaken>;
}

/** What is played at one index of a run: a single game, or all the games of one match. */
export type Series = readonly ArenaGame[];

export function movesOf({ moves }: Pick<ArenaGame, 'moves'>): string[] {
  return moves ? moves.split(' ') : [];
}

export function startingGame<G extends AnyGame>(
  definition: GameDefinition<G>,
  { rules }: Plan,
  position?: string,
): G {
  const usual = definition.createGame(rules);
  return position === undefined
    ? usual
    : definition.createGame({ ...pickOptions(definition.ruleOptions, usual), position });
}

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

/** The position that the next game of a series starts from, or `null` if it is over. A forfeit loses a whole match. */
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

/** The last game of a match that is over decides it. */
export function matchWinner(series: Series): Side | null {
  return series[series.length - 1].winner;
}
