import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatReport, renderChart, runArena } from '../../../src/exports/arena';
import { chooseMove } from '../../../src/exports/bot';
import { hourglass, legalMoves } from '../../../src/exports/index';
import { TOURNAMENT } from '../../../src/exports/match';
import { append, createRecord, gameAt } from '../../../src/exports/record';
import { yote } from '../../../src/exports/yote';
import { untimed } from '../../support/games';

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

test('runArena plays each opening from both sides, and its report matches the games played', async () => {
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

test('runArena repeats its games for the same seed and plays different games for another seed', async () => {
  const [one, same, other] = await Promise.all(
    [1, 1, 2].map((seed) => run({ games: 10, seed, rules: TOURNAMENT })),
  );
  expect(untimed(same)).toEqual(untimed(one));
  expect(untimed(other.games)).not.toEqual(untimed(one.games));
});

test('runArena plays a Yoté round robin between three async players', async () => {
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
])(
  'a faulty arena player forfeits with the reason %j, and the remaining games are played',
  async (reason, bad) => {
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
      kind: 'error',
      seed: expect.any(Number),
      ...(reason === 'oops' && { stack: expect.stringContaining('run-arena.test.ts') }),
      ...(reason.startsWith('Illegal') && { move: expect.any(String) }),
    });
  },
);

test.each([
  [['classic-safe-centre', 'repeated-games', 'decided-openings'], { rules: { safeCentre: true } }],
  [['repeated-games'], { players: { first, again: first, third: level('hard') }, openingPlies: 0 }],
  [['few-games', 'odd-games'], { games: 3 }],
  [['forfeits'], { players: { chooseMove, bad: () => 'x' }, recover: true, rules: { board: 'tall' } }],
  [['narrow-interval'], { players: { hard: level('hard'), first }, rules: { board: 'tall' } }],
  [['single-games'], { players: { hard: level('hard'), normal: level('normal') }, rules: { games: 3 } }],
  [[], { players: { hard: level('hard'), normal: level('normal') } }],
])('the arena report has the warnings %j for a run that deserves them', async (codes, options) => {
  const { report } = await run({ games: 40, ...options });
  const found = untimed(report).warnings.map(({ code }) => code);
  expect(
    codes.length > 0 && !codes.includes('narrow-interval')
      ? found.filter((code) => code !== 'narrow-interval')
      : found,
  ).toEqual(codes);
});

test('runArena stops at the end of a game pair once SPRT reaches a verdict', async () => {
  const { report } = await run({ games: 5000, sprt: { elo0: 0, elo1: 50 } });
  expect([report.sprt.verdict, report.games % 2]).toEqual(['h1', 0]);
  expect(report.games).toBeLessThan(200);
});

test('an abort signal stops runArena, both with fast players and with a player that hangs', async () => {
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
  { games: 2, matches: 2 },
  { clock: { incrementMs: 5 } },
  { clock: { baseMs: 5 }, moveTimeMs: 5 },
  { marginMs: 5 },
  { openings: [] },
  { openings: 'unbalanced', openingPlies: 2 },
  { openings: ['bbb/bbb/./rrr/rrr r 0'], rules: { starter: 'blue' } },
  { rules: { ...TOURNAMENT, mustJump: true } },
])('runArena rejects the invalid options %o', (options) =>
  expect(run(options)).rejects.toMatchObject({ code: 'bad-option' }),
);

test('markup and control characters in player names are escaped in the arena table and chart', async () => {
  const { report } = await run({ players: { '<b>&\n\x1b[2J': first, first }, games: 2 });
  expect(formatReport(report)).toContain('<b>&  [2J  first');
  expect(renderChart(report)).toContain('&#60;b&#62;&#38;  [2J');
});

test.each([
  [hourglass, { board: 'tall' }, undefined, 0],
  [hourglass, { board: 'tall' }, 'unbalanced', 2],
  [hourglass, {}, 'unbalanced', 1],
  [yote, {}, 'unbalanced', 2],
])(
  'generated openings have no capture available and the requested material difference (case %#)',
  async (definition, rules, openings, gap) => {
    const seen = [];
    const look = (game) => void seen.push(game);
    await run(
      { players: { look, again: look }, rules, openings, openingPlies: openings ? 0 : 12, games: 40 },
      definition,
    );
    for (const game of seen) {
      const { red, blue } = definition.racks(game);
      expect([Math.abs(red - blue), definition.legalMoves(game).some(({ kind }) => kind === 'jump')]).toEqual(
        [gap, false],
      );
    }
    expect(new Set(seen.map(definition.formatPosition)).size).toBeGreaterThan(15);
  },
);

