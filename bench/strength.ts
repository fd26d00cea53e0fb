// How well the bots play. These take minutes.

import * as hourglass from 'hourglass-jump';
import { formatReport, runArena, type ArenaOptions, type Player } from 'hourglass-jump/arena';
import * as hourglassBot from 'hourglass-jump/bot';
import { probe, solveClassic, solveEndgames } from 'hourglass-jump/solver';
import * as yote from 'hourglass-jump/yote';
import * as yoteBot from 'hourglass-jump/yote/bot';
import { countPoints, createBot } from 'hourglass-jump/yote/engine';
import { figure, msOf, report, type Target } from './measure';
import { randomPositions, wonEndings } from './positions';
import { fromRelease } from './release';

interface Bot {
  chooseMove(game: hourglass.AnyGame, options: object): hourglass.Move;
  search(game: hourglass.AnyGame, options: object): { readonly move: hourglass.Move };
  hint(game: hourglass.AnyGame): hourglass.Move;
}

type Contest = readonly [
  name: string,
  definition: hourglass.GameDefinition,
  bot: Bot,
  options: Partial<ArenaOptions>,
];

const YOTE: Contest = ['yote', yote.yote, yoteBot, {}];
const TALL: Contest = [
  'tall',
  hourglass.hourglass,
  hourglassBot,
  { rules: { board: 'tall' }, openings: 'unbalanced' },
];

async function duel(
  [name, definition, bot, options]: Contest,
  games: number,
  playerOf: (bot: Bot) => Player,
  target: Target,
): Promise<void> {
  const released = await fromRelease<Bot>(`games/${definition.kind}/bot.js`);
  const result = await runArena(definition, {
    ...options,
    games,
    players: { ours: playerOf(bot), release: playerOf(released) },
  });
  const [{ wins, draws }] = result.pairings;
  report(`${name}: score against the release`, (100 * (wins + draws / 2)) / games, '%', target);
  console.log(formatReport(result).replace(/^/gm, '    '));
}

const timed =
  (bot: Bot): Player =>
  (game, { seed }) =>
    bot.search(game, { timeMs: 20, seed }).move;

export const yoteDuel = (): Promise<void> => duel(YOTE, 400, timed, ['≥', 50]);
export const tallDuel = (): Promise<void> => duel(TALL, 400, timed, ['≥', 50]);

export async function hintTime(): Promise<void> {
  for (const [name, definition, bot, { rules = {} }] of [YOTE, TALL]) {
    const bots = [bot, await fromRelease<Bot>(`games/${definition.kind}/bot.js`)];
    const times = randomPositions(definition, rules, 30).map(({ game }) =>
      bots.map((each) => msOf(() => each.hint(game))),
    );
    const [ours, theirs] = [0, 1].map(
      (index) => times.reduce((total, pair) => total + pair[index], 0) / times.length,
    );
    report(`${name}: a hint's time, to the release`, ours / theirs, '×', ['≤', 0.6], `${figure(ours)} ms`);
  }
}

export async function endings(): Promise<void> {
  const solutions = { tall: solveEndgames({ pieces: 6 }), classic: solveClassic() };
  const bots = [hourglassBot, await fromRelease<Bot>('games/hourglass/bot.js')];
  const cases = [
    ['tall', 2, 1],
    ['tall', 3, 1, 70],
    ['tall', 4, 1, 90],
    ['tall', 5, 1, 95],
    ['tall', 4, 2],
    ['classic', 2, 1],
    ['classic', 3, 1],
    ['classic', 3, 2],
    ['classic', 4, 2],
  ] as const;
  for (const [board, own, rival, target] of cases) {
    const solution = solutions[board];
    const starts = wonEndings(board, own, rival, 200, (game) => probe(solution, game).result === 'win');
    const [ours, theirs] = bots.map((bot) => {
      const won = starts.filter((game, seed) => {
        while (!hourglass.outcome(game)) {
          game = hourglass.play(
            game,
            game.turn === 'red' ? bot.chooseMove(game, { level: 'hard', seed }) : probe(solution, game).move,
          );
        }
        return hourglass.outcome(game)?.winner === 'red';
      });
      return (100 * won.length) / starts.length;
    });
    report(
      `${board}, ${own} v ${rival}: Hard wins`,
      ours,
      '%',
      target && ['≥', target],
      `the release ${figure(theirs)}%`,
    );
  }
}

/** Level 8 plays both sides. A move is a slip if it loses a piece by force within six plies, and another does not. */
export function tactics(): void {
  const counter = createBot({
    evaluate: ({ own, rival, ownHand, rivalHand }) =>
      100 * (countPoints(own) + ownHand - countPoints(rival) - rivalHand),
  });
  const [games, plies] = [150, 10];
  let slips = 0;
  for (let seed = 0; seed < games; seed++) {
    for (let game = yote.createGame({ moveLimit: 39 }); game.movesMade < plies;) {
      const move = yoteBot.chooseMove(game, { level: 8, seed });
      const [{ score }] = counter.analyse(game, { moves: [move], depth: 6, exact: true });
      const { red, blue } = yote.racks(game);
      const lead = 100 * (game.turn === 'red' ? red - blue : blue - red);
      if (score < lead && counter.search(game, { depth: 6, exact: true }).score > score) slips++;
      game = yote.play(game, move);
    }
  }
  report(
    'level 8: slips in 500 opening moves',
    (500 * slips) / (games * plies),
    '',
    ['≤', 0.99],
    `${slips} of ${games * plies}`,
  );
}
