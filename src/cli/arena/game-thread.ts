// A thread that plays the bouts it is sent, one after another.

import type { MessagePort } from 'node:worker_threads';
import type { Bout } from '../../arena/game';
import type { Plan } from '../../arena/plan';
import { playBout, type Venue } from '../../arena/play';
import { isEngineError, type Refusal, refuse } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import { ENGINES } from '../../games/index';
import type { Limits } from '../players/contestant';
import { contestantNamed, prepare } from '../players/named';
import type { Setup } from '../setup';

export interface GameThreadJob {
  readonly setup: Setup;
  readonly plan: Plan;
  readonly book: readonly string[];
  /** What was typed for each of the plan's players. Their names differ from it where one is there twice. */
  readonly typed: readonly string[];
  readonly limits: Limits;
}

/** The index of a bout to play, or the word to end. */
export type Order = number | 'close';

/** The word that its players have started, a finished bout, or why none can be played. */
export type Delivery = 'ready' | Bout | Refusal;

export function serveGames({ setup, plan, book, typed, limits }: GameThreadJob, port: MessagePort): void {
  const contestants = typed.map((name) => contestantNamed(name, setup, limits));
  const venue: Venue<AnyGame> = {
    definition: ENGINES[setup.game].definition,
    plan,
    book,
    movers: Object.fromEntries(plan.players.map((name, index) => [name, contestants[index].play])),
    signal: new AbortController().signal,
    ready: (name) => contestants[plan.players.indexOf(name)].newGame?.(),
  };
  let isClosing = false;
  let work = Promise.resolve();

  function deliver(make: () => Promise<Delivery>): void {
    work = work.then(async () => {
      const delivery = isClosing || (await make().catch(refusalOf));
      // A game that was cut short by closing is no forfeit.
      if (!isClosing) port.postMessage(delivery);
    });
  }

  deliver(async () => {
    for (const [index, contestant] of contestants.entries()) await prepare(typed[index], contestant);
    return 'ready';
  });
  port.on('message', async (order: Order) => {
    if (order !== 'close') return deliver(() => playBout(venue, order));
    isClosing = true;
    await Promise.all(contestants.map((contestant) => contestant.close?.()));
    process.exit();
  });
}

function refusalOf(error: unknown): Refusal {
  if (!isEngineError(error)) throw error;
  return refuse(error.code, error.message);
}
