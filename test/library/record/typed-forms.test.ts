// The everyday ways in which people type results, move numbers, asides and paths.

import { expect, test } from 'vitest';
import { createRecord, formatRecord, parseRecords } from '../../../src/exports/record';
import { expectError, GAMES, refusal } from '../../support/games';

const { definition: hourglass, formatMove } = GAMES.hourglass;
const read = (text, definition = hourglass) => [...parseRecords(definition, text)];

/** Checks that `text` reads exactly as `standard` does, and that both are valid with no warning. */
function expectSame(text, standard, definition = hourglass) {
  const expected = read(standard, definition).map(({ record }) => ({ ok: true, record }));
  expect(read(text, definition)).toEqual(expected);
}

const DRAWS = ['1/2', '½', '1⁄2', '1/2.', '1/2 1/2', '.5-.5', 'draw', 'Drawn.', 'stand-off', 'remis'];

test.each([...DRAWS, '0.5', '0,5', '=', '=-=', ' 1 / 2 '])('[Result "%s"] is a draw', (draw) => {
  expectSame(`[Result "${draw}"] 1. b2-b3`, '1. b2-b3 1/2-1/2');
});

test.each(DRAWS)('%s after the moves is a draw, and ends the record', (draw) => {
  const standard = '1. b2-b3 1/2-1/2';
  for (const gap of [' ', '\r\n', '\n\n']) {
    expectSame(`1. b2-b3${gap}${draw}\n1. b2-b3${gap}${draw}`, `${standard}\n${standard}`);
  }
  expectSame(`1. b2-b3 ${draw} {agreed}`, `${standard} {agreed}`);
});

test.each([
  ['1/2 final\n1. b2-b3 *', '{1/2 final} 1. b2-b3 *'],
  ['Draw\n1. b2-b3 *', '{Draw} 1. b2-b3 *'],
  ['1. b2-b3 1/2-1/2 draw', '1. b2-b3 {draw} 1/2-1/2'],
  ['1. b2-b3 1-0\n\n1/2\n1. a2-b3 *', '1. b2-b3 1-0\n\n{1/2} 1. a2-b3 *'],
  ['1. b2-b3\n\n1/2 final\n[Event "x"] *', '1. b2-b3 *\n\n{1/2 final} [Event "x"] *'],
  ['1. b2-b3 = b4xb2 *', '1. b2-b3 $10 b4xb2 *'],
  ['1. b2-b3 (1. a2-b3 1/2) b4xb2 *', '1. b2-b3 (1. a2-b3 {1/2}) b4xb2 *'],
])('%j does not declare another draw', (text, standard) => expectSame(text, standard));

test('a heading between the tags and the moves is not a draw', () => {
  expect(read('[Event "x"]\n\nDraw\n1. b2-b3 *')).toMatchObject([{ record: { result: '*' } }]);
});

test.each(['1/2-0', '1/2 - 0', '1/23', 'draw b4xb2'])('%s after a move is refused', (text) => {
  expect(read(`1. b2-b3 ${text}`)).toMatchObject([{ ok: false }]);
});

test.each([
  ['[Event "x"]', '[event "x "]'],
  ['[Game "Hourglass Jump"]', '[Game "Hourglass Jump"]'],
  ['[MustJump "on"]', '[MustJump "on"]'],
  ['[Result "1/2-1/2"] [Site "y"]', '[Result "1/2"]'],
])('%s followed by %s counts once', (tags, repeat) => {
  expectSame(`${tags}\n${repeat}\n\n1. b2-b3`, `${tags} 1. b2-b3`);
});

test('a Game tag still separates records that have only tags', () => {
  const tags = '[Game "Hourglass Jump"]\n[Board "tall"]\n';
  expectSame(tags + tags, `${tags}*\n${tags}*`);
});

