// How the `review` command treats the annotations that a record already has.

import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { cli } from '../support/cli';

const GAME = '1. @c3 @c4 2. c3xc5 *';

function review(input, nodes = 2000) {
  const { status, stdout, stderr } = cli(`review - --nodes ${nodes}`, { input });
  expect([status, stderr]).toEqual([0, '']);
  return stdout.replace(/\s+/g, ' ');
}

let reviewedGame;
beforeAll(() => {
  reviewedGame = review(GAME);
});

test('reviewing the output of a shallow review gives the same text as reviewing the original', () => {
  const game = '1. @c3 @d4 2. @d2 @b2 3. @c4 @d3 *';
  const [shallow, deep] = [review(game, 1), review(game)];
  expect(shallow).not.toBe(deep);
  expect(review(shallow)).toBe(deep);
});

test("annotations with no mark are the author's, however much they look like ours", () => {
  const annotated = '1. b2-b3? {Mistake. a2-b3 was better.} (1. a2-b3 c4xa2) 1... b4xb2';
  expect(review(`${annotated} *`)).toContain(annotated);
});

test('the annotations that a release generated are kept', () => {
  const text = readFileSync(new URL('../samples/4-53550b1/reviewed-record.txt', import.meta.url), 'utf8');
  const reviewed = review(text);
  const notes = text.replace(/\s+/g, ' ').match(/{.*?}|\(.*?\)|\S+\?+/g);
  expect(notes.length).toBeGreaterThan(3);
  for (const note of notes) expect(reviewed).toContain(note);
});

test('a move that is no longer faulted loses its mark, comment and variation', () => {
  // With the game's first move changed, the same second move is sound.
  const changed = reviewedGame
    .replace('1. @c3', '1. @f1')
    .replace(/\((1\.\.\. @..).*?\)/, '')
    .replace('2. c3xc5', '2. @a1');
  expect(review(changed)).toBe(review('1. @f1 @c4 2. @a1 *'));
});

test.each([
  ['comment', /Blunder\..*?}/, (text) => text.replace('Blunder.', 'Blunder. Ouch!')],
  ['totals', /{Review:.*?}/, (text) => text.replace('Review:', 'Review: (rapid)')],
  ['mark', /@c4\?\?/, () => '@c4?!'],
  ['variation, with a comment', /\(1\.\.\..*?\)/, (text) => text.replace(')', ' {or so})')],
  ['variation, by shortening it', /\(1\.\.\..*?\)/, (text) => text.replace(/ 2\..*/, ')')],
])('a generated %s that the author has edited is kept', (_, pattern, edit) => {
  const edited = edit(pattern.exec(reviewedGame)[0]);
  const once = review(reviewedGame.replace(pattern, edited));
  expect(once).toContain(edited);
  expect(review(once)).toBe(once);
});

test.each([
  '@c4?',
  '@c4!? $14',
  '@c4?? {Blunder. Anything was better.}',
  '@c4?? {Blunder. Blue was tired. It was better to resign.}',
])("the author's %s survives two reviews", (move) => {
  const once = review(GAME.replace('@c4', move));
  expect(once).toContain(`${move} {Blunder.`);
  expect(review(once)).toBe(once);
});

test("the author's mark and variation are kept even where the review would have written the same", () => {
  const [, best] = reviewedGame.match(/\(1\.\.\. (@..)/);
  const once = review(`1. @c3 @c4?? (1... ${best}) 2. c3xc5 *`);
  expect(once).toMatch(new RegExp(`@c4\\?\\? {.*\\[%review sum=\\w+]} \\(1\\.\\.\\. ${best}\\) 2\\.`));
  expect(review(once)).toBe(once);
});

test.each([
  ['comments', '{x} '],
  ['marks', '$14 '],
])('a record with 10,000 %s is reported, and the next record is still reviewed', (kind, note) => {
  const input = `${GAME.replace('@c4', `${note.repeat(10_000)}@c4`)}\n\n${GAME}`;
  const { status, stdout, stderr } = cli('review - --nodes 2000', { input });
  expect(stderr).toMatch(new RegExp(`^Record 1 has no room for its review\\..*${kind}`));
  expect([status, stdout.replace(/\s+/g, ' ')]).toEqual([1, reviewedGame]);
});
