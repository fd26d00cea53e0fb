// Any untrusted input must produce either a result or an EngineError with a short message, and never a crash.

import { afterAll, describe, expect, test } from 'vitest';
import { formatMove, isEngineError } from '../../../src/exports/index';
import * as matchApi from '../../../src/exports/match';
import * as runApi from '../../../src/exports/yote/run';
import * as uiApi from '../../../src/exports/ui';
import { createMatch, playMatch, restoreMatch } from '../../../src/exports/match';
import {
  addComment,
  append,
  createRecord,
  declareResult,
  undo,
  formatRecord,
  parseRecords,
  restoreRecord,
} from '../../../src/exports/record';
import { createRoom, receiveLive, restoreRoom } from '../../../src/exports/referee';
import { createRun, playRun, restoreRun } from '../../../src/exports/yote/run';
import { expectError, fc, GAMES, viaJson } from '../../support/games';

const HUGE = 'a1x'.repeat(2 ** 20);
const edgeCases = fc.constantFrom(
  HUGE,
  JSON.parse('{"__proto__": {"polluted": 1}}'),
  { toString: 1, valueOf: 1 },
  [[]],
  null,
  -1,
  1e300,
  'constructor',
);
const anyValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  edgeCases,
  fc.anything({ withBigInt: true, withSparseArray: true, withNullPrototype: true, maxDepth: 1 }),
);

/** Generates a valid value with one part replaced, which reaches deeper into a parser than random data does. */
function corrupted(good) {
  if (typeof good === 'string') {
    const piece = fc.string({ unit: fc.constantFrom(...'rbx-/@.019 \n"[]{}\\*;'), maxLength: 4 });
    const edits = fc.tuple(fc.nat(good.length), fc.nat(3), piece);
    return fc.oneof(
      anyValue,
      edits.map(([at, cut, text]) => good.slice(0, at) + text + good.slice(at + cut)),
    );
  }
  if (typeof good !== 'object' || good === null || Object.keys(good).length === 0) return anyValue;
  const parts = Object.keys(good).map((key) =>
    corrupted(good[key]).map((value) => Object.assign(Array.isArray(good) ? [] : {}, good, { [key]: value })),
  );
  return fc.oneof(anyValue, ...parts, ...parts);
}

function fuzz(good, read, { mayThrow = false } = {}) {
  const property = fc.property(corrupted(good), (value) => {
    let results;
    try {
      results = [read(value)].flat();
    } catch (error) {
      if (!mayThrow || !isEngineError(error)) throw error;
      results = [error];
    }
    for (const { message = '' } of results) expect(message.length).toBeLessThan(400);
  });
  fc.assert(property, { numRuns: 600 });
}

afterAll(() => expect({}.polluted).toBeUndefined());

describe.each([
  ['hourglass', { board: 'classic', mustJump: true, position: 'b../.b./b/rb./... r 0' }, 'a2xc2xa4xc4'],
  ['yote', { moveLimit: 30, starter: 'red', position: '5b/6/rb4/6/b5 r 3 3 20' }, 'a3xc3/f5'],
])('fuzzing %s', (kind, options, text) => {
  const { definition, createGame, validateMove, restoreGame } = GAMES[kind];
  const game = createGame(options);
  const record = addComment(append(definition, createRecord(definition, game, { Event: 'x' }), text), 'y');
  test('validateMove handles corrupted move text without throwing', () =>
    fuzz(text, (move) => validateMove(game, move)));
  test('validateMove handles corrupted move objects without throwing', () =>
    fuzz(record.moves[0], (move) => validateMove(game, move)));
  test('createGame throws only engine errors for corrupted options and positions', () =>
    fuzz(options, createGame, { mayThrow: true }));
  test('restoreGame handles corrupted data without throwing', () => fuzz(game, restoreGame));
  test('parseRecords handles corrupted text without throwing', () =>
    fuzz(formatRecord(definition, record), (text) => [...parseRecords(definition, text)]));
  test('restoreRecord handles corrupted data without throwing', () =>
    fuzz(record, (data) => restoreRecord(definition, data)));
});

