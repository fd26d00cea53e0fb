// Runs the `settings.ts` sample of docs/documenting.md, exactly as it is printed there.

import { expect, test } from 'vitest';
import * as optionsApi from '../../../src/exports/options';
import * as ui from '../../../src/exports/ui';
import { GAMES } from '../../support/games';
import { loadSample } from '../../support/markdown';

function loadRecipe() {
  // The catalogue never changes, and building it for each combination would take most of the test's time.
  const entries = {
    hourglass: optionsApi.describeOptions('hourglass'),
    yote: optionsApi.describeOptions('yote'),
  };
  const modules = {
    'hourglass-jump/match': GAMES.hourglass,
    'hourglass-jump/yote/match': GAMES.yote,
    'hourglass-jump/options': { ...optionsApi, describeOptions: (game) => entries[game] },
    'hourglass-jump/ui': ui,
  };
  return loadSample('documenting.md', 'settings.ts', modules);
}

const { settingsScreen, startMatch } = loadRecipe();

/** Returns every combination of the screen's choices. */
function allChoices(game) {
  return settingsScreen(game, {})
    .fields.filter(({ choices }) => choices)
    .reduce(
      (all, { key, choices }) =>
        all.flatMap((settings) => choices.map(({ value }) => ({ ...settings, [key]: value }))),
      [{}],
    );
}

test.each([
  ['hourglass', 1536, [{}]],
  ['yote', 1248, [{}, { moveLimit: 'x' }, { moveLimit: '30' }]],
])('no combination of choices and typed text crashes the recipe for %s', (game, count, typedTexts) => {
  const combinations = allChoices(game);
  expect(combinations).toHaveLength(count);
  for (const typed of typedTexts) {
    for (const chosen of combinations) {
      const settings = { ...chosen, ...typed };
      let room = null;
      const controller = startMatch(game, settings, (match) => (room = GAMES[game].createRoom({ match })));
      if (controller ?? room) {
        expect(room !== null).toBe(chosen.opponent === 'online');
      } else {
        // Only typed text can stop a match from starting, and then the screen says why.
        expect(typed).not.toEqual({});
        expect(settingsScreen(game, settings).messages).toHaveLength(1);
      }
    }
  }
});

test('a tournament locks the fixed options and hides the position', () => {
  const { fields, options, canStart } = settingsScreen('hourglass', {
    tournament: true,
    mustJump: true,
    position: 'b',
  });
  const locked = fields.filter(({ isLocked }) => isLocked).map(({ key }) => key);
  expect(locked).toEqual(['board', 'games', 'mustJump', 'safeCentre', 'callOuts']);
  expect([canStart, options.mustJump, 'position' in options]).toEqual([true, false, false]);
});

test.each(['hourglass', 'yote'])("the recipe finds the choice of each %s match's opponent", (game) => {
  const opponentField = (settings) =>
    settingsScreen(game, settings).fields.find(({ key }) => key === 'opponent');
  for (const choice of opponentField({}).choices) {
    const { options } = GAMES[game].createMatch({ opponent: choice.value, seed: 1 });
    expect(opponentField(options).selected).toEqual(choice);
  }
});

test("an earlier match's options start a match with a new seed, and players see no seed or position", () => {
  const { options } = GAMES.hourglass.createMatch({ position: 'b.b/bbb/./rrr/r.r b 0', seed: 2 ** 40 });
  expect(
    settingsScreen('hourglass', options)
      .fields.map(({ key }) => key)
      .join(),
  ).not.toMatch(/seed|position/);
  expect(startMatch('hourglass', options).getState().value.options.seed).not.toBe(options.seed);
});

test("settings that are left over from the other game don't stop a match", () => {
  expect(settingsScreen('yote', { tournament: true, opponent: { level: 'hard' } }).canStart).toBe(true);
});

test.each([{ moveLimit: 'x' }, { moveLimit: '1.5' }, { moveLimit: '0' }])(
  'the screen explains the invalid number %j',
  (typed) => {
    expect(settingsScreen('yote', typed)).toMatchObject({
      canStart: false,
      messages: [expect.stringContaining('whole number')],
    });
  },
);
