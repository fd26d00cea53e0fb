import { describe, expect, test } from 'vitest';
import { piecesWon } from '../../../src/core/game';
import { solveClassic } from '../../../src/exports/solver';
import { append, createRecord } from '../../../src/exports/record';
import { expectError, GAMES, playOut, RULE_SETS } from '../../support/games';

const { hourglass, yote } = GAMES;
const { formatMove, review } = hourglass;

const recordOf = ({ definition, createGame }, rules, moves) =>
  moves.reduce(
    (record, move) => append(definition, record, move),
    createRecord(definition, createGame(rules)),
  );

const reviewOf = (api, position, move, options) =>
  api.review(recordOf(api, { position }, [move]), options)[0];

test('a review finds the move that gave a piece away, and the capture that was missed', () => {
  const moves = ['@c3', '@c4', '@f1', 'c4xc2/f1'];
  const record = moves.reduce(
    (record, move) => append(yote.definition, record, move),
    createRecord(yote.definition, yote.createGame()),
  );
  const progress = [];
  const reviews = yote.review(record, { nodes: 4000, onProgress: (fraction) => progress.push(fraction) });
  expect(reviews.map(({ ply, move }) => [ply, formatMove(move)])).toEqual([...moves.entries()]);
  expect(reviews.slice(1)).toMatchObject([
    { verdict: 'blunder' },
    { verdict: 'blunder', best: { path: ['c3', 'c5'] } },
    { verdict: 'best', loss: 0 },
  ]);
  expect(progress).toEqual([0.25, 0.5, 0.75, 1]);
  expectError(() => review(record), 'bad-data', 'kind');
});

test.each(RULE_SETS)(
  '$name: the fields of a review agree with each other and with the rules',
  ({ api, rules }) => {
    const { games, moves } = playOut(api, api.createGame(rules), [1, 0, 5, 2, 7, 3, 11, 4]);
    const reviews = api.review(recordOf(api, rules, moves), { nodes: 2000 });
    expect(reviews.map(({ move }) => move)).toEqual(moves);
    for (const { ply, move, best, line, score, bestScore, loss, verdict, reason, refutation } of reviews) {
      expect([loss, loss >= 0, line[0]]).toEqual([bestScore - score, true, best]);
      expect([reason !== null, formatMove(best) === formatMove(move)]).toEqual([
        /mistake|blunder/.test(verdict),
        verdict === 'best',
      ]);
      refutation.reduce((game, next) => api.play(game, next), games[ply + 1]);
      if (reason === null) expect(refutation).toEqual([]);
      else expect([best, api.hint(games[ply])]).not.toContainEqual(move);
      if (reason === 'loses-pieces') expect(piecesWon([move, ...refutation])).toBeLessThan(0);
    }
  },
);

test('a review reports a missed win in one move, and pieces given away in a lost game', () => {
  expect(reviewOf(hourglass, '.../.../b/.r./rrr r 0', 'a1-a2')).toMatchObject({
    reason: 'misses-win',
    bestScore: 9999,
  });
  const hanging = reviewOf(yote, 'b4b/6/1b4/6/rr1rrr r 1 7 40', '@c3');
  expect([hanging.verdict, hanging.reason, hanging.refutation[0].captures.length]).toEqual([
    'mistake',
    'loses-pieces',
    2,
  ]);
});

test('in a review of a forced win, each earlier move is one ply farther from the end', () => {
  const position = '.r./..b/./..r/rr. r 9';
  const [{ line }] = hourglass.analyse(hourglass.createGame({ position }), { lines: 1, depth: 5 });
  const reviews = review(recordOf(hourglass, { position }, line), { nodes: 2000 });
  // A win in n plies scores 10,000 - n, and the loser's scores are negative.
  expect(reviews.map(({ score }) => score)).toEqual([9995, -9996, 9997, -9998, 9999]);
});

