// The accuracy and the speed of `review`. With `--against`, both builds review the same games, and the working tree's
// search checks the verdicts of both.

import {
  type AnyGame,
  formatMove,
  type GameDefinition,
  hourglass,
  type Move,
  otherSide,
} from 'hourglass-jump';
import { type Player, runArena } from 'hourglass-jump/arena';
import type { Analysis, MoveReview } from 'hourglass-jump/bot';
import * as hourglassEngine from 'hourglass-jump/engine';
import { gameAt, type GameRecord } from 'hourglass-jump/record';
import { solveClassic } from 'hourglass-jump/solver';
import { yote } from 'hourglass-jump/yote';
import * as yoteEngine from 'hourglass-jump/yote/engine';
import { type Bot, type Build, CLASSIC, TALL, type Variant, YOTE } from './harness/library';
import { buildsOf, loadBots } from './harness/refs';
import { formatEstimate, formatNumber, formatShare, printTable } from './harness/table';
import { speedRatio, timeEach } from './harness/timing';

/** Games between two bot levels, to be reviewed. */
interface GameSet {
  readonly label: string;
  readonly variant: Variant;
  readonly definition: GameDefinition;
  /** A search whose score is the lead in pieces. */
  readonly materialBot: Pick<Bot, 'analyse'>;
  readonly levels: readonly (string | number)[];
  readonly games: number;
  readonly solution?: object;
}

const CLASSIC_GAMES: GameSet = {
  label: 'Classic',
  variant: CLASSIC,
  definition: hourglass,
  materialBot: hourglassEngine.createBot({
    evaluate: ({ own, rival }) => hourglassEngine.countPoints(own) - hourglassEngine.countPoints(rival),
  }),
  levels: ['easy', 'normal'],
  games: 40,
};

const YOTE_GAMES: GameSet = {
  label: 'Yoté',
  variant: YOTE,
  definition: yote,
  materialBot: yoteEngine.createBot({
    evaluate: ({ own, rival, ownHand, rivalHand }) =>
      yoteEngine.countPoints(own) + ownHand - yoteEngine.countPoints(rival) - rivalHand,
  }),
  levels: [1, 3],
  games: 40,
};

/** 20 times the nodes of a default review. */
const DEEP_NODES = 2_000_000;

async function playGames({ definition, variant, levels, games }: GameSet, bot: Bot): Promise<GameRecord[]> {
  function playerAt(level: string | number): Player {
    return (game, { seed }) => bot.chooseMove(game, { level, seed });
  }
  const records: GameRecord[] = [];
  await runArena(definition, {
    rules: variant.options,
    games,
    players: { one: playerAt(levels[0]), other: playerAt(levels[1]) },
    onGame: ({ record }) => void records.push(record),
  });
  return records;
}

function scoreOf(lines: readonly Analysis[], move: Move): number {
  return lines.filter((line) => formatMove(line.move) === formatMove(move))[0].score;
}

/** Whether the best reply leaves the mover two pieces worse off than now, and than after some other move. */
function isAvoidableLoss({ definition, materialBot }: GameSet, game: AnyGame, move: Move): boolean {
  const lines = materialBot.analyse(game, { depth: 2, exact: true });
  const pieces = definition.racks(game);
  const lead = pieces[game.turn] - pieces[otherSide(game.turn)];
  return scoreOf(lines, move) <= Math.min(lead, lines[0].score) - 2 && lines[0].winIn === null;
}

/** Whether a much deeper search finds the criticised move to be no worse than the one that the review suggests. */
function isRefuted({ materialBot }: GameSet, judge: Bot, game: AnyGame, { move, best }: MoveReview): boolean {
  const limits = { moves: [move, best], nodes: DEEP_NODES };
  let lines = judge.analyse(game, limits);
  // If both moves lose the game, compare them by the pieces that they lose.
  if (lines.every(({ winIn }) => (winIn ?? 0) < 0)) {
    lines = materialBot.analyse(game, { ...limits, depth: 4, exact: true });
  }
  return scoreOf(lines, move) >= scoreOf(lines, best);
}

