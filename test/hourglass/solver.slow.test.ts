import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { mix, pick } from '../../src/core/random';
import { anyGame, expectError, fc, RULE_SETS, vectors } from '../support/games';
import { runBundled } from '../support/native';

// The built package, since these tests need its speed.
const require = createRequire(import.meta.url);
const { createGame, legalMoves, outcome, play } = require('hourglass-jump');
const { hint, search } = require('hourglass-jump/bot');
const { probe, solveClassic } = require('hourglass-jump/solver');

const WORTH = { win: 1, draw: 0, loss: -1 };

describe.each(vectors('classic-solved'))('Classic under $rules', ({ rules, start, wins, draws, losses }) => {
  let solved;
  const solution = () => (solved ??= solveClassic(rules));
  const set = RULE_SETS.find((set) => JSON.stringify(set.rules) === JSON.stringify(rules));
  const ongoing = anyGame(set).filter((game) => !outcome(game));
  const worth = (game) =>
    outcome(game) ? (outcome(game).winner ? -1 : 0) : WORTH[probe(solution(), game).result];

  test('has the published totals', () => {
    const totals = runBundled(`
      import { eachPlacement, indexOf } from './src/games/hourglass/solver/classic-index';
      import { solveClassic } from './src/games/hourglass/solver';
      const { values } = solveClassic(${JSON.stringify(rules)});
      const totals = [0, 0, 0];
      for (let pieces = 2; pieces <= 12; pieces++) {
        eachPlacement(pieces, 6, (own, rival) => own && totals[1 - Math.sign(values[indexOf(own, rival)])]++);
      }
      console.log(JSON.stringify(totals));
    `);
    expect(totals).toEqual([wins, draws, losses]);
    expect(probe(solution(), createGame(rules)).result).toBe(start);
    expect(solution().values.byteLength).toBeLessThan(4e6);
  });

  test('at any counter, a position is worth the best of its moves, and the move given keeps that', () => {
    const property = fc.property(ongoing, (game) => {
      expect(worth(game)).toBe(Math.max(...legalMoves(game).map((move) => 0 - worth(play(game, move)))));
      expect(0 - worth(play(game, probe(solution(), game).move))).toBe(worth(game));
    });
    fc.assert(property, { numRuns: 1500 });
  });

  test('a win is brought home against the longest defence', () => {
    const property = fc.property(
      ongoing.filter((game) => worth(game) > 0),
      (start) => {
        let game = start;
        while (!outcome(game)) game = play(game, probe(solution(), game).move);
        expect(outcome(game).winner).toBe(start.turn);
      },
    );
    fc.assert(property);
  });

  test('a drawing move leaves the rival the most ways to go wrong', () => {
    const traps = (game) => legalMoves(game).filter((move) => worth(play(game, move)) > 0).length;
    const property = fc.property(
      ongoing.filter((game) => worth(game) === 0),
      (game) => {
        const drawn = legalMoves(game)
          .map((move) => play(game, move))
          .filter((next) => worth(next) === 0);
        expect(traps(play(game, probe(solution(), game).move))).toBe(Math.max(...drawn.map(traps)));
      },
    );
    fc.assert(property);
  });

  test('a result that the search calls proven is the true one', () => {
    const property = fc.property(ongoing, (game) => {
      const { score } = search(game, { nodes: 5000 });
      fc.pre(Math.abs(score) > 9000);
      expect(Math.sign(score)).toBe(worth(game));
    });
    fc.assert(property, { numRuns: 400 });
  });

  test.runIf(!rules.safeCentre)(
    'hints keep the result in positions from random games',
    () => {
      let [game, kept] = [createGame(rules), 0];
      for (let count = 0; count < 200; count++) {
        if (0 - worth(play(game, hint(game))) === worth(game)) kept++;
        game = play(game, pick(legalMoves(game), mix(1, count)));
        if (outcome(game)) game = createGame(rules);
      }
      expect(kept / 200).toBeGreaterThanOrEqual(0.995);
    },
    120_000,
  );
});

describe('under the base rules', () => {
  const solution = solveClassic();

  test('a win that needs more slides than are left is a draw', () => {
    const at = (slides) => probe(solution, createGame({ position: `b../..././rrr/rrr r ${slides}` })).result;
    expect([at(0), at(38)]).toEqual(['win', 'draw']);
  });

  test('a loser holds out for longer than it would with any other move', () => {
    const start = createGame({ position: '.../.b././rrr/rrr b 0' });
    const length = (game) => (outcome(game) ? 0 : 1 + length(play(game, probe(solution, game).move)));
    const lengths = legalMoves(start).map((move) => 1 + length(play(start, move)));
    expect(probe(solution, start).result).toBe('loss');
    expect(new Set(lengths).size).toBeGreaterThan(1);
    expect(length(start)).toBe(Math.max(...lengths));
  });

  test('a solution survives being posted, and refuses other rules', () => {
    expect(probe(structuredClone(solution), createGame())).toEqual(probe(solution, createGame()));
    expectError(() => probe(solution, createGame({ mustJump: true })), 'bad-option', 'mustJump');
    expectError(() => probe(solution, createGame({ board: 'tall' })), 'bad-option', 'board');
    expectError(() => probe(solution, createGame({ position: 'b2/3/1/3/r2 r 40' })), 'game-over');
    expectError(() => solveClassic(createGame({ board: 'tall' })), 'bad-option', 'board');
    expectError(() => probe({}, createGame()), 'bad-option');
  });
});
