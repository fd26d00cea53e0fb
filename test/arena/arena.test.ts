import { expect, test } from 'vitest';
import { formatReport, renderChart, runArena } from '../../src/arena/index';
import { chooseMove } from '../../src/games/hourglass/bot';
import { hourglass, legalMoves } from '../../src/games/hourglass/index';
import { TOURNAMENT } from '../../src/games/hourglass/match';
import { gameAt } from '../../src/record/index';
import { yote } from '../../src/games/yote/index';

const level =
  (level) =>
  (game, { seed }) =>
    chooseMove(game, { level, seed });
const first = (game) => legalMoves(game)[0];
const duel = { hard: level('hard'), easy: level('easy') };

async function run(options, definition = hourglass) {
  const games = [];
  return {
    games,
    report: await runArena(definition, { players: duel, onGame: (game) => games.push(game), ...options }),
  };
}

test('each opening is played from both sides, and the report adds the games up', async () => {
  const { games, report } = await run({ games: 40, rules: { board: 'tall' } });
  const openings = games.map(({ moves }) => moves.split(' ', 4).join());
  for (let index = 0; index < 40; index += 2) {
    expect([games[index].red, games[index + 1].red, openings[index]]).toEqual([
      'hard',
      'easy',
      openings[index + 1],
    ]);
  }
  expect(new Set(openings).size).toBeGreaterThan(17);
  const won = (name) => games.filter((game) => game[game.winner] === name).length;
  expect(report.pairings).toMatchObject([
    { a: 'hard', b: 'easy', wins: won('hard'), losses: won('easy'), draws: report.endings['stand-off'] },
  ]);
  expect(report.starterShare).toBe(
    (games.filter(({ winner }) => winner === 'red').length + report.endings['stand-off'] / 2) / 40,
  );
  expect(report.plies.max).toBe(Math.max(...games.map(({ record }) => record.moves.length)));
  expect(report.ratings[0].elo).toBeCloseTo(report.pairings[0].elo);
  for (const { record, winner, reason } of games) {
    expect(hourglass.outcome(gameAt(hourglass, record))).toEqual({ winner, reason });
  }
});

test('a seed gives the same run, and another seed another', async () => {
  const [one, same, other] = await Promise.all(
    [1, 1, 2].map((seed) => run({ games: 10, seed, rules: TOURNAMENT })),
  );
  expect(same).toEqual(one);
  expect(other.games).not.toEqual(one.games);
});

test('three players make a round robin, in Yoté too', async () => {
  const nth = (index) => async (game) => yote.legalMoves(game).at(index);
  const { report } = await run(
    { players: { a: nth(0), b: nth(-1), c: nth(0) }, games: 4, rules: { moveLimit: 10 } },
    yote,
  );
  expect(report.pairings.map(({ a, b, wins, draws, losses }) => a + b + (wins + draws + losses))).toEqual([
    'ab4',
    'ac4',
    'bc4',
  ]);
});

test.each([
  [
    'oops',
    () => {
      throw new Error('oops');
    },
  ],
  ['later', () => Promise.reject('later')],
  ['Illegal move (malformed)', () => undefined],
  [
    'Illegal move (not-your-piece)',
    (game) => first(Object.assign(game, { turn: game.turn === 'red' ? 'blue' : 'red' })),
  ],
])('a player forfeits with the reason %j, and the run goes on', async (reason, bad) => {
  const { report } = await run({
    players: { bad, first },
    games: 2,
    openingPlies: 0,
    rules: { board: 'tall' },
  });
  expect(report.pairings[0]).toMatchObject({ losses: 2, bound: 'upper' });
  const position = 'bbb/bbb/bbb/..././.../rrr/rrr/rrr r 0';
  expect(report.faults[0]).toEqual({
    index: 0,
    player: 'bad',
    reason: expect.stringContaining(reason),
    position,
  });
});

test.each([
  [['classic-safe-centre', 'repeated-games', 'decided-openings'], { rules: { safeCentre: true } }],
  [['repeated-games'], { players: { first, again: first, third: level('hard') }, openingPlies: 0 }],
  [['few-games', 'odd-games'], { games: 3 }],
  [['forfeits'], { players: { chooseMove, bad: () => 'x' }, rules: { board: 'tall' } }],
  [[], {}],
])('it warns of %j', async (codes, options) => {
  const { report } = await run({ games: 40, ...options });
  expect(report.warnings.map(({ code }) => code)).toEqual(codes);
});

test('SPRT stops early, at the end of a pair', async () => {
  const { report } = await run({ games: 5000, sprt: { elo0: 0, elo1: 50 } });
  expect([report.sprt.verdict, report.games % 2]).toEqual(['h1', 0]);
  expect(report.games).toBeLessThan(200);
});

test('an abort is heard, among quick players and by one that hangs', async () => {
  for (const players of [duel, { first, hung: () => new Promise(() => undefined) }]) {
    await expect(run({ players, games: 1e8, signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  }
});

test.each([
  { players: { first } },
  { players: { first, second: 'hard' } },
  { games: 0 },
  { signal: null },
  { rules: { ...TOURNAMENT, mustJump: true } },
])('wrong options are refused (%#)', (options) =>
  expect(run(options)).rejects.toMatchObject({ code: 'bad-option' }),
);

test('names stay text in the table and the chart', async () => {
  const { report } = await run({ players: { '<b>&\n\x1b[2J': first, first }, games: 2 });
  expect(formatReport(report)).toContain('<b>&  [2J  first');
  expect(renderChart(report)).toContain('&#60;b&#62;&#38;  [2J');
});
