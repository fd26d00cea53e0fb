import { describe, expect, test } from 'vitest';
import { createGame, formatMove, hourglass } from '../../../src/exports/index';
import {
  addComment,
  append,
  createRecord,
  declareResult,
  formatRecord,
  gameAt,
  parseRecords,
  restoreRecord,
  undo,
} from '../../../src/exports/record';
import { yote } from '../../../src/exports/yote';
import {
  anyGame,
  choices,
  deepFreeze,
  expectError,
  fc,
  playOut,
  refusal,
  RULE_SETS,
  viaJson,
} from '../../support/games';

const SAMPLE = `[Game "Hourglass Jump"]
[Board "classic"]
[MustJump "off"]
[SafeCentre "off"]
[Position "bbb/bbb/./rrr/rrr r 0"]
[Result "*"]

1. b2-b3 b4xb2 {the opening exchange} 2. b1xb3 *
`;

const read = (text, definition = hourglass) => [...parseRecords(definition, text)];
const [{ record: sample }] = read(SAMPLE);

describe.each(RULE_SETS.map((set) => [set.name, set]))('records of %s', (_, set) => {
  const { definition } = set.api;
  const trickyText = fc.string({
    unit: fc.constantFrom(...'"{}[]\\;n \r\n\t*1.é\u2028', '[Game "x"]'),
    maxLength: 12,
  });

  test('undo and gameAt return every earlier game, and the record round-trips through text and JSON', () => {
    const property = fc.property(
      anyGame(set),
      choices(30),
      trickyText,
      trickyText,
      (start, picks, name, remark) => {
        const { games, moves } = playOut(set.api, start, picks);
        let record = addComment(createRecord(definition, start, { Red: name, constructor: 'kept' }), remark);
        for (const move of moves) {
          const next = addComment(append(definition, deepFreeze(record), move), remark);
          expect(undo(next)).toEqual(record);
          record = next;
        }
        expect(games.map((_, ply) => gameAt(definition, record, ply))).toEqual(games);
        expect(restoreRecord(definition, viaJson(record))).toEqual({ ok: true, record });
        const text = formatRecord(definition, record);
        expect(read(`${text}\n${text}`, definition).map((result) => result.record)).toEqual([record, record]);
      },
    );
    fc.assert(property, { numRuns: 30 });
  });
});

test('formatRecord reproduces the text of a parsed sample record', () => {
  expect(sample.comments).toEqual([{ ply: 2, text: 'the opening exchange' }]);
  expect(formatRecord(hourglass, sample)).toBe(SAMPLE);
});

