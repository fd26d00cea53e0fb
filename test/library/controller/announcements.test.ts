import { expect, test } from 'vitest';
import { fr } from '../../../src/locale/fr';
import { collectStates, tapAll, useFakeTimers, wait } from '../../support/controller';
import { GAMES } from '../../support/games';

const { hourglass, yote } = GAMES;
useFakeTimers();

/** A translation from before undo and seeking had announcements. */

function start(api, options = {}, controllerOptions = {}) {
  const match = api.createMatch({ starter: 'red', ...options });
  return api.createController(match, { pace: { countdown: [] }, ...controllerOptions });
}

/** Returns the announcement in English and in French. */
const inEachWording = (controller) =>
  [{}, fr].map((wording) => {
    controller.configure({ wording });
    return controller.getState().announcement;
  });

test('undo announces the move that was taken back, and redo announces the move again', () => {
  const controller = start(hourglass);
  tapAll(controller, 'b2 b3 b4 b2');
  controller.undo();
  expect(inEachWording(controller)).toEqual([
    "Blue's move from b4 to b2 was taken back.",
    'Le coup de Bleu, de b4 à b2, est annulé.',
  ]);
  controller.redo();
  expect(inEachWording(controller)[0]).toBe('Blue jumps from b4 to b2, and captures the piece on b3.');
});

test('undo against the bot announces both moves, latest first', async () => {
  const bot = { chooseMove: async () => '@f5', hint: async () => '@a1' };
  const controller = start(yote, { opponent: { level: 1 } }, { bot });
  collectStates(controller);
  controller.tap('c3');
  await wait(5000);
  controller.undo();
  expect(controller.getState().announcement).toBe(
    "Blue's drop on f5 was taken back. Red's drop on c3 was taken back.",
  );
});

test('undoing and redoing a hop are announced', () => {
  const controller = start(hourglass, { position: 'b../.b./b/rb./... r 0' });
  tapAll(controller, 'a2 c2');
  controller.undo();
  expect(inEachWording(controller)).toEqual([
    'The last step of this turn was taken back.',
    fr.undoStepAnnouncement,
  ]);
  controller.redo();
  expect(inEachWording(controller)).toEqual(['The step was played again.', fr.redoStepAnnouncement]);
});

test.each([
  ['a refused tap', {}, 'c3'],
  ['a vetoed drop', { veto: ({ path }) => path[0] === 'a1' && 'Not the corner.' }, 'a1'],
])('%s changes the text of exactly one live region each time', (_, options, point) => {
  const controller = start(yote, {}, options);
  const played = tapAll(controller, 'c3').announcement;
  const states = collectStates(controller);
  for (let taps = 0; taps < 4; taps++) controller.tap(point);
  const { message } = states[1];
  expect(message).not.toBe(states[0].message);
  expect(states.slice(1)).toMatchObject(
    [played, message, `${message}\u00a0`, message].map((announcement) => ({ message, announcement })),
  );
});

test('picking up a piece after a repeated refusal does not announce the last move again', () => {
  const controller = start(hourglass);
  const { announcement } = tapAll(controller, 'b2 b3 a1 a1');
  expect(tapAll(controller, 'b4').announcement).toBe(announcement);
  expect(tapAll(controller, 'b2').announcement).toMatch(/^Blue jumps/);
});

test('a replay announces stepping back and seeking differently from playing a move', () => {
  const [record] = tapAll(start(yote), 'c3 f5 a1').value.records;
  const replay = yote.createReplay(record);
  replay.seek(2);
  expect(inEachWording(replay)).toEqual([
    'Move 2 of 3. Blue drops a piece on f5.',
    'Coup 2 sur 3. Bleu pose un pion en f5.',
  ]);
  replay.back();
  expect(inEachWording(replay)).toEqual([
    "Blue's drop on f5 was taken back.",
    'La pose de Bleu en f5 est annulée.',
  ]);
  const state = replay.getState();
  replay.seek(1);
  expect(replay.getState()).toBe(state);
  replay.seek(0);
  expect(inEachWording(replay)).toEqual(['Start of the game.', 'Début de la partie.']);
});

test('rewording one phrase changes no other', () => {
  const controller = start(hourglass, {}, { wording: { toMove: '{side}, go!' } });
  tapAll(controller, 'b2 b3');
  controller.undo();
  expect(controller.getState().announcement).toBe("Red's move from b2 to b3 was taken back.");
});