test.each(['N) ', 'N)', 'N.) ', 'N ) ', '(N) ', 'N: ', 'N - ', 'N-', 'N – '])(
  'moves can be numbered as %j',
  (style) => {
    const restyle = (text) => text.replace(/(\d)\. /g, (_, number) => style.replace('N', number));
    for (const text of [
      '1. b2-b3 b4xb2 2. b1xb3 *',
      '[Event "x"]\n\n1. b2-b3 b4xb2\n\n2. b1xb3 1-0',
      '1. b2-b3 b4xb2\n1. a2-b3 c4xa2',
      '1. ... b4-b3 2. b2xb4 *',
      '1. b2-b3 (1. a2-b3 c4xa2 2. b2-b3) b4xb2 (see move 2) 2. b1xb3 *',
    ]) {
      expectSame(restyle(text), text);
    }
    expectSame(restyle('1. @c3 @d3 2. @a1 *'), '@c3 @d3 @a1 *', GAMES.yote.definition);
    expect(read(restyle('1. b2-b3 b4xb2 3. b1xb3 *'))[0].warnings).toHaveLength(1);
  },
);

test.each([
  ['1) Smith v Jones\n1. b2-b3 *', '{1) Smith v Jones} 1. b2-b3 *'],
  ['1. b2-b3 (12) b4xb2 *', '1. b2-b3 {12} b4xb2 *'],
  ['1. b2-b3 (1. a2-b3 c4xa2 2.) b4xb2 *', '1. b2-b3 (1. a2-b3 c4xa2) b4xb2 *'],
])('%j has no list-style move number', (text, standard) => expectSame(text, standard));

test.each([
  '50% sure',
  '50 % sûr',
  '99.5%',
  'risky; bold',
  'risky, but fun!',
  'wins 50% (or more) of games; try it',
  '1-0 is likely',
  'a draw\nis likely; maybe',
  'see [1] * 2',
  'рискованно; смело',
])('(%s) is a comment', (words) => {
  expectSame(`1. b2-b3 (${words}) b4xb2 ; next\n*`, `1. b2-b3 {${words}} b4xb2 {next} *`);
  expectSame(`1. b2-b3 (1. a2-b3 (${words}) c4xa2) *`, `1. b2-b3 (1. a2-b3 {${words}} c4xa2) *`);
});

test('words about a move in parentheses are a comment, with a warning', () => {
  const [{ record, warnings }] = read('1. b2-b3 (a2-b3 wins 50%; try it) b4xb2 *');
  expect(record.comments).toEqual([{ ply: 1, text: 'a2-b3 wins 50%; try it' }]);
  expect(warnings).toEqual([{ line: 1, message: expect.stringContaining('kept as a comment') }]);
});

test('a semicolon after a move in a variation comments out the rest of the line, as in PGN', () => {
  expectSame('1. b2-b3 (1. a2-b3 ; fun :)\nc4xa2) *', '1. b2-b3 (1. a2-b3 {fun :)} c4xa2) *');
  expect(read('1. b2-b3 (1. a2-b3; bold) b4xb2 *')).toEqual([refusal('bad-record', 'in {braces}')]);
});

test('unclosed words in parentheses do not swallow the next record', () => {
  expect(read('1. b2-b3 (risky b4xb2 *\n1) a2-b3 *').map(({ ok }) => ok)).toEqual([false, true]);
});

test('a misnumbered variation replaces the preceding move', () => {
  const game = '1. b2-b3 b4xb2 2. b1xb3 b5-b4';
  for (const number of ['1.', '1...', '2.', '3.', '9...']) {
    expectSame(`${game} (${number} a4-b4 3. a1-b1) *`, `${game} (2... a4-b4 3. a1-b1) *`);
  }
  // The first move is legal at both plies, but the third is legal only at the later one.
  const [{ record }] = read('1. @a1 @f5 2. @c3 (1. @d3 @e5 a1-a2) *', GAMES.yote.definition);
  expect(record.variations.map(({ ply, moves }) => [ply, moves.map(formatMove)])).toEqual([
    [2, ['@d3', '@e5', 'a1-a2']],
  ]);
});

