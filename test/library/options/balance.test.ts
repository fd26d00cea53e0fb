import { expect, test } from 'vitest';
import { fingerprint } from '../../../bench/balance-games';
import { fingerprint as measuredWith } from '../../../src/options/balance.json';
import { balance, describeOptions, formatOptions } from '../../../src/exports/options';
import { GAMES } from '../../support/games';

test('balance.json was measured with the current rules and search (if not, run "npm run balance")', () => {
  expect(fingerprint()).toBe(measuredWith);
});

test('the balance data covers every rule set and includes the solved results for Classic', () => {
  expect(new Set(balance.map(({ rules }) => JSON.stringify(rules))).size).toBe(18);
  expect(balance.slice(16).map(({ rules }) => rules.moveLimit)).toEqual([15, 30]);
  expect(Math.max(...balance.map(({ starterShare }) => starterShare.error))).toBeLessThanOrEqual(0.025);
  const classic = balance.filter(({ rules }) => rules.board === 'classic');
  expect(classic.map(({ solved }) => solved)).toEqual(['draw', 'win', 'win', 'win']);
  expect(JSON.parse(formatOptions('balance', { game: 'yote' }))).toEqual(balance.slice(8));
});

test('the options page defines a stand-off for both boards and mentions the forced win with Must jump', () => {
  const page = formatOptions('md', { game: 'hourglass', pictureUrl: (name) => name });
  for (const words of [
    'after 40 slides',
    'after 60 slides',
    'With perfect play, a game on the Tall board is a stand-off',
    'With Must jump on the Classic board, the player who moves first can force a win',
  ]) {
    expect(page).toContain(words);
  }
});

test.each(['hourglass', 'yote'])(
  'createMatch takes every choice that describeOptions offers for %s',
  (game) => {
    for (const { key, choices } of describeOptions(game)) {
      for (const { value } of choices ?? []) {
        expect(GAMES[game].createMatch({ [key]: value }).status).toBe('playing');
      }
    }
  },
);

test('the options page merges identical balance rows and puts the programmers’ section last', () => {
  const [players, programmers] = formatOptions('md', { pictureUrl: (name) => name }).split(
    '## For programmers',
  );
  const figures = players.match(/\| [\d.]+%\s±.*/g);
  expect([new Set(figures).size, figures.length < balance.length]).toEqual([figures.length, true]);
  expect([players, programmers].map((part) => part.includes('createMatch'))).toEqual([false, true]);
});
