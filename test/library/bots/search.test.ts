import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { chooseMove, createSlicedBot, evaluate, hint, search } from '../../../src/exports/bot';
import { createGame, formatMove, legalMoves, play } from '../../../src/exports/index';
import { WIN } from '../../../src/engine/constants';
import { iterativeDeepening } from '../../../src/engine/search/iterative-deepening';
import { runToCompletion } from '../../../src/engine/task';
import { anyGame, deepFreeze, expectError, fc, RULE_SETS } from '../../support/games';

describe.each(RULE_SETS)('$name', (set) => {
  const { api, kind } = set;
  const ongoing = anyGame(set).filter((game) => !api.outcome(game));

  function minimax(game, depth, ply) {
    const outcome = api.outcome(game);
    if (outcome) return !outcome.winner ? 0 : outcome.winner === game.turn ? WIN - ply : ply - WIN;
    if (depth === 0) return api.evaluate(game);
    return Math.max(
      ...api.legalMoves(game).map((move) => 0 - minimax(api.play(game, move), depth - 1, ply + 1)),
    );
  }

  test('without reductions or extensions, the search gives the value of plain minimax', () => {
    const depths = fc.integer({ min: 1, max: set.rules.multiJump ? 2 : kind === 'yote' ? 3 : 5 });
    const property = fc.property(ongoing, depths, (game, depth) => {
      const [{ score, move }] = runToCompletion(
        iterativeDeepening(api.model, game, { selective: false, quiescent: false }, { depth }),
      );
      expect(score).toBe(minimax(game, depth, 0));
      expect(0 - minimax(api.play(game, move), depth - 1, 1)).toBe(score);
    });
    fc.assert(property, { numRuns: 25 });
  });

  function minimaxWithQuiescence(game, depth, ply) {
    if (api.outcome(game)) return minimax(game, 0, ply);
    const moves = api.legalMoves(game).filter(({ kind }) => depth > 0 || kind === 'jump');
    const standsPat = depth <= 0 && !(game.mustJump && moves.length > 0);
    return Math.max(
      standsPat ? api.evaluate(game) : -WIN,
      ...moves.map((move) => 0 - minimaxWithQuiescence(api.play(game, move), depth - 1, ply + 1)),
    );
  }

  test('an exact analysis scores each move as minimax does, with captures played out', () => {
    const depth = kind === 'yote' ? 2 : 4;
    const property = fc.property(
      ongoing.filter((game) => api.pieces(game).length < (kind === 'yote' ? 5 : 12)),
      (game) => {
        const lines = api.analyse(game, { depth, exact: true });
        const scores = lines.map(({ score }) => score);
        expect(lines.map(({ move }) => api.formatMove(move)).sort()).toEqual(
          api.legalMoves(game).map(api.formatMove).sort(),
        );
        expect(scores).toEqual(
          lines.map(({ move, depth }) => 0 - minimaxWithQuiescence(api.play(game, move), depth - 1, 1)),
        );
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        expect(api.analyse(game, { depth, exact: true, lines: 2 }).map(({ score }) => score)).toEqual(
          scores.slice(0, 2),
        );
      },
    );
    fc.assert(property, { numRuns: 10 });
  });

  test('concurrent calls to a sliced bot return the same results as the synchronous functions', async () => {
    const bot = api.createSlicedBot({ sliceMs: 0.01 });
    const [one, other] = fc.sample(ongoing, 2);
    const options = { nodes: 1500, seed: 5 };
    expect(
      await Promise.all([
        bot.search(one, options),
        bot.analyse(other, options),
        bot.chooseMove(one, { seed: 1 }),
      ]),
    ).toEqual([api.search(one, options), api.analyse(other, options), api.chooseMove(one, { seed: 1 })]);
  });

  test('search respects any node limit and returns a legal line that earlier searches do not affect', () => {
    const property = fc.property(
      ongoing,
      ongoing,
      fc.integer({ min: 1, max: 3000 }),
      (game, other, nodes) => {
        const result = api.search(deepFreeze(game), { nodes });
        expect(result.nodes).toBeLessThanOrEqual(nodes);
        expect(result.line[0]).toEqual(result.move);
        expect(() => result.line.reduce(api.play, game)).not.toThrow();
        api.search(other, { nodes: 2000 });
        expect(api.search(game, { nodes })).toEqual(result);
      },
    );
    fc.assert(property, { numRuns: 20 });
  });
});

