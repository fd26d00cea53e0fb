// The options page for one preset, in part, and inside another site.

import { describe, expect, test } from 'vitest';
import { formatOptions } from '../../../src/exports/options';
import { en } from '../../../src/exports/locale/en';
import { fr } from '../../../src/locale/fr';
import { expectError } from '../../support/games';

const pictureUrl = (name) => `${name}.svg`;
const markdown = (options) => formatOptions('md', { pictureUrl, ...options });
const picturesOf = (options) => markdown(options).match(/[\w-]+(?=\.svg)/g);
const anchorsOf = (options) =>
  [...formatOptions('html', options).matchAll(/ id="(.*?)"/g)].map(([, id]) => id);

describe('preset', () => {
  test.each([
    ['TOURNAMENT', ['board-classic', 'must-jump-false', 'safe-centre-false', 'balance-hourglass-tournament']],
    [
      'TRADITIONAL',
      [
        'move-limit-60',
        'multi-jump-true',
        'three-piece-draw-true',
        'count-when-stuck-true',
        'balance-yote-traditional',
      ],
    ],
  ])('the page for %s has the pictures of its own values', (preset, pictures) =>
    expect(picturesOf({ preset })).toEqual(pictures),
  );

  test.each([
    [
      undefined,
      /Tall|coins|must do so|cannot be jumped|Start position|Yoté|Best of three|Warning/,
      'cannot be taken back',
    ],
    [fr, /haut|pièces|Yoté|Deux parties|The |Attention/, 'ne se reprend pas'],
  ])('the tournament page leaves out what a tournament forbids: %#', (wording, forbidden, finality) => {
    const page = markdown({ preset: 'TOURNAMENT', wording });
    expect(page).not.toMatch(forbidden);
    expect(page).toContain(finality);
    expect(page).toContain('`tournament: true`');
  });

  test('a preset of both games covers both, unless one is named', () => {
    expect(anchorsOf({ preset: 'BEST_OF_THREE', sections: ['rules'] })).toEqual(
      expect.arrayContaining(['hourglass', 'yote']),
    );
    expect(anchorsOf({ preset: 'BEST_OF_THREE', game: 'yote' })).not.toContain('hourglass');
  });
});

test('sections chooses the parts of the page, which keep their order', () => {
  const headings = (sections) => markdown({ game: 'yote', sections }).match(/(?<=^## ).*/gm);
  expect(headings(['bot', 'rules'])).toEqual(['Yoté', 'The bot']);
  expect(headings(undefined)).toHaveLength(6);
  expect(markdown({ sections: ['rules', 'matches', 'bot', 'balance', 'reference'] })).not.toContain('coins');
});

test('a fragment is one element, and each of its styles starts at that element', () => {
  const fragment = formatOptions('html', { fragment: true, wording: fr });
  expect(fragment).toMatch(/^<div class="hj-options" lang="fr">[^]*<\/div>\n$/);
  expect(fragment).not.toMatch(/<(!doctype|html|head|meta|body|main|h1)\b/);
  const selectors = /<style>([^]*)<\/style>/
    .exec(fragment)[1]
    .match(/^[^@{}\n]+(?={)/gm)
    .flatMap((list) => list.split(','));
  expect(selectors.length).toBeGreaterThan(10);
  expect(selectors.filter((selector) => !selector.trim().startsWith('.hj-options '))).toEqual([]);
});

test.each([
  ['md', { fragment: true }, 'fragment applies only'],
  ['json', { fragment: true }, 'fragment applies only'],
  ['schema', { preset: 'TOURNAMENT' }, 'preset applies only'],
  ['balance', { sections: ['balance'] }, 'sections applies only'],
  ['html', { preset: 'TOURNAMENT', game: 'yote' }, '"TRADITIONAL", not "TOURNAMENT"'],
  ['html', { preset: 'toString' }, 'preset must be'],
  ['html', { sections: [] }, 'one or more'],
  ['html', { sections: 'rules' }, 'an array'],
  ['html', { sections: ['coins'] }, '"reference", not "coins"'],
  ['html', { fragment: 'yes' }, 'fragment must be'],
])('%s refuses %j', (format, options, words) =>
  expectError(() => formatOptions(format, options), 'bad-option', words),
);

test("an option's anchor is its key, on every page and in every language", () => {
  const all = anchorsOf({});
  expect(new Set(all).size).toBe(all.length);
  for (const options of [{ game: 'yote' }, { wording: fr }, { preset: 'TRADITIONAL', fragment: true }]) {
    expect(anchorsOf(options)).toContain('multiJump');
    expect(all).toEqual(expect.arrayContaining(anchorsOf(options)));
  }
});

test.each([en, fr])('new names for the sides are used throughout: %#', (language) => {
  const wording = { ...language, redName: 'White', blueName: 'Black' };
  for (const format of ['html', 'json']) {
    expect(formatOptions(format, { wording })).not.toMatch(/\b(Red|Blue|Rouge|Bleu)\b/);
  }
});

test("the page for Yoté alone does not mention Hourglass Jump's tournament", () => {
  expect(markdown({ game: 'yote' })).not.toMatch(/tournament|Hourglass/i);
  expect(markdown({ game: 'hourglass' })).toContain('no hints in a tournament');
});

test('reworded text is not read as MDX', () => {
  const page = markdown({ wording: { hintsText: 'export a {hint} of <any> kind' } });
  expect(page).toContain('export&#32;a \\{hint\\} of \\<any\\> kind');
  expect(page.replace(/`.*?`|\\./g, '')).not.toMatch(/[{}<]/);
});

test("a picture's address cannot end its link", () => {
  const page = markdown({ pictureUrl: (name) => `1) a|b/${name}.svg` });
  expect(page).toContain('(1%29%20a%7Cb/board-classic.svg)');
});

test.each(['html', 'json', 'schema', 'balance'])(
  'refuses pictureUrl for %s, which has no links to pictures',
  (format) => {
    expect(() => formatOptions(format, { pictureUrl })).toThrow('pictureUrl applies only to the format md');
  },
);
