import { describe, expect, test } from 'vitest';
import * as runs from '../../../src/exports/yote/run';
import { collectStates, useFakeTimers, wait } from '../../support/controller';
import { expectError, GAMES } from '../../support/games';

useFakeTimers();

describe.each([
  ['hourglass', 'easy'],
  ['yote', 1],
])('the hint option in %s', (game, level) => {
  const api = GAMES[game];
  const firstMove = async (position) => api.legalMoves(position)[0];
  const match = api.createMatch({ opponent: { level }, starter: 'red', seed: 1 });
  const start = (options) =>
    api.createController(match, {
      bot: { chooseMove: firstMove, hint: firstMove },
      pace: { countdown: [] },
      ...options,
    });

  test.each([
    [{}, 80, 2000],
    [{ coins: 0, showMs: undefined }, 100, 2000],
    [{ coins: 100 }, 0, 2000],
    [{ showMs: 50 }, 80, 50],
  ])('%j leaves %i of 100 coins, and shows the hint for %i ms', async (hint, coins, showMs) => {
    const controller = start({ coins: 100, hint });
    collectStates(controller);
    controller.hint();
    await wait(showMs - 1);
    expect(controller.getState()).toMatchObject({ coins, hint: await firstMove(match.game) });
    await wait(1);
    expect(controller.getState().hint).toBe(null);
  });

  test('showMs: 0 shows the hint in one state', async () => {
    const controller = start({ hint: { coins: 0, showMs: 0 } });
    const states = collectStates(controller);
    controller.hint();
    await wait(1);
    expect(states.map(({ hint }) => hint !== null)).toEqual([false, false, true, false]);
  });

  test("a free hint needs no coins, and showMs: Infinity keeps it until the player's move", async () => {
    const controller = start({ hint: { coins: 0, showMs: Infinity } });
    collectStates(controller);
    controller.hint();
    await wait(2 ** 32);
    controller.play(controller.getState().hint);
    expect(controller.getState()).toMatchObject({ coins: 0, hint: null, phase: 'waiting' });
  });

  test('a hint is unavailable if it costs more than the player has', () => {
    expect([29, 30].map((coins) => start({ coins, hint: { coins: 30 } }).getState().can.hint)).toEqual([
      false,
      true,
    ]);
  });

  test.each([
    [null, 'hint must be an object'],
    [true, 'hint must be an object'],
    [{ price: 1 }, 'price'],
    ...[-1, 0.5, '0', null, Infinity].map((coins) => [{ coins }, 'hint.coins']),
    ...[-1, NaN, '5', null, 2 ** 31].map((showMs) => [{ showMs }, 'hint.showMs']),
  ])('%o is refused', (hint, words) => {
    expectError(() => start({ hint }), 'bad-option', words);
  });

  test('configure refuses it', () => {
    expectError(() => start().configure({ hint: { coins: 0 } }), 'bad-option', '"hint"');
  });
});

test('a tournament has no free hints, and a run refuses the option', () => {
  const { createController, createMatch, TOURNAMENT } = GAMES.hourglass;
  const options = { hint: { coins: 0 }, pace: { countdown: [] } };
  const match = createMatch({ ...TOURNAMENT, opponent: { level: 'easy' }, starter: 'red' });
  expect(createController(match, options).getState().can.hint).toBe(false);
  expectError(() => runs.createController(runs.createRun(), options), 'bad-option', '"hint"');
});
