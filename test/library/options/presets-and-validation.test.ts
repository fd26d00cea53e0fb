import { describe, expect, test } from 'vitest';
import * as hourglass from '../../../src/exports/match';
import { ruleWarnings } from '../../../src/games/hourglass/options';
import * as yote from '../../../src/exports/yote/match';
import { fr } from '../../../src/locale/fr';
import {
  describeOptions,
  describePresets,
  formatOptions,
  validateOptions,
} from '../../../src/exports/options';
import { explain } from '../../../src/exports/ui';
import { expectError, fc } from '../../support/games';

describe.each([
  [
    'hourglass',
    hourglass,
    'Tournament',
    ['bbb/bbb/./rrr/rrr b 0', 'b2/3/3/3/1/3/3/3/r2 b 59', '3/3/1/3/rrr b 0'],
  ],
  ['yote', yote, 'Traditional', ['6/6/6/6/6 r 12 12', '5b/6/rb4/6/b5 b 3 3 2', '6/6/4b1/6/6 r 0 0 20']],
])('%s', (game, api, ownPreset, positions) => {
  test('describePresets names the exported constants, and has text in both languages', () => {
    const [english, french] = [describePresets(game), describePresets(game, fr)];
    expect(english.map(({ label }) => label)).toEqual(['Single game', 'Best of three', ownPreset]);
    english.forEach(({ name, label, description, options }, index) => {
      expect(options).toEqual(api[name]);
      expect(options).not.toBe(api[name]);
      expect(description).toMatch(/ .*\.$/);
      expect(french[index].label).not.toBe(label);
      expect(french[index].description).not.toBe(description);
    });
  });

  test('the options page shows the presets, the match options and the levels to players', () => {
    const [forPlayers] = formatOptions('html', { game }).split('<details');
    for (const { label, description } of describePresets(game)) {
      expect(forPlayers).toContain(`>${label}</td>`);
      expect(forPlayers).toContain(`>${description}</td>`);
    }
    expect(forPlayers).toContain('>Games</td>');
    expect(forPlayers).toContain('<th>Level</th>');
  });

  test('validateOptions refuses exactly what createMatch refuses, with the same reason', () => {
    const junk = fc.oneof(
      fc.anything({ maxDepth: 1, withBigInt: true, withNullPrototype: true, withMap: true }),
      fc.constantFrom(Symbol('junk'), () => 1, 'b', '', { level: 13 }, { level: 1, side: 'green' }),
    );
    const fields = describeOptions(game).map(({ key, choices, range }) => {
      const good = fc.constantFrom(...(choices?.map(({ value }) => value) ?? range ?? positions));
      return fc.tuple(fc.constant(key), fc.oneof({ weight: 8, arbitrary: good }, junk));
    });
    const options = fc
      .array(fc.oneof(...fields, fc.tuple(fc.string(), junk)), { maxLength: 5 })
      .map(Object.fromEntries);
    const seen = new Set();
    const property = fc.property(fc.oneof({ weight: 10, arbitrary: options }, junk), (value) => {
      let expected;
      try {
        api.createMatch(value);
        expected = { ok: true, warnings: game === 'yote' ? [] : ruleWarnings(value) };
      } catch ({ code, message, details }) {
        expected = { ok: false, code, message, details };
      }
      seen.add(expected.code);
      expect(validateOptions(game, value)).toEqual(expected);
    });
    fc.assert(property, { numRuns: 1500 });
    expect(seen).toEqual(new Set([undefined, 'bad-option', 'bad-position']));
  });

  test('validateOptions refuses options that throw when they are read', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    const withGetter = {
      get games() {
        throw new Error('no');
      },
    };
    for (const options of [proxy, withGetter]) expect(validateOptions(game, options).code).toBe('bad-option');
  });
});

test("validateOptions' warnings and refusals can be translated", () => {
  const [warning] = validateOptions('hourglass', { safeCentre: true }).warnings;
  expect(explain(warning, fr)).toBe(fr.classicSafeCentreMessage);
  const refusal = validateOptions('hourglass', { tournament: true, mustJump: true });
  expect(explain(refusal, fr)).toContain('Prise obligatoire');
});

test('an unknown game is refused', () => {
  expect(validateOptions('chess', {})).toMatchObject({ ok: false, code: 'bad-option' });
  expectError(() => describePresets('chess'), 'bad-option');
});
