// Whether `review` tells a learner the truth, and what that costs. These take minutes.

import * as hourglass from 'hourglass-jump';
import { type Player, runArena } from 'hourglass-jump/arena';
import * as hourglassBot from 'hourglass-jump/bot';
import * as hourglassEngine from 'hourglass-jump/engine';
import { gameAt, type GameRecord } from 'hourglass-jump/record';
import { solveClassic } from 'hourglass-jump/solver';
import * as yote from 'hourglass-jump/yote';
import * as yoteBot from 'hourglass-jump/yote/bot';
import * as yoteEngine from 'hourglass-jump/yote/engine';
import { figure, msOf, report } from './measure';
import { fromRelease } from './release';

type Game = hourglass.AnyGame;

interface Analyser {
  analyse(game: Game, options: object): hourglassBot.Analysis[];
}

interface Bot extends Analyser {
  chooseMove(game: Game, options: object): hourglass.Move;
  review(record: GameRecord, options?: object): hourglassBot.ReviewedMove[];
}

interface Lesson {
  readonly name: string;
  readonly definition: hourglass.GameDefinition;
  readonly bot: Bot;
  /** A search whose score is the lead in pieces. */
  readonly counter: Analyser;
  readonly levels: readonly (string | number)[];
  readonly games: number;
  readonly rules?: Record<string, string>;
  readonly solution?: object;
}

const LEARNER = {
  definition: hourglass.hourglass,
  bot: hourglassBot,
  counter: hourglassEngine.createBot({
    evaluate: ({ own, rival }) => hourglassEngine.countPoints(own) - hourglassEngine.countPoints(rival),
  }),
  levels: ['easy', 'normal'],
};

const YOTE: Lesson = {
  name: 'yote',
  definition: yote.yote,
  bot: yoteBot,
  counter: yoteEngine.createBot({
    evaluate: ({ own, rival, ownHand, rivalHand }) =>
      yoteEngine.countPoints(own) + ownHand - yoteEngine.countPoints(rival) - rivalHand,
  }),
  levels: [1, 3],
  games: 40,
};

/** 20 times the nodes of a default review. */
const DEEP_NODES = 2_000_000;

async function recordsOf({ definition, bot, levels, games, rules }: Lesson): Promise<GameRecord[]> {
  const records: GameRecord[] = [];
  const [one, other] = levels.map(
    (level): Player =>
      (game, { seed }) =>
        bot.chooseMove(game, { level, seed }),
  );
  await runArena(definition, {
    rules,
    games,
    players: { one, other },
    onGame: ({ record }) => void records.push(record),
  });
  return records;
}

async function measure(lesson: Lesson): Promise<void> {
  const { name, definition, bot, counter, solution } = lesson;
  const released = await fromRelease<Bot>(`games/${definition.kind}/bot.js`);
  const counts = { plies: 0, losses: 0, named: 0, faults: 0, refuted: 0, ms: 0, releaseMs: 0 };
  for (const record of await recordsOf(lesson)) {
    let reviews: hourglassBot.ReviewedMove[] = [];
    counts.ms += msOf(() => (reviews = bot.review(record, { solution })));
    counts.releaseMs += msOf(() => released.review(record, { solution }));
    for (const { ply, move, best, reason } of reviews) {
      const game = gameAt(definition, record, ply);
      const scoreOf = (lines: hourglassBot.Analysis[], wanted: hourglass.Move): number =>
        lines.filter((line) => hourglass.formatMove(line.move) === hourglass.formatMove(wanted))[0].score;
      // A loss is avoidable if the reply leaves the mover two pieces worse off than it is now, and than after another move.
      const lines = counter.analyse(game, { depth: 2, exact: true });
      const racks = definition.racks(game);
      const lead = racks[game.turn] - racks[hourglass.otherSide(game.turn)];
      const isLoss = scoreOf(lines, move) <= Math.min(lead, lines[0].score) - 2 && lines[0].winIn === null;
      counts.plies++;
      counts.losses += Number(isLoss);
      counts.named += Number(isLoss && reason !== null);
      if (reason === null || solution) continue;
      const limits = { moves: [move, best], nodes: DEEP_NODES };
      let deep = bot.analyse(game, limits);
      // Where both moves lose, only the pieces can tell them apart.
      if (deep.every(({ winIn }) => (winIn ?? 0) < 0)) {
        deep = counter.analyse(game, { ...limits, depth: 4, exact: true });
      }
      counts.faults++;
      counts.refuted += Number(scoreOf(deep, move) >= scoreOf(deep, best));
    }
  }
  const { plies, losses, named, faults, refuted, ms, releaseMs } = counts;
  report(
    `${name}: losses of two pieces named`,
    (100 * named) / losses,
    '%',
    ['≥', 90],
    `${named} of ${losses}`,
  );
  if (solution) return;
  report(`${name}: faults refuted`, (100 * refuted) / faults, '%', ['≤', 2], `${refuted} of ${faults}`);
  report(
    `${name}: time, to the release`,
    ms / releaseMs,
    '×',
    ['≤', 1.5],
    `${figure((60 * ms) / plies)} ms for 60 plies`,
  );
}

export async function reviews(): Promise<void> {
  await measure({ ...LEARNER, name: 'classic, solved', games: 200, solution: solveClassic() });
  await measure({ ...LEARNER, name: 'classic', games: 40 });
  await measure({ ...LEARNER, name: 'tall', games: 12, rules: { board: 'tall' } });
  await measure(YOTE);
}

/** On Classic games between Normal bots, whether `review` with no solution finds the solver's blunders. */
export async function blunders(): Promise<void> {
  const solution = solveClassic();
  const records = await recordsOf({ ...LEARNER, name: '', levels: ['normal', 'normal'], games: 60 });
  const blundersBy = (bot: Bot, options?: object): boolean[] =>
    records.flatMap((record) => bot.review(record, options).map(({ verdict }) => verdict === 'blunder'));
  const exact = blundersBy(hourglassBot, { solution });
  const [ours, theirs] = [hourglassBot, await fromRelease<Bot>('games/hourglass/bot.js')].map((bot) => {
    const said = blundersBy(bot).flatMap((is, ply) => (is ? [exact[ply]] : []));
    return { found: said.filter(Boolean).length, false: said.filter((is) => !is).length };
  });
  const detail = `of ${exact.filter(Boolean).length}, with ${ours.false} false; the release has ${theirs.false} false`;
  report("the solver's blunders found", ours.found, '', ['≥', theirs.found], detail);
}