test('runArena plays each position and record of an opening book from both sides', async () => {
  const record = append(hourglass, createRecord(hourglass, hourglass.createGame()), 'a2-b3');
  const { games } = await run({ openings: [' B.B/.../b/.r./r.. R ', record] });
  expect(games.map(({ red, record }) => `${red} ${hourglass.formatPosition(record.start)}`)).toEqual([
    'hard b.b/.../b/.r./r.. r 0',
    'easy b.b/.../b/.r./r.. r 0',
    'hard bbb/bbb/r/.rr/rrr b 1',
    'easy bbb/bbb/r/.rr/rrr b 1',
  ]);
  await expect(run({ openings: [record, record], rules: { mustJump: true } })).rejects.toThrow(
    'Opening 1: mustJump',
  );
});

test('in a gauntlet only the first player meets the others', async () => {
  const { report } = await run({ players: { first, ...duel }, gauntlet: true, games: 4 });
  expect([report.pairings.map(({ a, b }) => `${a} ${b}`), report.ratings.length]).toEqual([
    ['first hard', 'first easy'],
    3,
  ]);
});

test('a best-of-three arena match ends at two wins, and the loser of a game starts the next', async () => {
  const { games, report } = await run({
    players: { a: level('normal'), b: level('normal') },
    rules: { games: 3 },
    matches: 20,
  });
  const won = { a: 0, b: 0 };
  for (let index = 0; index < 20; index++) {
    const match = games.filter((game) => game.index === index);
    const last = match.at(-1);
    expect(match.filter(({ winner }) => winner === last.winner)).toHaveLength(2);
    match
      .slice(1)
      .forEach(({ record }, before) =>
        expect(record.start.turn).not.toBe(match[before].winner ?? match[before].record.start.turn),
      );
    won[last[last.winner]]++;
  }
  expect(report).toMatchObject({
    games: games.length,
    pairings: [{ wins: won.a, losses: won.b }],
    matches: {
      played: 20,
      givenUp: 0,
      games: { mean: games.length / 20 },
      replayed: report.endings['stand-off'] / games.length,
    },
  });
});

test('the arena abandons a match after 20 games without a winner', async () => {
  const any = (game) => yote.legalMoves(game)[0];
  const { report } = await run(
    { players: { any, again: any }, rules: { moveLimit: 1 }, openingPlies: 0, matches: 2 },
    yote,
  );
  expect(report).toMatchObject({ games: 40, matches: { givenUp: 2 }, pairings: [{ draws: 2 }] });
  expect(formatReport(report)).toContain('2 given up after 20 games');
});

describe('arena time controls', () => {
  beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
  afterEach(() => void vi.useRealTimers());
  const taking =
    (ms, told = []) =>
    (game, context) => {
      told.push(context);
      vi.advanceTimersByTime(ms);
      return chooseMove(game, context);
    };
  const tall = { rules: { board: 'tall' }, games: 1 };

  test('a player receives its clock, and loses on time once it overruns by more than the margin', async () => {
    const told = [];
    const { report } = await run({
      ...tall,
      players: { slow: taking(40, told), first },
      clock: { baseMs: 100, incrementMs: 10 },
    });
    expect(told.map(({ clock }) => clock.leftMs)).toEqual([100, 70, 40, 10, 0]);
    expect(told[0]).toMatchObject({ timeMs: 8, clock: { incrementMs: 10 } });
    expect(report.faults).toMatchObject([
      { player: 'slow', kind: 'time', reason: expect.stringContaining('Lost on time') },
    ]);
  });

  test.each([
    [{}, 70, 0],
    [{}, 71, 1],
    [{ marginMs: 0 }, 21, 1],
  ])('with 20 ms per move and options %j, taking %d ms causes %d forfeits', async (margin, ms, forfeits) => {
    const { report } = await run({
      ...tall,
      players: { slow: taking(ms), first },
      moveTimeMs: 20,
      ...margin,
    });
    expect(report.endings.forfeit).toBe(forfeits);
  });

  test('a player that never answers loses on time', async () => {
    const { report } = await run({
      ...tall,
      players: { hung: () => new Promise(() => undefined), first },
      moveTimeMs: 1,
    });
    expect(report.faults[0]).toMatchObject({ kind: 'time', reason: expect.stringContaining('Lost on time') });
  });

  test('losses on time are ordinary losses, so an SPRT still gives a verdict', async () => {
    const players = { slow: taking(99), first };
    const { report } = await run({
      ...tall,
      games: 999,
      players,
      moveTimeMs: 1,
      sprt: { elo0: 0, elo1: 50 },
    });
    expect([report.sprt.verdict, report.endings.forfeit]).toEqual(['h0', report.games]);
    expect(report.warnings.map(({ code }) => code)).not.toContain('bot-error');
  });

  test('the first error is reported even after many losses on time, and even if it is late too', async () => {
    let calls = 0;
    const slow = (game) => (taking(99)(game), ++calls > 25 ? 'x' : first(game));
    const { report } = await run({ ...tall, games: 30, players: { slow, first }, moveTimeMs: 1 });
    expect(report.faults.map(({ kind }) => kind)).toEqual([...Array(20).fill('time'), 'error']);
  });

  test('without a clock, the report shows the time that each player took per move', async () => {
    const { report } = await run({ ...tall, players: { slow: taking(100), quick: taking(10) } });
    expect(report.times).toEqual([
      { player: 'slow', meanMs: 100, maxMs: 100 },
      { player: 'quick', meanMs: 10, maxMs: 10 },
    ]);
    expect(formatReport(report)).toContain('slow took 100 ms per move, and quick took 10 ms');
  });
});

