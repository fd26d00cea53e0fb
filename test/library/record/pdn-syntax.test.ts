// Parsing PDN and PGN syntax as people and other programs write it, including comments, marks and variations.

import { describe, expect, test } from 'vitest';
import { createRawRecordReader } from '../../../src/record/raw-records';
import {
  addComment,
  createRecord,
  declareResult,
  formatRecord,
  parseRecords,
  restoreRecord,
  undo,
} from '../../../src/exports/record';
import { readRawRecord } from '../../../src/record/parse';
import {
  anyGame,
  choices,
  expectError,
  fc,
  GAMES,
  playOut,
  refusal,
  RULE_SETS,
  vectors,
  viaJson,
} from '../../support/games';

const { definition: hourglass, formatMove } = GAMES.hourglass;
const read = (text, definition = hourglass) => [...parseRecords(definition, text)];
const movesOf = ({ moves }) => moves.map(formatMove).join(' ');
const bodyOf = (record, definition = hourglass) =>
  formatRecord(definition, record).split('\n\n')[1].replace(/\s+/g, ' ').trim();

test.each(vectors('records').map((vector) => [vector.about, vector]))(
  'parseRecords handles the test vector "%s"',
  (_, { game, text, games, flagged }) => {
    const { definition } = GAMES[game];
    const results = read(text, definition);
    const [{ ok, message, warnings }] = results;
    if (flagged) {
      return expect(ok ? `line ${warnings[0].line}: ${warnings[0].message}` : message).toMatch(
        /line \d.*(Did you mean|comment)/i,
      );
    }
    expect(
      results.map(({ record }) => ({
        moves: movesOf(record),
        result: record.result,
        start: definition.formatPosition(record.start),
      })),
    ).toMatchObject(games);
    // One vector has an illegal inner variation, which causes a warning.
    expect(results.flatMap((result) => result.warnings ?? [])).toHaveLength(
      text.includes('(1... b4-b3)') ? 1 : 0,
    );
  },
);

test.each([
  ['1.b2-b3!b4xb2?!$14 2.b1xb3(!!) +- *', '1. b2-b3! b4xb2?! $14 2. b1xb3!! $18 *'],
  ['1. b2-b3 $1 $2 b4xb2⁇ = *', '1. b2-b3! $2 b4xb2?? $10 *'],
  [
    '1. b2-b3 (a2-b3 {also} c4xa2 1-0) (c2-b3?) b4xb2 *',
    '1. b2-b3 (1. a2-b3 {also} c4xa2 {1-0}) (1. c2-b3?) 1... b4xb2 *',
  ],
  ['1. b2-b3 b4xb2 (1. a2-b3 (1. c2-b3)) *', '1. b2-b3 (1. a2-b3 (1. c2-b3)) 1... b4xb2 *'],
  ['1. b2-b3 (1... b4xb2 2. b1xb3) *', '1. b2-b3 (1... b4xb2 2. b1xb3) *'],
  ['1. b2-b3 (a fine move) b4xb2 *', '1. b2-b3 {a fine move} b4xb2 *'],
  ['1. b2b3, b4:b2. 0.5-0.5 agreed', '1. b2-b3 b4xb2 {agreed} 1/2-1/2'],
  ['Smith - Jones 1-0\n=====\n1. b2-b3 1:0\n\x1a', '{Smith - Jones 1-0} 1. b2-b3 1-0'],
  ['[FEN "b../.b./b/rb./... r 0"] 23. a2xc2 *', '1. a2xc2 *'],
  ['[FEN ".../.../b/rb./... r 0"] 1. a2xa4 2-0', '1. a2xc2xa4 1-0'],
  ['[Position "bbb/bbb/./rrr/rrr b 0"] 1. b4-b3 b2xb4 2. b5xb3 *', '1... b4-b3 2. b2xb4 b5xb3 *'],
  ['1. b2-b3 {better was 1. a2-b3} 1. b4xb2 *', '1. b2-b3 {better was 1. a2-b3} b4xb2 *'],
])('the record text %j is parsed and formatted as %j', (text, body) => {
  const results = read(text);
  expect(results).toEqual([{ ok: true, record: expect.anything() }]);
  expect(bodyOf(results[0].record)).toBe(body);
});

