import { describe, expect, test } from 'vitest';
import * as hourglass from '../../../src/exports/engine';
import * as yote from '../../../src/exports/yote/engine';
import { anyGame, choices, expectError, fc, GAMES, RULE_SETS } from '../../support/games';

describe.each(RULE_SETS)('$name', (set) => {
  const { api } = set;
  const engine = { hourglass, yote }[set.kind];

  function expectCursorAt(cursor, game) {
    const end = api.outcome(game);
    const pointsOf = (side) =>
      api
        .pieces(game)
        .filter((piece) => piece.side === side)
        .map(({ point }) => point);
    const all = api.geometry(game).points.map(({ point }) => point);
    expect([cursor.game(), cursor.turn, cursor.generate()]).toEqual([
      game,
      game.turn,
      api.legalMoves(game).length,
    ]);
    expect(cursor.verdict()).toBe(end && (end.winner ? (end.winner === game.turn ? 1 : -1) : 0));
    expect([engine.pointsOf(game, cursor.own), cursor.rival]).toEqual([
      pointsOf(game.turn),
      engine.bitsOf(game, pointsOf(api.otherSide(game.turn))),
    ]);
    expect(engine.countPoints(cursor.empty)).toBe(all.length - api.pieces(game).length);
    const jumped = (turn) =>
      api.legalMoves({ ...game, turn, mustJump: false }).flatMap(({ captures }) => captures.slice(0, 1));
    const captures = api.legalMoves(game).filter(({ kind }) => kind === 'jump');
    expect([cursor.score, cursor.captureCount()]).toEqual([api.evaluate(game), captures.length]);
    if (!end) {
      expect([cursor.prey, cursor.exposed]).toEqual(
        [game.turn, api.otherSide(game.turn)].map((turn) => engine.bitsOf(game, jumped(turn))),
      );
    }
    expect(cursor.ownHand).toBe(api.hands?.(game)[game.turn]);
  }

  test('a cursor agrees with the rules after make and unmake, and its move indexes and hashes are stable', () => {
    const property = fc.property(anyGame(set), choices(40), (start, picks) => {
      const cursor = engine.createCursor(start);
      const path = [];
      for (let game = start; path.length < picks.length && !api.outcome(game);) {
        const index = picks[path.length] % cursor.generate();
        const move = cursor.move(index);
        path.push({ game, index, move, hash: cursor.hash() });
        cursor.make(index);
        expectCursorAt(cursor, (game = api.play(game, move)));
      }
      for (const { game, index, move, hash } of path.toReversed()) {
        cursor.unmake();
        expect([cursor.move(index), cursor.hash()]).toEqual([move, hash]);
        expectCursorAt(cursor, game);
      }
      expect(new Set(path.map(({ hash }) => hash).filter(Number.isSafeInteger)).size).toBe(
        new Set(path.map(({ game }) => api.formatPosition(game))).size,
      );
    });
    fc.assert(property, { numRuns: 8 });
  });

  test('cursor.moveId gives a move the same id in every position, across resets', () => {
    const cursor = engine.createCursor(api.createGame());
    const [ids, names] = [new Map(), new Map()];
    for (const game of fc.sample(anyGame(set), 20)) {
      cursor.reset(game);
      expectCursorAt(cursor, game);
      for (let index = 0; index < cursor.generate(); index++) {
        const [id, move] = [cursor.moveId(index), cursor.move(index)];
        const name = api.formatMove(move);
        const owner = move.kind === 'jump' ? 'a capture' : name;
        expect([id >>> 12, ids.get(name) ?? id, names.get(id) ?? owner]).toEqual([0, id, owner]);
        ids.set(name, id);
        names.set(id, owner);
      }
      if (cursor.generate() > 0) cursor.make(0);
    }
  });

  test('createBot with an evaluation that returns the built-in score matches the built-in search', () => {
    const bot = engine.createBot({
      evaluate: ({ score, prey, exposed, own, rival }) => (prey & ~rival || exposed & ~own ? NaN : score),
    });
    for (const game of fc.sample(anyGame(set), 5).filter((game) => !api.outcome(game))) {
      expect(bot.search(game, { nodes: 500 })).toEqual(api.search(game, { nodes: 500 }));
    }
  });

  test('a cursor generates exactly the legal moves, captures first', () => {
    const property = fc.property(
      anyGame(set).filter((game) => api.legalMoves(game).length < 80),
      (game) => {
        const cursor = engine.createCursor(game);
        const moves = Array.from({ length: cursor.generate() }, (_, index) => cursor.move(index));
        expect(moves.map(api.formatMove).sort()).toEqual(api.legalMoves(game).map(api.formatMove).sort());
        expect(moves.map(({ kind }) => +(kind === 'jump')).join('')).toMatch(/^1*0*$/);
      },
    );
    fc.assert(property, { numRuns: 10 });
  });
});

test('a cursor can play the longest possible Yoté game, of 2,000 plies', () => {
  const cursor = yote.createCursor(
    GAMES.yote.createGame({ moveLimit: 1000, position: 'b5/6/6/6/5r r 0 0 0' }),
  );
  for (
    const points = [
      ['f1', 'e1'],
      ['a5', 'b5'],
    ].map((pair) => yote.bitsOf(cursor.game(), pair));
    cursor.generate() > 0;
  ) {
    for (let index = 0; cursor.make(index), !(cursor.rival & (points[0] | points[1])); index++) {
      cursor.unmake();
    }
  }
  expect([cursor.game().movesMade, cursor.pliesLeft]).toEqual([2000, 0]);
});

test('a cursor throws and stays unchanged on an invalid move index or an unmake with no move made', () => {
  const game = GAMES.hourglass.createGame();
  const cursor = hourglass.createCursor(game);
  for (const index of [-1, 3, 0.5, '0', undefined, NaN]) {
    expectError(() => cursor.make(index), 'bad-option', 'from 0 to 2');
  }
  expectError(() => cursor.unmake(), 'no-undo');
  expectError(() => hourglass.bitsOf(game, ['a3']), 'malformed', 'a3');
  expect(hourglass.pointsOf(game, hourglass.neighbours(cursor.own) & cursor.empty)).toEqual(['b3']);
  expect(cursor.game()).toEqual(game);
});

describe('createBot', () => {
  const game = GAMES.hourglass.createGame({
    board: 'tall',
    position: '.../.../.../.b././.r./.../.../... r 0',
  });
  const scoreWith = (evaluate, depth = 1) => hourglass.createBot({ evaluate }).search(game, { depth }).score;

  test('searches with the custom evaluation function', () => {
    const corner = hourglass.bitsOf(game, ['a4']);
    const { move, score } = hourglass
      .createBot({ evaluate: ({ rival }) => (rival & corner ? -7.4 : 0) })
      .search(game, { depth: 1 });
    expect([move.path, score]).toEqual([['b4', 'a4'], 7]);
  });

  test('clamps a huge evaluation below the winning scores, and rejects one that is not a number', () => {
    for (const depth of [2, 4]) {
      expect([Infinity, 1e6, 9999].map((score) => scoreWith(() => score, depth))).toEqual([8999, 8999, 8999]);
    }
    const before = GAMES.hourglass.search(game, { depth: 6 });
    for (const score of [NaN, '5', undefined]) {
      expectError(() => scoreWith(() => score), 'bad-option', 'must return a number');
    }
    expect(GAMES.hourglass.search(game, { depth: 6 })).toEqual(before);
  });
});