test('the error margins of starterShare and drawnShare treat each game pair as one sample', async () => {
  const easy = level('easy');
  const games = [];
  const report = await runArena(hourglass, {
    players: { a: easy, b: easy },
    games: 200,
    onGame: (game) => games.push(game),
  });
  const errorOf = (valueOf) => {
    const pairs = Array.from(
      { length: 100 },
      (_, at) => (valueOf(games[2 * at]) + valueOf(games[2 * at + 1])) / 2,
    );
    const mean = pairs.reduce((sum, each) => sum + each) / 100;
    return (1.96 * Math.sqrt(pairs.reduce((sum, each) => sum + (each - mean) ** 2, 0))) / 100;
  };
  expect(report).toMatchObject({
    drawnShare: report.endings['stand-off'] / 200,
    starterError: expect.closeTo(
      errorOf(({ winner }) => (winner ? Number(winner === 'red') : 0.5)),
      9,
    ),
    drawnError: expect.closeTo(
      Math.max(
        3 / 200,
        errorOf(({ winner }) => Number(!winner)),
      ),
      9,
    ),
  });
  expect(formatReport(report)).toMatch(/scored [\d.]+% \([\d.]+% to [\d.]+%\), and nobody won [\d.]+% \(/);
});

test('the intervals of a run of two games stay within 0 to 100%', async () => {
  const { report } = await run({ games: 2 });
  expect(formatReport(report)).toContain(
    'scored 50.0% (0.0% to 100.0%), and nobody won 0.0% (0.0% to 100.0%)',
  );
});

describe('a player that throws for some seeds', () => {
  const flaky = (game, { seed }) => {
    if (seed % 40 === 0) throw new Error(`Unlucky ${seed}`);
    return chooseMove(game, { level: 'easy', seed });
  };
  const options = { players: { hard: level('hard'), flaky }, sprt: { elo0: 0, elo1: 20 } };

  test('stops an SPRT at the first error, with no verdict', async () => {
    const { report, games } = await run(options);
    expect(games.map(({ fault }) => !!fault)).toEqual([...Array(games.length - 1).fill(false), true]);
    expect([report.sprt.verdict, report.warnings[0].code]).toEqual(['continue', 'bot-error']);
    expect(formatReport(report)).toMatch(
      /^Error: 1 of .* flaky is broken.*\nGame .* with seed (\d+): Unlucky \1\n {2}Error/,
    );
  });

  test('loses those games with recover, and the SPRT gives its verdict', async () => {
    const { report } = await run({ ...options, recover: true });
    expect(report.sprt.verdict).toBe('h1');
    expect(formatReport(report)).toMatch(/^hourglass[^]*flaky forfeited/);
  });

  test('is given no verdict if its error completes the pair that would decide the test', async () => {
    const { report: clean } = await run({ sprt: options.sprt });
    let finished = 0;
    const easy = (game, context) => (finished === clean.games - 1 ? 'x' : duel.easy(game, context));
    const report = await runArena(hourglass, {
      ...options,
      players: { ...duel, easy },
      onGame: () => finished++,
    });
    expect(report.sprt.llr).toBeGreaterThan(report.sprt.upper);
    expect([clean.sprt.verdict, report.sprt.verdict]).toEqual(['h1', 'continue']);
  });
});

test('an SPRT with no number of games runs until its verdict, or until its book has been played once', async () => {
  const sprt = { elo0: 0, elo1: 10 };
  const { report } = await run({ sprt });
  expect([report.sprt.verdict, report.games > 100]).toEqual(['h1', true]);
  expect((await run({ sprt, openings: Array(3).fill('bbb/bbb/./rrr/rrr r 0') })).report.games).toBe(6);
});

test('a long book is played in order', async () => {
  const openings = Array.from({ length: 130 }, (_, index) => `6/6/2rb2/6/6 r 1 1 ${index}`);
  const players = { one: (game) => yote.legalMoves(game)[0], other: (game) => yote.legalMoves(game)[0] };
  const { games } = await run({ players, openings, rules: { moveLimit: 70 } }, yote);
  expect(games.map(({ start }) => Number(start.split(' ').at(-1)))).toEqual(
    games.map((_, index) => index >> 1),
  );
});