test.each([
  ['1. @c3 @d3\n3. @a1 *', 2, '"3." where 2. was expected'],
  ['1. @c3 2. @a1 3. @b1 *', 1, '"2." where 1... was expected'],
  ['\n7. @c3 @d3 *', 2, '"7." where 1. was expected'],
  ['[Move_Limit "5"] *', 1, 'Did you mean MoveLimit?'],
  ['[MultiJumps "on"] *', 1, 'Did you mean MultiJump?'],
  ['[Postion "6/6/6/6/6 b 12 12 0"] *', 1, 'Did you mean Position?'],
  ['[Variant "traditional"] *', 1, 'Each rule has a tag'],
  ['1. @c3 ; fine 1... @d3 1-0', 1, 'seems to hold moves'],
  ['Game one: 1. @c3 @d3\n\n[Event "x"] *', 1, 'seems to hold moves'],
  ['[Event "x"]\n1. @c3\n\nthen a pause\n@d3 *', 4, 'is not a move'],
  ['1. @c3\n(1. @a1 @a1) *', 2, 'a1 is occupied'],
  ['[MoveLimit "9"]\n1. @c3 @d3\n1. @a1', 3, 'does not inherit the rules'],
])('parseRecords reads %j with a warning on line %i', (text, line, words) => {
  expect(read(text, GAMES.yote.definition).at(-1).warnings).toEqual([
    { line, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['1. b2-b3 (1. a2-b3 *', 'bad-record', 'no closing parenthesis'],
  ['1. b2-b3 ) *', 'bad-record', 'no variation to close'],
  ['1. e4 e5 1-0', 'malformed', '"e4"'],
  ['Dear diary', 'malformed', 'no tags and no moves'],
  [`1. b2-b3 ${'(b2-b3 '.repeat(65)}${')'.repeat(65)} *`, 'too-large', '64 deep'],
  [`1. b2-b3 ${'(b2-b3) '.repeat(50_001)} *`, 'too-large', '50000 moves'],
  [`1. b2-b3 ${'$1 '.repeat(10_001)} *`, 'too-large', '10000 marks'],
])('parseRecords refuses a record with $1 and a message that contains $2', (text, code, words) => {
  expect(read(text)).toEqual([refusal(code, words)]);
});

test("addComment accepts any ply of the record, and undo removes the undone move's comments and marks", () => {
  const [{ record }] = read('1. b2-b3 {one} b4xb2! {three} *');
  expect(bodyOf(addComment(record, 'two', { ply: 1 }))).toBe('1. b2-b3 {one} {two} b4xb2! {three} *');
  expect(undo(record)).toEqual(read('1. b2-b3 {one} *')[0].record);
  expectError(() => addComment(record, 'x', { ply: 3 }), 'bad-option', 'from 0 to 2');
});

const FRAGMENTS = [
  ...'"{}[]()\\;%$!?n \r\n\t*1.é“”\u2028\0',
  '[Game "x"]',
  '1-0',
  '2. a2-b3',
  '@c3',
  '-----',
  '1) ',
  '1/2',
  'draw',
  'C:',
  'on',
  'off',
];
const trickyText = fc.string({ unit: fc.constantFrom(...FRAGMENTS), maxLength: 8 });

describe.each(RULE_SETS.map((set) => [set.name, set]))('records of %s', (_, set) => {
  const { api } = set;
  const { definition } = api;
  const notes = (value) => fc.array(fc.tuple(fc.nat(99), value), { maxLength: 3 });

  test.skipIf(set.rules.multiJump || set.rules.threePieceDraw)(
    'tags and comments round-trip through text',
    () => {
      const names = [
        'FEN',
        'SetUp',
        'Table',
        'MultiJump',
        'countwhenstuck',
        'Must_Jump',
        'Variant',
        '𝐀'.repeat(64),
        set.kind === 'yote' ? 'Board' : 'MoveLimit',
      ];
      const tags = fc.dictionary(
        fc.constantFrom(...names),
        fc.oneof(trickyText, fc.constantFrom('on', 'off', '1')),
        { noNullPrototype: true },
      );
      const property = fc.property(
        anyGame(set),
        choices(12),
        tags,
        notes(trickyText),
        fc.constantFrom('*', '0-1'),
        (start, picks, tags, remarks, declared) => {
          const { moves, game } = playOut(api, start, picks);
          let record = {
            ...createRecord(definition, start),
            // A stored record may have a tag with the name of a later rule, which `createRecord` refuses.
            tags: { ...tags },
            moves,
            result: createRecord(definition, game).result,
          };
          for (const [at, text] of remarks) {
            record = addComment(record, text, { ply: at % (moves.length + 1) });
          }
          if (record.result === '*') record = declareResult(record, declared);
          const text = formatRecord(definition, record);
          expect(read(`${text}\n${text}`, definition).map((result) => result.record)).toEqual([
            record,
            record,
          ]);
        },
      );
      fc.assert(property, { numRuns: 40 });
    },
  );

  test('comments, marks and variations round-trip through text and JSON', () => {
    const plans = (depth) =>
      fc.record({
        picks: choices(4),
        comments: notes(trickyText),
        marks: notes(fc.nat(8)),
        variations: depth ? notes(plans(depth - 1)) : fc.constant([]),
      });
    function lineOf(start, first, plan) {
      const { moves, games } = playOut(api, start, plan.picks);
      const placed = (list, make) =>
        list.map(([at, value]) => make(first + (at % games.length), value)).sort((a, b) => a.ply - b.ply);
      const lists = {
        comments: placed(plan.comments, (ply, text) => ({ ply, text: text.trim() })),
        marks: placed(plan.marks, (ply, nag) => ({ ply, nag })),
        variations: placed(plan.variations, (ply, inner) => ({
          ply,
          ...lineOf(games[ply - first], ply, inner),
        })).filter(({ moves }) => moves.length),
      };
      return { moves, ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length)) };
    }
    const property = fc.property(anyGame(set), plans(2), (start, plan) => {
      const { result } = createRecord(definition, playOut(api, start, plan.picks).game);
      const record = { ...createRecord(definition, start), ...lineOf(start, 0, plan), result };
      expect(restoreRecord(definition, viaJson(record))).toEqual({ ok: true, record });
      expect(read(formatRecord(definition, record), definition).map((each) => each.record)).toEqual([record]);
    });
    fc.assert(property, { numRuns: 25 });
  });
});

const randomRecordText = fc.string({
  unit: fc.constantFrom(...FRAGMENTS, '1. b2-b3 ', 'b4xb2 ', '(1. a2-b3) ', '\n\n', '[Event "a"]\n', ' *\n'),
  maxLength: 14,
});

test('parseRecords turns random text into refusals with line numbers or records that round-trip', () => {
  let records = 0;
  const property = fc.property(randomRecordText, (text) => {
    for (const { ok, record, message } of read(text)) {
      if (!ok) expect(message).toMatch(/^Line \d/);
      if (!ok) continue;
      records++;
      expect(restoreRecord(hourglass, viaJson(record))).toEqual({ ok: true, record });
      expect(read(formatRecord(hourglass, record)).map((each) => each.record)).toEqual([record]);
    }
  });
  fc.assert(property, { numRuns: 3000 });
  expect(records).toBeGreaterThan(300);
});

test('a long record text parses the same in chunks as in one piece', () => {
  const text = fc.sample(randomRecordText, 4000).join(` *\r\n${' '.repeat(500)}\r\n`);
  const reader = createRawRecordReader();
  const rawRecords = [
    ...text.match(/[^]{1,70001}/g).flatMap((piece) => [...reader(piece, false)]),
    ...reader('', true),
  ];
  expect(rawRecords.map((raw) => readRawRecord(hourglass, raw))).toEqual(read(text));
});

describe('PDN and PGN syntax in parseRecords', () => {
  test.each([
    '[Result "?"]',
    '[Result ""]',
    '[FEN ""]',
    '[Board "?"]',
    '[Game "?"]',
    '[Position " "]',
    '[MustJump ""]',
  ])('the placeholder tag %s is treated as absent', (tag) =>
    expect(read(`${tag}\n1. b2-b3 *`)).toEqual(read('1. b2-b3 *')),
  );

  test.each([
    ['1. b2-b3 0-0', 'The result "0-0" is dropped.'],
    ['[Result "0-0"] 1. b2-b3 *', 'The result "0-0" is dropped.'],
    ['1. b2-b3 $902 *', 'The mark $902 is dropped, since marks go up to $255.'],
  ])('%s is read with a warning', (text, message) => {
    expect(read(text)).toEqual([{ ...read('1. b2-b3 *')[0], warnings: [{ line: 1, message }] }]);
  });

  test.each([
    ['1. b2-b3 % to the neck\nb4xb2 *', ['to the neck']],
    ['1. b2-b3%tight\nb4xb2 *', ['tight']],
    [String.raw`1. b2-b3 {ends \} b4xb2 *`, ['ends \\']],
    [String.raw`1. b2-b3 {ends \} b4xb2 {again} *`, ['ends \\', 'again']],
    [String.raw`1. b2-b3 {a \} b} b4xb2 *`, ['a } b']],
    [String.raw`1. b2-b3 {saved in C:\games\new\round1} b4xb2 *`, [String.raw`saved in C:\games\new\round1`]],
  ])('the comments in %j are read as intended', (text, comments) => {
    const [{ record }] = read(text);
    expect([movesOf(record), record.comments.map(({ text }) => text)]).toEqual(['b2-b3 b4xb2', comments]);
  });

  test.each([
    ['[Event\n  "Club night"\n]', 'Club night'],
    [String.raw`[Event "C:\games\new"]`, String.raw`C:\games\new`],
    [String.raw`[Event "C:\games\"]`, 'C:\\games\\'],
  ])('the tag %j is read as %j', (tag, Event) => {
    expect(read(`${tag}\n1. b2-b3 *`)[0].record.tags).toEqual({ Event });
  });
});

test('braces, quotes and backslashes in tags and comments round-trip through record text', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'\\{}"]ng\n *') }), (text) => {
      const record = addComment(
        createRecord(hourglass, hourglass.createGame(), { Event: text }),
        `<${text}>`,
      );
      expect(read(formatRecord(hourglass, addComment(record, 'next')))[0].record).toEqual(
        addComment(record, 'next'),
      );
    }),
    { numRuns: 2000 },
  ));

