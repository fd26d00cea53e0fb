import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { wonEndings } from '../../bench/positions';
import { mix, pick } from '../../src/core/random';
import { anyGame, expectError, fc, RULE_SETS, vectors } from '../support/games';
import { runBundled } from '../support/native';

// These tests use the built package, which runs faster than the source does under vitest.
const require = createRequire(import.meta.url);
const { createGame, hourglass, legalMoves, outcome, play } = require('hourglass-jump');
const { append, createRecord } = require('hourglass-jump/record');
const { analyse, hint, review, search } = require('hourglass-jump/bot');
const { covers, probe, solveClassic, solveEndgames } = require('hourglass-jump/solver');

const WORTH = { win: 1, draw: 0, loss: -1 };

/**
 * Counts the wins, draws and losses over all placements, grouped by each side's number of pieces. `longestWait` is
 * the most plies of the stand-off counter that any of those results needs.
 */
const tally = (call, board, pieces) =>
  runBundled(`
    import { solveClassic, solveEndgames } from './src/exports/solver';
    import { numberingOf, pointsIn } from './src/games/hourglass/solver/placements';
    import { ${board} as board } from './src/games/hourglass/rules/layout';
    const [{ values }, points, { indexOf }, rows] = [${call}, pointsIn(board), numberingOf(board, ${pieces}), []];
    (function place(from, own, theirs, mover, rival) {
      if (mover && rival) {
        const value = values[indexOf(own, theirs)];
        const row = (rows[16 * (mover + rival) + mover] ??= { mover, rival, wins: 0, draws: 0, losses: 0, longestWait: 0 });
        row[value > 0 ? 'wins' : value < 0 ? 'losses' : 'draws']++;
        row.longestWait = Math.max(row.longestWait, Math.abs(value) % 64);
      }
      for (let at = from; at < points.length && mover + rival < ${pieces}; at++) {
        place(at + 1, own | points[at], theirs, mover + 1, rival);
        place(at + 1, own, theirs | points[at], mover, rival + 1);
      }
    })(0, 0, 0, 0, 0);
    console.log(JSON.stringify(rows.filter(Boolean)));
  `);