test('search prefers the quickest win', () => {
  const { move, score } = search(createGame({ position: '.../.b./r/.r./rrr r 0' }), { depth: 9 });
  expect([formatMove(move), score]).toEqual(['b3xb5', WIN - 1]);
});

test('search scores a won position as a draw when the stand-off comes before the win', () => {
  const scoreAt = (slides) =>
    search(createGame({ position: `b../..././rrr/rrr r ${slides}` }), { depth: 24 }).score;
  expect(scoreAt(0)).toBeGreaterThan(9000);
  expect(scoreAt(38)).toBe(0);
});

test('search returns a legal move when shouldStop, timeMs or nodes stops it immediately', () => {
  const game = createGame({ board: 'tall' });
  for (const options of [{ shouldStop: () => true }, { timeMs: 0 }, { nodes: 1 }]) {
    const { move, nodes } = search(game, options);
    expect(legalMoves(game)).toContainEqual(move);
    expect(nodes).toBeLessThan(100);
  }
});

test('search returns the static evaluation when it is stopped before any move is searched', () => {
  const game = createGame({ position: 'bbb/bbb/./.../r.. r 0' });
  expect(search(game, { nodes: 1 }).score).toBeLessThan(-400);
});

test('search calls onDepth for each depth, and a nested search in the callback does not affect it', () => {
  const game = createGame({ board: 'tall' });
  const depths = [];
  const onDepth = ({ depth }) => depths.push(depth) && search(createGame(), { depth: 5 });
  expect(search(game, { depth: 6, onDepth })).toEqual(search(game, { depth: 6 }));
  expect(depths).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([{ depth: 0 }, { nodes: 1.5 }, { timeMs: NaN }, { shouldStop: true }, { time: 5 }])(
  'search rejects the invalid options %j',
  (options) => {
    expectError(() => search(createGame(), options), 'bad-option', Object.keys(options)[0]);
  },
);

test('a search with timeMs ends even if the clock never advances', () => {
  vi.useFakeTimers({ toFake: ['performance', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  expect(search(createGame({ board: 'tall' }), { timeMs: 20 }).nodes).toBeLessThan(100_000);
});

test.each([chooseMove, hint, search])(
  '%o throws on an aborted signal and rejects a negative timeMs',
  (call) => {
    const game = createGame({ board: 'tall' });
    expect(() => call(game, { signal: AbortSignal.abort('enough') })).toThrow('enough');
    expect(() => call(game, { signal: { aborted: true } })).toThrow('aborted');
    expectError(() => call(game, { timeMs: -1 }), 'bad-option', 'timeMs');
  },
);

test('hint refuses an array index in place of its options', () =>
  expectError(() => [createGame()].map(hint), 'bad-option', 'must be an object'));

test('hint with timeMs: 0 returns the move of the smallest possible search', () => {
  const games = [1, 2, 3].map((seed) =>
    play(createGame({ board: 'tall' }), chooseMove(createGame({ board: 'tall' }), { seed })),
  );
  expect(games.map((game) => hint(game, { timeMs: 0 }))).toEqual(
    games.map((game) => search(game, { nodes: 64 }).move),
  );
});

test.each([
  ['an abort signal', (controller) => controller.abort('enough'), 'enough'],
  ['closing the bot', (_, bot) => bot.close(), 'closed'],
])('%s ends a sliced search between two slices, and leaves no timer', async (_, end, words) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const [controller, bot] = [new AbortController(), createSlicedBot({ sliceMs: 1 })];
  const call = bot.search(createGame({ board: 'tall' }), { depth: 60, signal: controller.signal });
  for (let slice = 0; slice < 3; slice++) vi.advanceTimersToNextTimer();
  expect(vi.getTimerCount()).toBe(1);
  end(controller, bot);
  expect(vi.getTimerCount()).toBe(0);
  await expect(call).rejects.toThrow(words);
});

test('in a finished game, evaluate returns the final score and hint throws game-over', () => {
  const game = play(createGame({ safeCentre: true }), 'b2-b3');
  expect(evaluate(game)).toBe(-WIN);
  expectError(() => hint(game), 'game-over');
});