const matchOptions = { games: 3, starter: 'red', seed: 1, opponent: { level: 'easy', side: 'red' } };
const room = [
  [{ type: 'join', side: 'red', connection: '1' }, 0],
  [{ type: 'join', side: 'blue', connection: '2' }, 0],
  [{ type: 'message', side: 'red', data: { type: 'move', ply: 0, move: 'b2-b3' } }, 4000],
].reduce(
  (room, [event, now]) => receiveLive(room, event, now).room,
  createRoom({ match: { starter: 'red', seed: 1 } }),
);

test('createMatch throws only engine errors for corrupted options', () =>
  fuzz(matchOptions, createMatch, { mayThrow: true }));
test('createRoom throws only engine errors for corrupted options', () =>
  fuzz({ match: { games: 3 }, turnMs: 5 }, createRoom, { mayThrow: true }));
test('createRun throws only engine errors for corrupted options', () =>
  fuzz({ seed: 1, stats: { wins: 1, best: 1 } }, createRun, { mayThrow: true }));
test('restoreMatch handles corrupted data without throwing', () =>
  fuzz(viaJson(playMatch(createMatch(matchOptions), 'b2-b3')), restoreMatch));
test('restoreRun handles corrupted data without throwing', () =>
  fuzz(playRun(createRun({ seed: 1 }), '@c3'), restoreRun));
test('restoreRoom handles corrupted data without throwing', () => fuzz(room, restoreRoom));

test.each([0, 1])('the referee handles corrupted client messages for ply %i without throwing', (ply) =>
  fuzz({ type: 'move', ply, move: 'b4xb2' }, (data) =>
    receiveLive(room, { type: 'message', side: 'blue', data }, 5000).messages.map(({ data }) => data),
  ),
);

const definitionFunctions = Object.entries({
  ...uiApi,
  append,
  createRecord,
  formatRecord,
  parseRecords,
  restoreRecord,
});

test.each(definitionFunctions.filter(([name]) => name !== 'explain'))(
  '%s throws a clear error when the game definition argument is missing',
  (_, call) => expectError(() => [...call(GAMES.yote.createGame())], 'bad-data', "a game's definition"),
);

test('formatMove ignores wrong or missing captures in an Hourglass Jump move', () => {
  expect(formatMove({ kind: 'slide', path: ['b2', 'b3'], captures: ['a1', 'a2'] })).toBe('b2-b3');
  expect(formatMove({ kind: 'jump', path: ['b4', 'b2'] })).toBe('b4xb2');
});

test('passing the wrong kind of value, such as a match for a game, throws bad-data and names the kind', () => {
  const [match, game] = [createMatch(), GAMES.yote.createGame()];
  for (const name of ['outcome', 'legalMoves', 'play', 'formatPosition', 'diagram', 'racks', 'geometry']) {
    expectError(() => GAMES.hourglass[name](game, 'b2-b3'), 'bad-data', 'not "yote"');
    expectError(() => GAMES.yote[name](match, '@c3'), 'bad-data', 'not "match"');
  }
  expectError(() => GAMES.yote.perft(match.game, 1), 'bad-data');
  expectError(() => GAMES.yote.hands(match.game), 'bad-data');
  const functions = Object.entries({ ...matchApi, ...runApi, undo, addComment, declareResult });
  for (const [name, call] of functions) {
    if (typeof call === 'function' && !/^(create|restore)/.test(name)) {
      expectError(() => call(game), 'bad-data', 'not "yote"');
    }
  }
  expectError(
    () => uiApi.createInput(GAMES.yote.definition, match.records[0]),
    'bad-data',
    'not "hourglass"',
  );
  expectError(() => append(GAMES.yote.definition, game, '@c3'), 'bad-data');
  expectError(() => receiveLive(restoreRoom(room), { type: 'tick' }, 0), 'bad-data');
});

test.each([
  GAMES.hourglass.restoreGame,
  GAMES.yote.restoreGame,
  restoreMatch,
  restoreRun,
  restoreRoom,
  (data) => restoreRecord(GAMES.yote.definition, data),
])('each restore function returns bad-data for a proxy that throws (case %#)', (restore) => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const throwing = (thrown) =>
    new Proxy(
      {},
      {
        get() {
          throw thrown;
        },
      },
    );
  for (const data of [proxy, throwing(new Error('no')), throwing(proxy)]) {
    expect(restore(data)).toMatchObject({ ok: false, code: 'bad-data' });
  }
});
