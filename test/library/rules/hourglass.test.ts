import { expect, test } from 'vitest';
import {
  createGame,
  diagram,
  formatPosition,
  geometry,
  legalMoves,
  outcome,
  play,
  racks,
} from '../../../src/exports/index';
import { isEngineError, restoreGame, ruleWarnings, validateMove } from '../../../src/exports/index';
import { expectError, refusal } from '../../support/games';

test('createGame defaults to the Classic board with Red to move, and honours board, starter and position', () => {
  expect(formatPosition(createGame())).toBe('bbb/bbb/./rrr/rrr r 0');
  expect(formatPosition(createGame({ board: 'tall', starter: 'blue' }))).toBe(
    'bbb/bbb/bbb/..././.../rrr/rrr/rrr b 0',
  );
  expect(createGame({ position: 'b2/3/3/3/1/3/3/3/r2 b' })).toMatchObject({
    board: 'tall',
    turn: 'blue',
    slides: 0,
  });
});

test.each([
  [{ safeCenter: true }, 'safeCentre'],
  [{ board: 'huge' }, '"classic" or "tall"'],
  [{ mustJump: 'on' }, 'false or true'],
  [{ board: 'tall', position: 'bbb/bbb/./rrr/rrr r 0' }, 'board'],
  [{ starter: 'blue', position: 'bbb/bbb/./rrr/rrr r 0' }, 'starter'],
  [null, 'object'],
])('createGame rejects the options %j with a message that mentions %j', (options, words) => {
  expectError(() => createGame(options), 'bad-option', words);
});

test.each([
  ['bbb/bbb/b/rrr/rrr r 0', 'Blue has 7 pieces'],
  ['bbb/bb/./rrr/rrr r 0', 'rank 4 has 2 points'],
  ['bbb/bbb/x/rrr/rrr r 0', '"x" is not a piece'],
  ['bbb/bbb/./rrr/rrr r 41', 'past the stand-off at 40'],
  ['b'.repeat(5000), 'longer than 1000'],
])('the error for an invalid Hourglass Jump position names the cause (case %#)', (position, words) => {
  expectError(() => createGame({ position }), 'bad-position', words);
});

test('validateMove computes the captures itself and ignores those that the caller supplies', () => {
  const game = play(createGame(), 'b2-b3');
  const { move, next } = validateMove(game, {
    kind: 'jump',
    path: ['b4', 'b2'],
    captures: ['a1', 'b1', 'c1'],
  });
  expect(move.captures).toEqual(['b3']);
  expect(racks(next)).toEqual({ red: 0, blue: 1 });
});

test('validateMove reports a revoked proxy as a malformed move', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  expect(validateMove(createGame(), proxy)).toEqual(refusal('malformed'));
});

test('the shared move objects that legalMoves returns are frozen', () => {
  expect(() => legalMoves(createGame())[0].path.pop()).toThrow(TypeError);
});

test('isEngineError recognises an engine error by its name and code, without instanceof', () => {
  expect(isEngineError({ name: 'EngineError', code: 'occupied' })).toBe(true);
  expect(isEngineError(Object.assign(new Error(), { code: 'ENOENT' }))).toBe(false);
});

test('Classic with safeCentre ends in one move, and ruleWarnings recommends the Tall board', () => {
  expect(outcome(play(createGame({ safeCentre: true }), 'b2-b3'))).toEqual({
    winner: 'red',
    reason: 'stuck',
  });
  const [{ code, message }] = ruleWarnings({ safeCentre: true, games: 3, opponent: { level: 'easy' } });
  expect(code).toBe('classic-safe-centre');
  // Starting after the opening exchange is also playable, but it nearly always ends in a stand-off, so the
  // warning does not recommend it.
  expect(message).toMatch(/is stuck\. Play on the Tall board instead\.$/);
  const position = formatPosition(['b2-b3', 'b4xb2', 'b1xb3'].reduce(play, createGame()));
  expect(ruleWarnings({ safeCentre: true, position })).toEqual([]);
  expect(ruleWarnings({ safeCentre: true, board: 'tall' })).toEqual([]);
});

test.each(['classic', 'tall'])(
  'geometry places the points of each line of the %s board on a straight line',
  (board) => {
    const { points, lines } = geometry(createGame({ board }));
    for (const line of lines) {
      const [first, second, ...rest] = line.map((name) => points.find(({ point }) => point === name));
      for (const { x, y } of rest) {
        expect((x - first.x) * (second.y - first.y)).toBeCloseTo((y - first.y) * (second.x - first.x));
      }
    }
  },
);

test('diagram draws the Classic board with its pieces and coordinates', () => {
  expect(diagram(play(createGame(), 'a2-b3')).split('\n')).toEqual([
    '5  B───────B───────B',
    '     ╲     │     ╱',
    '4      B───B───B',
    '         ╲ │ ╱',
    '3          R',
    '         ╱ │ ╲',
    '2      ·───R───R',
    '     ╱     │     ╲',
    '1  R───────R───────R',
    '   a       b       c',
  ]);
});

test.each([
  [{ version: 2 }, 'version is 2'],
  [{ kind: 'yote' }, 'kind'],
  [{ slides: 99 }, 'slide counter'],
  [{ redBits: 1 }, 'redBits'],
  [{ blueBits: createGame().blueBits | createGame().redBits }, 'blueBits'],
  [{ extra: 1 }, 'unknown field'],
])('restoreGame rejects a stored game with %j', (change, words) => {
  expect(restoreGame({ ...createGame(), ...change })).toEqual(refusal('bad-data', words));
});
