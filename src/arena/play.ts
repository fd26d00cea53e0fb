// Plays the game or match at one index of a run, enforcing the time control and the forfeits.

import { formatMove } from '../board/move-text';
import { isEngineError, unwrap } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { mix } from '../core/random';
import { now, throwIfAborted } from '../core/runtime';
import { bySide, otherSide } from '../core/sides';
import { type ArenaGame, type Fault, nextStart, type Series, startingGame } from './game';
import { randomOpening } from './openings';
import { fixtureAt, type Plan } from './plan';
import {
  addTimes,
  allowanceFor,
  askPlayer,
  type Failure,
  failureOf,
  lostOnTime,
  NO_TIME,
  type TimedPlayer,
  type TimeTaken,
} from './player';

/** Everything needed to play a run's games. */
export interface ArenaSetup<G extends AnyGame> {
  readonly definition: GameDefinition<G>;
  readonly plan: Plan;
  readonly players: Readonly<Record<string, TimedPlayer<G>>>;
  readonly signal: AbortSignal;
  /**
   * Prepares a player for a game, without using its clock. If the promise rejects, the player forfeits. An
   * `EngineError` means that the player cannot play at all, and ends the run.
   */
  readonly ready?: (player: string) => Promise<void> | undefined;
}

/**
 * Plays the game at `index` of the schedule, or all the games of the match at that index.
 *
 * @param opening - The position from the book, if the run has one.
 */
export async function playSeries<G extends AnyGame>(
  arena: ArenaSetup<G>,
  index: number,
  opening: string | undefined,
): Promise<Series> {
  const { definition, plan } = arena;
  const games: ArenaGame[] = [];
  let start: string | null | undefined = opening;
  while (start !== null) {
    games.push(await playGame(arena, index, games.length, start));
    start = nextStart(definition, plan, games);
  }
  return games;
}

/** Plays one game. `gamesPlayed` is the number of earlier games in this match. */
async function playGame<G extends AnyGame>(
  { definition, plan, players, signal, ready }: ArenaSetup<G>,
  index: number,
  gamesPlayed: number,
  start: string | undefined,
): Promise<ArenaGame> {
  const fixture = fixtureAt(plan, index);
  // Each game of a match needs its own seeds, or a drawn game could repeat move for move.
  const seedForGame = (seed: number): number => (gamesPlayed > 0 ? mix(seed, -gamesPlayed) : seed);
  let game = startingGame(definition, plan, start);
  const moves: string[] = [];
  for (const move of randomOpening(definition, game, plan, seedForGame(mix(plan.seed, fixture.round)))) {
    moves.push(formatMove(move));
    game = unwrap(definition.validateMove(game, move)).next;
  }
  const times = { red: NO_TIME, blue: NO_TIME };
  const finish = (
    { winner, reason }: Pick<ArenaGame, 'winner' | 'reason'>,
    fault: Fault | null,
  ): ArenaGame => {
    const { red, blue } = fixture;
    return {
      index,
      red,
      blue,
      ...(start && { start }),
      winner,
      reason,
      moves: moves.join(' '),
      fault,
      times: bySide((side) => rounded(times[side])),
    };
  };
  const forfeit = ({ kind, reason, move, stack }: Failure, seed: number): ArenaGame => {
    const position = definition.formatPosition(game);
    const fault = {
      player: fixture[game.turn],
      reason,
      position,
      kind,
      seed,
      ...(move !== undefined && { move }),
      ...(stack && { stack }),
    };
    return finish({ winner: otherSide(game.turn), reason: 'forfeit' }, fault);
  };
  for (;;) {
    const outcome = definition.outcome(game);
    if (outcome) return finish(outcome, null);
    const { turn } = game;
    const seed = mix(seedForGame(fixture.seed), moves.length);
    try {
      if (times[turn].moves === 0) await ready?.(fixture[turn]);
    } catch (error) {
      if (isEngineError(error)) throw error;
      return forfeit(failureOf(error), seed);
    }
    const allowance = allowanceFor(plan, times, turn);
    const begun = now();
    const answer = await askPlayer(definition, players[fixture[turn]], game, { seed, signal }, allowance);
    const ms = now() - begun;
    times[turn] = addTimes(times[turn], { moves: 1, totalMs: ms, maxMs: ms });
    throwIfAborted(signal);
    // An error shows that the bot is broken, even if its time had run out too.
    if (!answer.ok) return forfeit(answer, seed);
    if (allowance && ms > allowance.limitMs) {
      return forfeit({ kind: 'time', reason: lostOnTime(allowance) }, seed);
    }
    moves.push(formatMove(answer.move));
    game = answer.next;
  }
}

/** Rounds the times to the microsecond. */
function rounded({ moves, totalMs, maxMs }: TimeTaken): TimeTaken {
  return { moves, totalMs: Math.round(1000 * totalMs) / 1000, maxMs: Math.round(1000 * maxMs) / 1000 };
}