test('a review searches a suspect move again, and clears the move if that search scores it higher', () => {
  const record = recordOf(hourglass, { position: 'bbr/.b./b/r.r/r.r b 2' }, ['a5-a4', 'c5xa5']);
  const [suspect, reply] = review(record, { nodes: 2000 });
  // Judged only by the score of the reply, a5-a4 would lose about a piece more than the best move does.
  expect(suspect.score).toBeGreaterThan(-reply.bestScore);
  expect(suspect).toMatchObject({ verdict: 'good', reason: null });
});

test('a review gives the same verdict to two jump chains that reach the same position', () => {
  const [one, other] = ['b3xc5xa5xb3', 'b3xa5xc5xb3'].map((move) =>
    reviewOf(hourglass, '.b./bbb/r/.rb/rbr r 16', move),
  );
  expect([one.verdict, one.reason, one.loss]).toEqual([other.verdict, other.reason, other.loss]);
});

test('a review blames a loss on the move that caused it, and not on the following moves', () => {
  const moves = '@e1 @a5 @e5 @e2 @b4 e2-e3 @f3 e3-d3 @e3 @c3 @d1 @a4'.split(' ');
  const reviews = yote.review(recordOf(yote, { moveLimit: 30 }, moves));
  expect([reviews[8].verdict, reviews[9].reason, reviews[10].reason]).toEqual(['blunder', null, null]);
});

test('a review never marks a default hint as a mistake, even with a small node limit', () => {
  let game = yote.createGame({ moveLimit: 54 });
  const moves = Array.from({ length: 24 }, () => {
    const move = game.turn === 'red' ? yote.hint(game) : yote.chooseMove(game, { level: 3, seed: 3 });
    game = yote.play(game, move);
    return move;
  });
  const reviews = yote.review(recordOf(yote, { moveLimit: 54 }, moves), { nodes: 300 });
  expect(reviews.filter(({ ply, reason }) => ply % 2 === 0 && reason)).toEqual([]);
});

describe('review with a solution', () => {
  const solution = solveClassic();

  test('giving pieces away in a lost game is a mistake, and the refutation starts with the capture', () => {
    const { verdict, reason, refutation } = reviewOf(hourglass, 'r../.b./r/rr./.r. b 8', 'b4-c4', {
      solution,
    });
    expect([verdict, reason, refutation[0].kind]).toEqual(['mistake', 'loses-pieces', 'jump']);
  });

  // These results are dozens of plies away, so neither a short win nor a count of pieces explains the blunder.
  test.each([
    ['misses-win', 'a distant win into a draw', 'b.b/.../b/r.r/.rr r 2', 'b1-a1', [1, 0]],
    ['allows-loss', 'a draw into a distant loss', 'b.b/.../b/r.r/r.r b 3', 'b3-a4', [0, -1]],
  ])('the reason is %s for a move that turns %s', (reason, _, position, move, results) => {
    const reviewed = reviewOf(hourglass, position, move, { solution });
    expect([reviewed.bestScore, reviewed.score].map(Math.sign)).toEqual(results);
    expect(reviewed).toMatchObject({ verdict: 'blunder', reason });
  });

  test('a sacrifice that leads to a forced win is not a mistake', () => {
    const position = '.br/bb././rr./.br r 12';
    const wins = hourglass
      .analyse(hourglass.createGame({ position }), { solution })
      .filter(({ winIn }) => winIn > 0);
    const proven = wins.filter(
      ({ move }) =>
        hourglass.analyse(hourglass.createGame({ position }), { moves: [move], nodes: 100_000 })[0].winIn > 0,
    );
    expect(proven.length).toBeGreaterThan(1);
    for (const { move } of proven) {
      expect(reviewOf(hourglass, position, move, { solution }).reason).toBe(null);
    }
  });
});

test('a review marks a positional loss of less than a piece as a mistake', () => {
  expect(reviewOf(yote, 'rr..rr/...b.r/.rrbbb/.rr.bb/rbbb.r b 1 2 33', '@a3', { nodes: 3000 })).toMatchObject(
    {
      verdict: 'mistake',
      reason: 'position',
      loss: 57,
      refutation: expect.arrayContaining([expect.anything()]),
    },
  );
});
