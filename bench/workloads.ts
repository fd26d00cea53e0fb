// The work that is timed in child processes. Each function does its untimed preparation, and returns the work itself.

import type { AnyGame } from 'hourglass-jump';
import type * as Solver from 'hourglass-jump/solver';
import type * as Engine from 'hourglass-jump/engine';
import { appWorkloads } from './app-workloads';
import { type Build, load, loadBot, loadRules, MissingFeature, type Subject } from './harness/library';
import type { Work } from './harness/process';
import { chessPerft, chessValidation, draughtsPerft, draughtsRandomGames } from './other-libraries';
import { createRandom, randomPositions } from './random';

async function startOf({ build, variant }: Subject): Promise<AnyGame> {
  return (await loadRules(build, variant)).createGame(variant.options);
}

/** Both games' `/engine` have the functions that are used here, so one type serves for both. */
function loadEngine({ build, variant }: Subject, needed: keyof typeof Engine): Promise<typeof Engine> {
  return load<typeof Engine>(build, `${variant.entry}/engine`, needed);
}

async function perft(settings: Subject & { depth: number }): Promise<Work> {
  const rules = await loadRules(settings.build, settings.variant);
  const game = await startOf(settings);
  return () => rules.perft(game, settings.depth);
}

async function search(settings: Subject & { nodes: number }): Promise<Work> {
  const bot = await loadBot(settings.build, settings.variant, 'search');
  const game = await startOf(settings);
  return () => bot.search(game, { nodes: settings.nodes }).nodes;
}

/** What a server does with a request: parse a position, then validate a move and play it. */
async function validation({ build, variant, requests }: Subject & { requests: number }): Promise<Work> {
  const rules = await loadRules(build, variant);
  const sent = randomPositions(rules, variant.options, requests).map(({ game, move }) => ({
    position: rules.formatPosition(game),
    move: rules.formatMove(move),
  }));
  // A round trip through JSON gives the flat strings that a server would receive.
  const received = JSON.parse(JSON.stringify(sent)) as typeof sent;
  return () =>
    received.filter(({ position, move }) => rules.validateMove(rules.createGame({ position }), move).ok)
      .length;
}

/** Random games through the public functions. */
async function randomGames({ build, variant, plies }: Subject & { plies: number }): Promise<Work> {
  const rules = await loadRules(build, variant);
  return () => {
    const random = createRandom();
    let game = rules.createGame(variant.options);
    for (let ply = 0; ply < plies; ply++) {
      if (rules.outcome(game)) game = rules.createGame(variant.options);
      const moves = rules.legalMoves(game);
      const result = rules.validateMove(game, moves[random(moves.length)]);
      if (result.ok) game = result.next;
    }
    return plies;
  };
}

/** Whole games between two levels, which change sides in each game. Each run has seeds of its own. */
async function levelGames({
  build,
  variant,
  levels,
  games,
}: Subject & { levels: readonly (string | number)[]; games: number }): Promise<Work> {
  const [rules, bot] = [await loadRules(build, variant), await loadBot(build, variant, 'chooseMove')];
  const start = rules.createGame(variant.options);
  let seed = 0;
  return () => {
    let plies = 0;
    for (const lastSeed = seed + games; seed < lastSeed; seed++) {
      for (let game = start, turn = seed; !rules.outcome(game); turn++, plies++) {
        game = rules.play(game, bot.chooseMove(game, { level: levels[turn % 2], seed }));
      }
    }
    return plies;
  };
}

/** A search to a fixed depth, in positions from random games. */
async function shallowSearch({ build, variant, depth }: Subject & { depth: number }): Promise<Work> {
  const bot = await loadBot(build, variant, 'search');
  const positions = randomPositions(await loadRules(build, variant), variant.options, 500);
  return () => positions.map(({ game }) => bot.search(game, { depth })).length;
}

/** Random games with a cursor's make and unmake, as in a Monte Carlo bot. */
async function playouts(settings: Subject & { games: number }): Promise<Work> {
  const { createCursor } = await loadEngine(settings, 'createCursor');
  const cursor = createCursor((await startOf(settings)) as never);
  const random = createRandom();
  function playOneGame(): number {
    let plies = 0;
    for (let count = cursor.generate(); count > 0; count = cursor.generate()) {
      cursor.make(random(count));
      plies++;
    }
    for (let ply = 0; ply < plies; ply++) cursor.unmake();
    return plies;
  }
  return () => {
    let moves = 0;
    for (let game = 0; game < settings.games; game++) moves += playOneGame();
    return moves;
  };
}

/** A search with `createBot`, whose callback returns either the built-in score or a one-line formula. */
async function customSearch(
  settings: Subject & { nodes: number; evaluation: 'built-in' | 'one-line' },
): Promise<Work> {
  const { countPoints, createBot, neighbours } = await loadEngine(settings, 'createBot');
  const game = (await startOf(settings)) as never;
  if (settings.evaluation === 'one-line') {
    const bot = createBot({
      evaluate: ({ own, rival }) =>
        100 * (countPoints(own) - countPoints(rival)) + countPoints(neighbours(own) & ~rival),
    });
    return () => bot.search(game, { nodes: settings.nodes }).nodes;
  }
  const bot = createBot({ evaluate: ({ score }) => score });
  try {
    bot.search(game, { depth: 1 });
  } catch (error) {
    throw new MissingFeature(`${settings.build.name} cannot evaluate with \`score\`: ${String(error)}`);
  }
  return () => bot.search(game, { nodes: settings.nodes }).nodes;
}

/** One call of a bot's function, in the given position or else at the start of the game. */
async function botCall(
  settings: Subject & { method: 'chooseMove' | 'search' | 'hint'; options: object; game?: AnyGame },
): Promise<Work> {
  const bot = await loadBot(settings.build, settings.variant, settings.method);
  const game = settings.game ?? (await startOf(settings));
  return () => {
    if (settings.method === 'hint') bot.hint(game);
    else bot[settings.method](game, settings.options);
    return 1;
  };
}

/** Solves all of Classic, or with `pieces` the endgames of Tall. */
async function solve({ build, pieces }: { build: Build; pieces?: number }): Promise<Work> {
  const solver = await load<typeof Solver>(build, './solver', pieces ? 'solveEndgames' : 'solveClassic');
  return () => {
    if (pieces) solver.solveEndgames({ pieces });
    else solver.solveClassic();
    return 1;
  };
}

export const workloads = {
  ...appWorkloads,
  perft,
  search,
  validation,
  randomGames,
  levelGames,
  shallowSearch,
  playouts,
  customSearch,
  botCall,
  solve,
  chessPerft,
  chessValidation,
  draughtsPerft,
  draughtsRandomGames,
};
