// A thread that plays the games it is sent, one after another.

import type { MessagePort } from 'node:worker_threads';
import type { Plan } from '../../arena/plan';
import { playGame, type ArenaGame } from '../../arena/play';
import { isEngineError, refuse, type Refusal } from '../../core/errors';
import { ENGINES } from '../../games/index';
import type { Limits } from '../players/contestant';
import { contestantNamed } from '../players/named';
import type { Setup } from '../setup';

export interface GameThreadJob {
  readonly setup: Setup;
  readonly plan: Plan;
  /** What was typed for each of the plan's players. Their names differ from it where one is there twice. */
  readonly typed: readonly string[];
  readonly limits: Limits;
}

/** The index of a game to play, or the word to end. */
export type Order = number | 'close';

/** A finished game, or why none can be played. */
export type Delivery = ArenaGame | Refusal;

export function serveGames({ setup, plan, typed, limits }: GameThreadJob, port: MessagePort): void {
  const { definition } = ENGINES[setup.game];
  const { signal } = new AbortController();
  const contestants = typed.map((name) => contestantNamed(name, setup, limits));
  const players = Object.fromEntries(plan.players.map((name, index) => [name, contestants[index].play]));
  let work: Promise<unknown> = Promise.all(contestants.map((contestant) => contestant.prepare?.()));
  const report = (error: unknown): void => {
    if (!isEngineError(error)) throw error;
    port.postMessage(refuse(error.code, error.message));
  };
  let isClosing = false;

  port.on('message', async (order: Order) => {
    if (order === 'close') {
      isClosing = true;
      await Promise.all(contestants.map((contestant) => contestant.close?.()));
      process.exit();
    }
    work = work.then(async () => {
      for (const contestant of contestants) contestant.newGame?.();
      const game = isClosing ? null : await playGame(definition, plan, order, players, signal);
      // A game that was cut short by closing is no forfeit.
      if (!isClosing) port.postMessage(game);
    });
    work.catch(report);
  });
  work.catch(report);
}