test.each(
  Object.entries({
    CRLF: SAMPLE.replaceAll('\n', '\r\n'),
    'CR alone': SAMPLE.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${SAMPLE}`,
    indentation: SAMPLE.replace(/^/gm, ' \t'),
    'blank lines': SAMPLE.replaceAll('\n', '\n\n\n'),
    'one line': SAMPLE.replaceAll('\n', ' '),
    capitals: SAMPLE.toUpperCase().replace('THE OPENING EXCHANGE', 'the opening exchange'),
    'lower case': SAMPLE.toLowerCase(),
    'no move numbers': SAMPLE.replace(/\d\. /g, ''),
    'no spaces': '1.b2-b3 1...b4xb2{the opening exchange}2.b1xb3*',
    'stray spaces and signs': '1 . b2 – b3 b4 × b2 { the opening\r\n   exchange } 2 b1 x b3',
    'a comment to the end of the line': 'b2-b3 b4xb2 ; the opening exchange\nb1xb3',
  }),
)('a record file with %s parses to the same record', (_, text) => {
  expect(read(text)).toEqual([{ ok: true, record: sample }]);
});

test('a record in which Blue moves first is formatted and parsed with "1..."', () => {
  const record = append(hourglass, createRecord(hourglass, createGame({ starter: 'blue' })), 'b4-b3');
  expect(formatRecord(hourglass, append(hourglass, record, 'b2xb4'))).toContain('1... b4-b3 2. b2xb4 *');
  expect(read('1... b4-b3')).toEqual([{ ok: true, record }]);
});

test('the Game tag accepts Yoté with a precomposed or a combining accent', () => {
  for (const name of ['Yoté', 'YOTE\u0301']) {
    const [{ record }] = read(`[Game "${name}"] [MoveLimit " 1 "] @c3 @ D4 ½-½`, yote);
    expect([record.moves.map(formatMove), record.result]).toEqual([['@c3', '@d4'], '1/2-1/2']);
  }
});

test('a record keeps the declared result of an unfinished game and accepts no more moves', () => {
  const [{ record }] = read('[Result "0-1"] b2-b3 0-1');
  expect(formatRecord(hourglass, record)).toContain('b2-b3 0-1');
  expectError(() => append(hourglass, record, 'b4xb2'), 'game-over');
  expect(declareResult(append(hourglass, undo(record), 'b2-b3'), '0-1')).toEqual(record);
});

test.each([
  ['[Event "x"]\n\n1. b2-b3\nb4-b3 *', 'occupied', 'Line 4, move 1... "b4-b3": b3 is occupied'],
  ['[MustJump "on"]\r\nb2-b3 b4xb2\r\na2-b3', 'must-jump', 'Line 3, move 2. "a2-b3": Must jump'],
  ['b2-b3 oops', 'malformed', 'Line 1, move 1... "oops"'],
  ['\n[Board "round"] *', 'bad-option', 'Line 2: Board must be'],
  ['\n\n[Position "b/r r"] *', 'bad-position', 'Line 3'],
  ['[Game "Yote"] @c3 *', 'bad-record', 'The game is "Yote"'],
  ['[Event x]\n[Site "y"]\nb2-b3', 'bad-record', 'Line 1: Cannot read the tag'],
  ['[Event "x"] [event "y"] *', 'bad-record', 'given twice'],
  ['b2-b3 {never closed\nb4xb2 *', 'bad-record', 'no closing brace'],
  ['[SafeCentre "on"]\nb2-b3 0-1', 'bad-record', 'Line 2: The result is given as "0-1"'],
  ['[Result "won"] *', 'bad-record', 'The result must be'],
  [`{${'x'.repeat(100_001)}} *`, 'too-large', '100000 characters'],
  [`${'{x}'.repeat(10_001)} *`, 'too-large', '10000 comments'],
])(
  'parseRecords refuses a bad record with $1 and $2, and still reads the next record',
  (text, code, words) => {
    expect(read(`${text}\n\n${SAMPLE}`)).toEqual([refusal(code, words), { ok: true, record: sample }]);
  },
);

test.each([
  '{',
  '[',
  '[a "',
  '"',
  '\\',
  '1',
  '.',
  'a1x',
  ' ',
  '{\n[a "',
  '{ *\n',
  '[a "" ',
  '(',
  '()',
  '(a ',
  '(a\n',
  '(1) ',
  '!',
  '- ',
  'a\n',
  '%\n',
])('parseRecords gets through a megabyte of %j and finds no valid record', (piece) => {
  expect(read(piece.repeat(2 ** 20 / piece.length)).filter((result) => result.ok)).toEqual([]);
});

test('parseRecords separates consecutive records that have no tags or no moves', () => {
  const oks = (text) => read(text).map(({ ok }) => ok);
  expect(oks('1. b2-b3 {oops *\n\n1. a2-b3 *\n\n1. c2-b3 {fine} *')).toEqual([false, true, true]);
  expect(oks('[Event "a"]\n[Result "1-0"]\n\n[Event "b"]\n\n1. a2-b3 *')).toEqual([true, true]);
  const comments = read('b2-b3 * {one}\n\n; two\n[Event "b"] *\n\n{three}').map(
    ({ record }) => record.comments,
  );
  expect(comments.map((each) => each.map(({ text }) => text))).toEqual([['one'], ['two', 'three']]);
});

test('createRecord rejects invalid tag names, gameAt a ply out of range, and restoreRecord inconsistent data', () => {
  expectError(
    () => createRecord(hourglass, createGame(), { 'two words': 'x' }),
    'bad-record',
    'cannot name a tag',
  );
  expectError(
    () => createRecord(hourglass, createGame(), { board: 'x' }),
    'bad-record',
    'written from the game',
  );
  expectError(() => gameAt(hourglass, sample, 4), 'bad-option', 'from 0 to 3');
  expect(restoreRecord(hourglass, { ...sample, moves: sample.moves.slice(1) })).toEqual(
    refusal('bad-data', 'at ply 0'),
  );
  expect(restoreRecord(yote, sample)).toEqual(refusal('bad-data', 'kind'));
});