/** Returns a table row for each build. */
async function measureReviews(set: GameSet, against?: Build): Promise<string[][]> {
  const bots = await loadBots(against, set.variant, 'review');
  const records = await playGames(set, bots[0]);
  const reviewed = bots.map((): { record: GameRecord; moves: MoveReview[] }[] => []);
  const times = timeEach(
    records,
    bots.map((bot, index) => (record: GameRecord) => {
      reviewed[index].push({ record, moves: bot.review(record, { solution: set.solution }) });
    }),
  );

  // The builds mostly criticise the same moves, so the deep searches are cached.
  const refutations = new Map<string, boolean>();
  function isRefutedCached(game: AnyGame, review: MoveReview): boolean {
    const key = JSON.stringify([game, review.move, review.best]);
    const refuted = refutations.get(key) ?? isRefuted(set, bots[0], game, review);
    refutations.set(key, refuted);
    return refuted;
  }

  return buildsOf(against).map((build, index) => {
    const plies = reviewed[index].flatMap(({ record, moves }) =>
      moves.map((review) => ({ review, game: gameAt(set.definition, record, review.ply) })),
    );
    const losses = plies.filter(({ game, review }) => isAvoidableLoss(set, game, review.move));
    const named = losses.filter(({ review }) => review.reason !== null);
    // A review with a solution is exact, so a search cannot refute it.
    const criticised = set.solution ? [] : plies.filter(({ review }) => review.reason !== null);
    const refuted = criticised.filter(({ game, review }) => isRefutedCached(game, review));
    const totalMs = times[index].reduce((sum, ms) => sum + ms);
    return [
      against ? `${set.label}: ${build.name}` : set.label,
      formatShare(named.length, losses.length),
      set.solution ? '-' : formatShare(refuted.length, criticised.length),
      formatNumber((60 * totalMs) / plies.length),
      ...(against && index === 0 ? [formatEstimate(speedRatio(times[0], times[1]), '×')] : []),
    ];
  });
}

export async function reviews(against?: Build): Promise<void> {
  const sets = [
    { ...CLASSIC_GAMES, label: 'Classic, solved', games: 200, solution: solveClassic() },
    CLASSIC_GAMES,
    { ...CLASSIC_GAMES, label: 'Tall', variant: TALL, games: 12 },
    YOTE_GAMES,
  ];
  const rows: string[][] = [];
  for (const set of sets) rows.push(...(await measureReviews(set, against)));
  const header = ['', 'two-piece losses named', 'criticisms refuted', 'ms per 60 plies'];
  printTable(against ? [...header, 'speed ratio'] : header, rows);
}

/** In Classic games between Normal bots, compares the blunders that `review` finds with and without a solution. */
export async function blunders(against?: Build): Promise<void> {
  const bots = await loadBots(against, CLASSIC, 'review');
  const records = await playGames({ ...CLASSIC_GAMES, levels: ['normal', 'normal'], games: 60 }, bots[0]);
  const markBlunders = (bot: Bot, options?: object): boolean[] =>
    records.flatMap((record) => bot.review(record, options).map(({ verdict }) => verdict === 'blunder'));
  const exact = markBlunders(bots[0], { solution: solveClassic() });
  const rows = buildsOf(against).map((build, index) => {
    const marks = markBlunders(bots[index]);
    const found = marks.filter((isMarked, ply) => isMarked && exact[ply]);
    const falseAlarms = marks.filter((isMarked, ply) => isMarked && !exact[ply]);
    return [build.name, formatShare(found.length, exact.filter(Boolean).length), String(falseAlarms.length)];
  });
  printTable(['', "the solver's blunders found", 'false alarms'], rows);
}

/** In Classic games, counts the faulted moves whose suggested move the solver has losing as fast or faster. */
export async function advice(against?: Build): Promise<void> {
  const bots = await loadBots(against, CLASSIC, 'review');
  const rows: string[][] = [];
  for (const mustJump of [false, true]) {
    const solution = solveClassic({ mustJump });
    const variant = { ...CLASSIC, options: { mustJump } };
    const records = await playGames({ ...CLASSIC_GAMES, variant, games: 100 }, bots[0]);
    const losesAsFast = (record: GameRecord, { ply, move, best }: MoveReview): boolean => {
      const lines = bots[0].analyse(gameAt<AnyGame, string>(hourglass, record, ply), {
        moves: [move, best],
        solution,
      });
      return scoreOf(lines, best) < 0 && scoreOf(lines, best) <= scoreOf(lines, move);
    };
    const countWrong = (bot: Bot, options: object): string => {
      const faults = records.flatMap((record) =>
        bot.review(record, options).flatMap((review) => (review.reason ? [losesAsFast(record, review)] : [])),
      );
      return formatShare(faults.filter(Boolean).length, faults.length);
    };
    for (const [index, { name }] of buildsOf(against).entries()) {
      const label = `${mustJump ? 'mustJump' : 'default rules'}: ${name}`;
      rows.push([label, countWrong(bots[index], { solution }), countWrong(bots[index], {})]);
    }
  }
  printTable(['advice that loses as fast', 'with a solution', 'without'], rows);
}
