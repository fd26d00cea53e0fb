import { expect, test } from 'vitest';
import { append, createRecord } from '../../src/record/index';
import { expectError, GAMES } from '../support/games';

const { analyse, createGame, formatMove, review, threats } = GAMES.hourglass;
const { yote } = GAMES;

test('it gives the distance to a proven end, for the moves that are asked for', () => {
  const game = createGame({ position: '.../.b./r/.../... r 0' });
  const lines = analyse(game, { moves: [' B3xB5', 'b3xb5', 'b3-b2'], depth: 3 });
  expect(lines.map(({ move, winIn }) => [formatMove(move), winIn])).toEqual([
    ['b3xb5', 1],
    ['b3-b2', null],
  ]);
  expect(
    analyse(createGame({ position: '.../.b././.r./... r 0' }), { moves: ['b2-b3'], depth: 3 })[0].winIn,
  ).toBe(-2);
  expectError(() => analyse(game, { moves: ['b3-b4'] }), 'occupied');
  expectError(() => analyse(game, { moves: [] }), 'bad-option', 'moves');
  expectError(() => yote.analyse(yote.createGame(), { solution: {} }), 'bad-option', 'no solver');
});

test('with too few nodes for one pass, every move still has a score', () => {
  expect(yote.analyse(yote.createGame(), { nodes: 3 })).toHaveLength(30);
});

test('threats are the captures of the waiting side', () => {
  expect(threats(createGame({ position: '.../.b./r/.../.r. r 0' })).map(formatMove)).toEqual(['b4xb2']);
  expect(threats(createGame({ position: '.../.b./r/.../.r. r 40' }))).toEqual([]);
  expect(yote.threats(yote.createGame({ position: '6/6/br4/6/5r r 3 3 9' })).map(formatMove)).toEqual([
    'a3xc3/f1',
  ]);
});

test('a review finds the move that gave a piece away, and the capture that was missed', () => {
  const moves = ['@c3', '@c4', '@f1', 'c4xc2/f1'];
  const record = moves.reduce(
    (record, move) => append(yote.definition, record, move),
    createRecord(yote.definition, yote.createGame()),
  );
  const shares = [];
  const reviews = yote.review(record, { nodes: 4000, onProgress: (share) => shares.push(share) });
  expect(reviews.map(({ ply, move }) => [ply, formatMove(move)])).toEqual([...moves.entries()]);
  expect(reviews.slice(1)).toMatchObject([
    { verdict: 'blunder' },
    { verdict: 'blunder', best: { path: ['c3', 'c5'] } },
    { verdict: 'best', loss: 0 },
  ]);
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
  expectError(() => review(record), 'bad-data', 'kind');
});

test('two chains that reach one position are each given once, under their own names', () => {
  const game = createGame({ position: '.b./bbb/r/.rb/rbr r 16' });
  const names = (lines) => lines.map(({ move }) => formatMove(move));
  expect(names(analyse(game, { depth: 4 })).sort()).toEqual(
    GAMES.hourglass.legalMoves(game).map(formatMove).sort(),
  );
  for (const twin of ['b3xc5xa5xb3', 'b3xa5xc5xb3']) {
    expect(names(analyse(game, { moves: [twin], depth: 4 }))).toEqual([twin]);
  }
});
