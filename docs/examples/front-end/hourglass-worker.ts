// The bot, with exact hints and reviews on all of Classic and in Tall's endgames.

import { pieces, type Game } from 'hourglass-jump';
import * as bot from 'hourglass-jump/bot';
import { solveClassic, solveEndgames, type Solution } from 'hourglass-jump/solver';
import { serveBot } from 'hourglass-jump/worker';

const ENDGAME = 5;

const solutions = new Map<string, Solution>();

function solutionFor({ board, mustJump, safeCentre }: Game): Solution {
  const [key, rules] = [`${board} ${mustJump} ${safeCentre}`, { mustJump, safeCentre }];
  const solution =
    solutions.get(key) ??
    (board === 'classic' ? solveClassic(rules) : solveEndgames({ ...rules, pieces: ENDGAME }));
  solutions.set(key, solution);
  return solution;
}

const exact = {
  hint: (game: Game) =>
    bot.hint(game, {
      solution: game.board === 'classic' || pieces(game).length <= ENDGAME ? solutionFor(game) : undefined,
    }),
  review: (record: bot.PlayedGame<Game>, options: object) =>
    bot.review(record, { ...options, solution: solutionFor(record.start) }),
};

serveBot({ ...bot, ...exact }, self);
