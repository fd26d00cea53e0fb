import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../src/exports/match';
import { describeRules, formatOptions, optionCatalogue } from '../../../src/exports/options';
import { createGame as createYote } from '../../../src/exports/yote';
import { fr } from '../../../src/locale/fr';
import { expectError, fc, viaJson } from '../../support/games';

const textOf = (...args) =>
  describeRules(...args)
    .map(({ heading, text }) => `${heading}: ${text}`)
    .join('\n');

describe.each([
  [
    'hourglass',
    createMatch,
    [
      'bbb/bbb/./rrr/rrr r 0',
      ' B2 / 1b1/1/3/R . R  B ',
      'b2/3/3/3/1/3/3/3/r2 b 59',
      'bbb/bb/./rrr/rrr r 0',
      'b2/3/1/3/r2',
    ],
  ],
  [
    'yote',
    createYote,
    ['6/6/6/6/6 r 12 12', '5B/3.2/RB4/6/b5 B 3 3 2', '6/6/6/6/5 r 12 12 0', '6/6/6/6/6 r 12'],
  ],
])('options of %s', (game, create, positions) => {
  const entries = optionCatalogue.filter((entry) => entry.game === game);

  test('the JSON Schema accepts exactly the options that the engine accepts', () => {
    const accepts = new Ajv({ strictTypes: true }).compile(JSON.parse(formatOptions('schema', { game })));
    const junk = fc.constantFrom(
      null,
      0,
      1,
      2,
      1.5,
      1001,
      2 ** 53,
      '',
      'on',
      'Classic',
      true,
      [],
      {},
      { level: 'hard', side: 'green' },
      { side: 'red' },
      { level: 'easy', x: 1 },
    );
    const good = ({ choices, range }) =>
      fc.constantFrom(...(choices?.map(({ value }) => value) ?? range ?? positions));
    const field = (entry) =>
      fc.oneof({ weight: 6, arbitrary: good(entry) }, junk).map((value) => [entry.key, value]);
    const options = fc
      .array(fc.oneof(...entries.map(field), fc.constant(['safeCenter', true])), { maxLength: 4 })
      .map(Object.fromEntries);
    const seen = new Set();
    const property = fc.property(fc.oneof({ weight: 30, arbitrary: options }, junk), (value) => {
      let isAccepted = true;
      try {
        create(value);
      } catch {
        isAccepted = false;
      }
      seen.add(isAccepted);
      expect(accepts(value)).toBe(isAccepted);
    });
    fc.assert(property, { numRuns: 8000 });
    expect(seen.size).toBe(2);
  });

  test("the JSON Schema's defaults never conflict with a position, and its title is translated", () => {
    const schema = JSON.parse(formatOptions('schema', { game, wording: fr }));
    for (const position of positions.slice(0, game === 'yote' ? 2 : 3)) {
      const options = { position };
      expect(new Ajv({ useDefaults: true }).validate(schema, options)).toBe(true);
      expect(() => create(options)).not.toThrow();
    }
    expect(schema.title).toMatch(/^Options d’/);
  });

  test('the defaults in the catalogue are those that the engine uses', () => {
    const made = create();
    for (const entry of entries.filter((entry) => entry.default !== null)) {
      expect(entry.key === 'starter' ? made.turn : ((made.options ?? made)[entry.key] ?? false)).toBe(
        entry.default,
      );
    }
    expect(JSON.parse(formatOptions('json', { game }))).toEqual(viaJson(entries));
  });
});

test('docs/options.md and its pictures are up to date (if not, run "npm run docs:options")', () => {
  const read = (path) => readFileSync(new URL(`../../../docs/${path}`, import.meta.url), 'utf8');
  const names = [];
  const pictureUrl = (name, svg) => {
    expect(read(`pictures/options/${name}.svg`)).toBe(`${svg}\n`);
    names.push(`${name}.svg`);
    return `pictures/options/${name}.svg`;
  };
  expect(read('options.md')).toBe(formatOptions('md', { pictureUrl }));
  expect(readdirSync(new URL('../../../docs/pictures/options', import.meta.url)).sort()).toEqual(
    names.sort(),
  );
});

test('the HTML options page is self-contained and illustrates each rule both on and off', () => {
  const page = formatOptions('html');
  expect(page).not.toMatch(/\b(src=|href="[^#])|<script/);
  expect(page.match(/<svg/g)).toHaveLength(16);
  expect(page).toContain(
    '<b>Must jump: On.</b> Legal moves: <code>a2xc2xa4xc4</code>, <code>a2xc4xa4</code>.<',
  );
  expect(page).toContain('Safe centre ends the game in one move');
});

test('describeRules mentions only the rules that the given options turn on', () => {
  const tall = textOf('hourglass', { board: 'tall', mustJump: true, games: 3, opponent: { level: 'easy' } });
  for (const words of ['9 pieces', '60 slides', 'you must', 'two games', '20 coins']) {
    expect(tall).toContain(words);
  }
  expect(textOf('hourglass', { callOuts: false })).not.toMatch(/you must|neck|coins|sticker|Warning|\{/);
  expect(textOf('hourglass', { safeCentre: true })).toMatch(/^Warning: .*Tall board/);
  expect(textOf('yote', { moveLimit: 27 })).toContain('move 27');
  expect(textOf('yote', {})).not.toMatch(/jump again|three pieces|match/);
  expect(textOf('yote', { multiJump: true, threePieceDraw: true, games: 3 })).toMatch(
    /jump again[^]*three pieces[^]*two games/,
  );
});

test('custom wording replaces all the text of describeRules, and unknown keys and games are rejected', () => {
  const wording = Object.fromEntries(Object.keys(fr).map((key) => [key, '§{pieces}']));
  expect(textOf('hourglass', { safeCentre: true }, wording)).toMatch(/^[§6:\s]+$/);
  expectError(() => describeRules('yote', {}, { goal: 'x' }), 'bad-option', 'no key "goal"');
  expectError(() => describeRules('chess'), 'bad-option');
});