test('a Windows path keeps its backslashes in a record with no Position tag', () => {
  const [{ record }] = read(String.raw`[Site "D:\records"] 1. b2-b3 {see C:\notes} {one\ntwo} *`);
  expect(record.tags).toEqual({ Site: 'D:\\records' });
  expect(record.comments.map(({ text }) => text)).toEqual(['see C:\\notes', 'one\ntwo']);
  expect(read(formatRecord(hourglass, record))).toEqual([{ ok: true, record }]);
});

test('a line break after "A:" survives formatRecord, although it is written like a path', () => {
  const [{ record: plain }] = read('1. b2-b3 *');
  const record = { ...plain, tags: { Plan: 'A:\nattack' }, comments: [{ ply: 1, text: 'Plan B:\nwait' }] };
  expect(read(formatRecord(hourglass, record))).toEqual([{ ok: true, record }]);
});

const { definition: yote, createGame: createYote } = GAMES.yote;

test.each([
  [hourglass, 'MustJump'],
  [hourglass, 'SafeCentre'],
  [yote, 'MultiJump'],
  [yote, 'ThreePieceDraw'],
  [yote, 'CountWhenStuck'],
])('every switch takes the same spellings: $1', (definition, tag) => {
  for (const on of ['true', ' Yes ', 'ON', '1']) {
    expectSame(`[${tag} "${on}"] *`, `[${tag} "on"] *`, definition);
  }
  for (const off of ['false', 'No', 'off', '0', '?', '']) expectSame(`[${tag} "${off}"] *`, '*', definition);
  expect(read(`[${tag} "on"] *`, definition)[0].record.start[tag[0].toLowerCase() + tag.slice(1)]).toBe(true);
  expect(read(`[${tag} "maybe"] *`, definition)).toEqual([refusal('bad-option', '"on" or "off"')]);
});

test("a rule's tag among the custom tags stays one, but a new record cannot have it", () => {
  const [{ record, warnings }] = read(
    formatRecord(yote, createRecord(yote, createYote())).replace('\n\n', '\n[MultiJump "on"]\n'),
    yote,
  );
  expect([record.tags, record.start.multiJump]).toEqual([{ MultiJump: 'on' }, undefined]);
  expect(warnings[0].message).toContain('move the tag above Position');
  expectError(
    () => createRecord(yote, createYote(), { multijump: 'on' }),
    'bad-record',
    'Set the rule, or rename',
  );
});

test.each([
  ['1-0\nOn time\n\n1. a2-b3 *', '{On time} 1-0\n1. a2-b3 *'],
  [
    '1-0\r\nOn time\r\nAlas\r\n\r\nGame two\r\n\r\n1. a2-b3 *',
    '{On time} {Alas} 1-0\n\n{Game two} 1. a2-b3 *',
  ],
  ['1-0 {flag}\nOn time\n\n[Event "x"] *', '{flag} {On time} 1-0\n[Event "x"] *'],
  ['1-0\nOn time\n-----\n1. a2-b3 *', '{On time} 1-0\n1. a2-b3 *'],
  ['1-0\n-----\nGame two\n\n1. a2-b3 *', '1-0\n\n{Game two} 1. a2-b3 *'],
  ['1-0\nGame two\n1. a2-b3 *', '1-0\n\n{Game two} 1. a2-b3 *'],
])('a note stays with the game that it touches: %j', (text, standard) =>
  expectSame(`1. b2-b3 b4xb2 ${text}`, `1. b2-b3 b4xb2 ${standard}`),
);

test('moves anywhere in a remark get a warning', () =>
  expect(read('1. b2-b3 ; good. b4xb2 2. b1xb3')[0].warnings[0].message).toContain('seems to hold moves'));

test.each(['Result: 0-1', 'b4:z'])('an unreadable word is quoted as it was typed: %s', (line) =>
  expect(read(`1. b2-b3\n${line}`)[0].message).toContain(`Cannot read "${line.split(' ')[0]}"`),
);
