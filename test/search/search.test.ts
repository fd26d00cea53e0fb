import { describe, expect, test } from 'vitest';
import { evaluate, hint, search } from '../../src/games/hourglass/bot';
import { createGame, formatMove, legalMoves, play } from '../../src/games/hourglass/index';
import { WIN } from '../../src/engine/search/constants';
import { think } from '../../src/engine/search/search';
import { searchFully } from '../../src/engine/search/bot';
import { anyGame, deepFreeze, expectError, fc, RULE_SETS } from '../support/games';

describe.each(RULE_SETS)('$name', (set) => {
  const { api, kind } = set;
  const ongoing = anyGame(set).filter((game) => !api.outcome(game));

  function minimax(game, depth, ply) {
    const outcome = api.outcome(game);
    if (outcome) return !outcome.winner ? 0 : outcome.winner === game.turn ? WIN - ply : ply - WIN;
    if (depth === 0) return api.brain.evaluate(...api.brain.toNode(game));
    return Math.max(
      ...api.legalMoves(game).map((move) => 0 - minimax(api.play(game, move), depth - 1, ply + 1)),
    );
  }

  test('without reductions or extensions, the search gives the value of plain minimax', () => {
    const depths = fc.integer({ min: 1, max: set.rules.multiJump ? 2 : kind === 'yote' ? 3 : 5 });
    const property = fc.property(ongoing, depths, (game, depth) => {
      const { score, move } = think(api.brain, game, { selective: false, quiescent: false }, { depth });
      expect(score).toBe(minimax(game, depth, 0));
      expect(0 - minimax(api.play(game, move), depth - 1, 1)).toBe(score);
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('under any node limit it gives a legal line, whatever was searched before', () => {
    const property = fc.property(
      ongoing,
      ongoing,
      fc.integer({ min: 1, max: 3000 }),
      (game, other, nodes) => {
        const result = searchFully(api.brain, deepFreeze(game), { nodes });
        expect(result.nodes).toBeLessThanOrEqual(nodes);
        expect(result.line[0]).toEqual(result.move);
        expect(() => result.line.reduce(api.play, game)).not.toThrow();
        searchFully(api.brain, other, { nodes: 2000 });
        expect(searchFully(api.brain, game, { nodes })).toEqual(result);
      },
    );
    fc.assert(property, { numRuns: 20 });
  });
});

test('it prefers the quicker win', () => {
  const { move, score } = search(createGame({ position: '.../.b./r/.r./rrr r 0' }), { depth: 9 });
  expect([formatMove(move), score]).toEqual(['b3xb5', WIN - 1]);
});

test('it knows the stand-off counter', () => {
  const scoreAt = (slides) =>
    search(createGame({ position: `b../..././rrr/rrr r ${slides}` }), { depth: 24 }).score;
  expect(scoreAt(0)).toBeGreaterThan(9000);
  expect(scoreAt(38)).toBe(0);
});

test('it stops when told, at once if need be, and still has a move', () => {
  const game = createGame({ board: 'tall' });
  for (const options of [{ shouldStop: () => true }, { timeMs: 0 }, { nodes: 1 }]) {
    const { move, nodes } = search(game, options);
    expect(legalMoves(game)).toContainEqual(move);
    expect(nodes).toBeLessThan(100);
  }
});

test('stopped before any move is searched, it gives the evaluation', () => {
  const game = createGame({ position: 'bbb/bbb/./.../r.. r 0' });
  expect(search(game, { nodes: 1 }).score).toBeLessThan(-400);
});

test('it reports each depth, and a search inside the callback changes nothing', () => {
  const game = createGame({ board: 'tall' });
  const depths = [];
  const onDepth = ({ depth }) => depths.push(depth) && search(createGame(), { depth: 5 });
  expect(search(game, { depth: 6, onDepth })).toEqual(search(game, { depth: 6 }));
  expect(depths).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([{ depth: 0 }, { nodes: 1.5 }, { timeMs: NaN }, { shouldStop: true }, { time: 5 }])(
  '%j is refused',
  (options) => {
    expectError(() => search(createGame(), options), 'bad-option', Object.keys(options)[0]);
  },
);

test('a finished game has a value and no move', () => {
  const game = play(createGame({ safeCentre: true }), 'b2-b3');
  expect(evaluate(game)).toBe(-WIN);
  expectError(() => hint(game), 'game-over');
});