describe.each(vectors('classic-solved'))(
  'the Classic solution under $rules',
  ({ rules, start, wins, draws, losses }) => {
    let solved;
    const solution = () => (solved ??= solveClassic(rules));
    const set = RULE_SETS.find((set) => JSON.stringify(set.rules) === JSON.stringify(rules));
    const ongoing = anyGame(set).filter((game) => !outcome(game));
    const worth = (game) =>
      outcome(game) ? (outcome(game).winner ? -1 : 0) : WORTH[probe(solution(), game).result];

    test('has the published totals of wins, draws and losses', () => {
      const totals = [0, 0, 0];
      for (const row of tally(`solveClassic(${JSON.stringify(rules)})`, 'CLASSIC_POINTS', 12)) {
        if (Math.max(row.mover, row.rival) <= 6) {
          [row.wins, row.draws, row.losses].forEach((count, at) => (totals[at] += count));
        }
      }
      expect(totals).toEqual([wins, draws, losses]);
      expect(probe(solution(), createGame(rules)).result).toBe(start);
      expect(solution().values.byteLength).toBeLessThan(4e6);
    });

    test('at any stand-off count, probe returns the result of the best move and a move that achieves it', () => {
      const property = fc.property(ongoing, (game) => {
        expect(worth(game)).toBe(Math.max(...legalMoves(game).map((move) => 0 - worth(play(game, move)))));
        expect(0 - worth(play(game, probe(solution(), game).move))).toBe(worth(game));
      });
      fc.assert(property, { numRuns: 400 });
    });

    test('following probe wins a won position in exactly the reported number of plies', () => {
      const property = fc.property(
        ongoing.filter((game) => worth(game) > 0),
        (start) => {
          let game = start;
          let plies = 0;
          for (; !outcome(game); plies++) game = play(game, probe(solution(), game).move);
          expect([outcome(game).winner, plies]).toEqual([start.turn, probe(solution(), start).plies]);
        },
      );
      fc.assert(property);
    });

    test('in a drawn position, probe picks the move that leaves the opponent the most losing replies', () => {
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

    test('review marks a move as a blunder exactly when it throws away a win or a draw', () => {
      const property = fc.property(ongoing, fc.nat(), (game, seed) => {
        const move = pick(legalMoves(game), seed);
        const [{ verdict }] = review(append(hourglass, createRecord(hourglass, game), move), {
          solution: solution(),
        });
        expect(verdict === 'blunder').toBe(0 - worth(play(game, move)) < worth(game));
      });
      fc.assert(property);
    });

    test('every forced result that search reports agrees with the solution', () => {
      const property = fc.property(ongoing, (game) => {
        const { score } = search(game, { nodes: 5000 });
        fc.pre(Math.abs(score) > 9000);
        expect(Math.sign(score)).toBe(worth(game));
      });
      fc.assert(property, { numRuns: 400 });
    });

    test.runIf(!rules.safeCentre)(
      'hint preserves the solved result in at least 99.5% of positions from random games',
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
  },
);

describe('the Classic solution under the default rules', () => {
  const solution = solveClassic();

  test('a win that needs more slides than are left is a draw', () => {
    const at = (slides) => probe(solution, createGame({ position: `b../..././rrr/rrr r ${slides}` })).result;
    expect([at(0), at(38)]).toEqual(['win', 'draw']);
  });

  test('in a lost position, probe picks the move that delays the loss longest', () => {
    const start = createGame({ position: '.../.b././rrr/rrr b 0' });
    const length = (game) => (outcome(game) ? 0 : 1 + length(play(game, probe(solution, game).move)));
    const lengths = legalMoves(start).map((move) => 1 + length(play(start, move)));
    expect(probe(solution, start).result).toBe('loss');
    expect(new Set(lengths).size).toBeGreaterThan(1);
    expect(length(start)).toBe(Math.max(...lengths));
  });

  test('a solution survives structuredClone, and probe rejects games with other rules', () => {
    expect(probe(structuredClone(solution), createGame())).toEqual(probe(solution, createGame()));
    expectError(() => probe(solution, createGame({ mustJump: true })), 'bad-option', 'mustJump');
    expectError(() => probe(solution, createGame({ board: 'tall' })), 'bad-option', 'board');
    expectError(() => probe(solution, createGame({ position: 'b2/3/1/3/r2 r 40' })), 'game-over');
    expectError(() => solveClassic(createGame({ board: 'tall' })), 'bad-option', 'board');
    expectError(() => probe({}, createGame()), 'bad-option');
  });
});

test('the solved Tall endgames have the published totals of wins, draws and losses', () => {
  expect(tally('solveEndgames({ pieces: 6 })', 'TALL_POINTS', 6)).toEqual(vectors('tall-endgames'));
});

describe.each(RULE_SETS.filter(({ rules }) => rules.board === 'tall'))(
  'solved endgames for $name',
  ({ rules }) => {
    const shares = [];
    const solution = solveEndgames({ ...rules, pieces: 4, onProgress: (share) => shares.push(share) });
    const worth = (game) =>
      outcome(game) ? (outcome(game).winner ? -1 : 0) : WORTH[probe(solution, game).result];
    const scattered = (red, blue) =>
      wonEndings('tall', red, blue, 40, () => true)
        .map((game) => ({ ...game, ...rules }))
        .filter((game) => !outcome(game));

    test('results are consistent at any stand-off count, and onProgress rises to 1', () => {
      for (const [index, start] of [...scattered(2, 1), ...scattered(2, 2), ...scattered(1, 3)].entries()) {
        const game = { ...start, slides: (7 * index) % 60 };
        expect(worth(game)).toBe(Math.max(...legalMoves(game).map((move) => 0 - worth(play(game, move)))));
      }
      expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);
    });

    test('hint with the solution wins every won endgame against perfect defence', () => {
      for (let game of [...scattered(2, 1), ...scattered(3, 1)]
        .filter((game) => worth(game) > 0)
        .slice(0, 12)) {
        for (let left = analyse(game, { solution, lines: 1 })[0].winIn; left > 0 && !outcome(game); left--) {
          game = play(game, game.turn === 'red' ? hint(game, { solution }) : probe(solution, game).move);
        }
        expect(outcome(game)?.winner).toBe('red');
      }
    });

    test('search uses the solution inside its tree, and probe rejects positions that are not covered', () => {
      const game = createGame({ ...rules, position: 'b../.../.../..././.../.b./.r./r.r r 0' });
      expect([
        covers(solution, game),
        covers(solution, play(game, 'b2xb4')),
        covers(solution, createGame()),
      ]).toEqual([false, true, false]);
      expect([
        search(game, { depth: 1, solution }).score > 9000,
        search(game, { depth: 1 }).score > 9000,
      ]).toEqual([true, false]);
      expectError(() => probe(solution, game), 'bad-option', 'up to 4 pieces');
      expectError(() => solveEndgames({ pieces: 7 }), 'bad-option', 'from 2 to 6');
    });
  },
);

test('the Hard bot wins at least 50 of 60 three-against-one endgames against perfect defence', () => {
  const solution = solveEndgames({ pieces: 4 });
  const { chooseMove } = require('hourglass-jump/bot');
  const won = wonEndings('tall', 3, 1, 60, () => true).filter((game, seed) => {
    while (!outcome(game)) {
      game = play(
        game,
        game.turn === 'red' ? chooseMove(game, { level: 'hard', seed }) : probe(solution, game).move,
      );
    }
    return outcome(game).winner === 'red';
  });
  expect(won.length).toBeGreaterThanOrEqual(50);
});
