// Whole matches. The rules of a match say who starts each game, and when it is won.

import type { GameDefinition } from '../core/game';
import type { Side } from '../core/sides';
import { createMatch, nextGame, withRecord } from '../match/match';
import { replay } from '../record/record';
import { type Bout, movesOf, startingGame } from './game';
import type { Plan } from './plan';

/** A match is given up, as a draw, after this many games in a row that nobody won. */
export const MAX_REPLAYS = 20;

/** The position that a bout's next game starts from, or `null` if it is over. A forfeit loses a whole match. */
export function nextStart(definition: GameDefinition, plan: Plan, games: Bout): string | null {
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
export function matchWinner(bout: Bout): Side | null {
  return bout[bout.length - 1].winner;
}