test.each(['$18', '{why not}'])(
  'a variation that starts with %s survives undo and round-trips through record text',
  (note) => {
    const record = undo(read(`1. a2-b3 (${note} 1. b2-b3 b4xb2) *`)[0].record);
    expect(record.variations).toHaveLength(1);
    expect(read(formatRecord(hourglass, record))[0].record).toEqual(record);
  },
);

test('undo removes the variations that branch off after the new end of the record', () => {
  const [{ record }] = read('[Board "tall"] 1. b3-b4 (1. a3-a4) b7-b6 (1... a7-a6) *');
  expect(
    [undo(record), undo(undo(record))].map(({ variations }) => variations.map(({ ply }) => ply)),
  ).toEqual([[0, 1], [0]]);
});

test('parseRecords never calls legalMoves, which can return thousands of moves', () => {
  const definition = { ...GAMES.yote.definition, legalMoves: () => expect.unreachable() };
  const header = '[MultiJump "on"]\n[Position "rb.b.r/b.b.br/.b.b../b.b.br/.b.brr r 6 0 30"]\n';
  const [{ record }] = read(`${header}@a1 ${'(a1a2) (a5c5) '.repeat(20)}*`, definition);
  expect(movesOf(record)).toBe('@a1');
  const [chain] = read('[MultiJump "on"]\n[Position "6/6/6/6/rb1b2 r 0 1 30"]\na1xe1 *', definition);
  expect(movesOf(chain.record)).toBe('a1xc1xe1');
});

describe('a jump chain written with only its first and last points', () => {
  test('is expanded when only one route joins the points', () => {
    const [{ record }] = read('[Position "b../..b/./b../rb. r 0"] 1. a1xc5 *');
    expect(movesOf(record)).toBe('a1xb3xc5');
  });

  test('is refused when two routes join the points', () => {
    const header = '[Position "b../..b/./b.b/rb. r 0"]';
    for (const route of ['a1xb3xc5', 'a1xc1xb3xc5']) {
      expect(movesOf(read(`${header} 1. ${route} *`)[0].record)).toBe(route);
    }
    expect(read(`${header} 1. a1xc5 *`)).toMatchObject([
      { ok: false, message: expect.stringContaining('move 1. "a1xc5"') },
    ]);
  });
});
