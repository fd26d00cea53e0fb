import { expect, onTestFinished, test, vi } from 'vitest';
import { collectStates, useFakeTimers, wait } from '../../support/controller';
import { expectError, GAMES } from '../../support/games';

const { createController, createMatch } = GAMES.hourglass;
useFakeTimers();

const BROKEN = new Error('The bot is broken.');

function start(bot, options, starter = 'blue') {
  const match = createMatch({ opponent: { level: 'easy' }, starter });
  const controller = createController(match, { bot, pace: { countdown: [] }, coins: 20, ...options });
  collectStates(controller);
  return controller;
}

test('onError gets what the bot threw or its illegal move, and the controller asks again', async () => {
  const onError = vi.fn();
  const chooseMove = vi
    .fn()
    .mockImplementationOnce(() => {
      throw BROKEN;
    })
    .mockRejectedValueOnce(BROKEN)
    .mockResolvedValueOnce('b5-b4')
    .mockResolvedValue('b4-b3');
  const controller = start({ chooseMove }, { onError });
  await wait(20_000);
  const message = expect.stringMatching(/^The bot's move is illegal: b4 is occupied/);
  expect(onError.mock.calls.flat()).toEqual([
    BROKEN,
    BROKEN,
    expect.objectContaining({ name: 'EngineError', code: 'occupied', message }),
  ]);
  expect(controller.getState().phase).toBe('your-turn');
});

test('without onError, a failed hint goes to console.error, and is not charged', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const controller = start({ chooseMove: vi.fn(), hint: () => Promise.reject(BROKEN) }, {}, 'red');
  controller.hint();
  await wait(10);
  expect([logged.mock.calls, controller.getState().coins]).toEqual([[[BROKEN]], 20]);
});

test('a call that the controller aborts is not an error', async () => {
  const onError = vi.fn();
  const chooseMove = (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject));
  start({ chooseMove }, { onError }).close();
  await wait(10);
  expect(onError).not.toHaveBeenCalled();
});

test('onError must be a function', () =>
  expectError(() => start(undefined, { onError: true }), 'bad-option', 'onError'));
