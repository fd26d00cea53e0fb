import type { Game, Move } from 'hourglass-jump';
import * as bot from 'hourglass-jump/bot';
import { probe, solveClassic, type Solution } from 'hourglass-jump/solver';
import { serveBot } from 'hourglass-jump/worker';

let solution: Solution | undefined;

/** On Classic, hints are perfect. */
function hint(game: Game): Move {
  const { board, mustJump, safeCentre } = game;
  if (board !== 'classic') return bot.hint(game);
  if (solution?.mustJump !== mustJump || solution.safeCentre !== safeCentre) {
    solution = solveClassic({ mustJump, safeCentre });
  }
  return probe(solution, game).move;
}

serveBot({ ...bot, hint }, self);
