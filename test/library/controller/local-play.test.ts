import { describe, expect, test, vi } from 'vitest';
import { reactive } from 'vue';
import * as runs from '../../../src/exports/yote/run';
import { fr } from '../../../src/locale/fr';
import { tapAll, tapMarkedPoint, useFakeTimers, wait, collectStates } from '../../support/controller';
import { expectError, fc, GAMES, viaJson } from '../../support/games';

const { hourglass, yote } = GAMES;
useFakeTimers();

/** A bot that returns a legal move after `ms`, or rejects if `fails()` returns true. */
function slowBot(api, ms, fails = () => false) {
  const answer = (game, { signal }) =>
    new Promise((resolve, reject) => {
      const moves = api.legalMoves(game);
      const give = () => (fails() ? reject(new Error('down')) : resolve(moves[moves.length >> 1]));
      const timer = setTimeout(give, ms);
      signal.addEventListener('abort', () => clearTimeout(timer));
    });
  return { chooseMove: vi.fn(answer), hint: vi.fn(answer) };
}

/** Creates a controller, subscribes to it and waits for the countdown to end. */
async function startController(api, options, controllerOptions = {}) {
  const controller = api.createController(api.createMatch({ seed: 1, ...options }), controllerOptions);
  const states = collectStates(controller);
  await wait(3000);
  return { controller, states };
}

const EASY = { opponent: { level: 'easy' } };
const CHAIN = 'b../.b./b/rb./... r 0';

test('a local controller starts its countdown with the first subscriber and stops its timers when the last unsubscribes', async () => {
  const controller = hourglass.createController(hourglass.createMatch({ ...EASY, starter: 'blue' }));
  const first = controller.getState();
  expect(vi.getTimerCount()).toBe(0);
  controller.subscribe(() => undefined)();
  expect([vi.getTimerCount(), controller.getState()]).toEqual([0, first]);
  const states = collectStates(controller);
  controller.tap('b2');
  expect(controller.getState()).toBe(first);
  await wait(4000);
  expect(states.map(({ phase, count }) => count ?? phase)).toEqual([
    3,
    2,
    1,
    'waiting',
    'waiting',
    'your-turn',
  ]);
  expect(states.flatMap(({ cues }) => cues.map(({ type }) => type))).toEqual(['slide']);
});

test("a local controller's built-in bot plays the same move as botMove", async () => {
  const options = { opponent: { level: 3 }, starter: 'blue', seed: 1 };
  const { controller } = await startController(yote, options);
  await wait(1000);
  const match = yote.createMatch(options);
  expect(controller.getState().value).toEqual(yote.playMatch(match, yote.botMove(match)));
});

test("a local controller shows the bot's jump chain hop by hop and records it as one move", async () => {
  const bot = { chooseMove: async () => 'a2xc2xa4' };
  const { controller, states } = await startController(
    hourglass,
    { opponent: { level: 'easy', side: 'red' }, position: CHAIN },
    { bot },
  );
  await wait(600);
  expect(controller.getState()).toMatchObject({
    phase: 'waiting',
    view: { racks: { red: 3 } },
    value: { records: [{ moves: [] }] },
  });
  await wait(350);
  expect(states.flatMap(({ cues }) => cues.map(({ type }) => type))).toEqual([
    'hop',
    'capture',
    'hop',
    'capture',
    'call-out',
  ]);
  expect(controller.getState().value.records[0].moves).toHaveLength(1);
});

test('undo during a jump chain takes back one hop, and redo replays that hop', async () => {
  const { controller } = await startController(hourglass, { ...EASY, position: CHAIN }, { coins: 100 });
  const held = tapAll(controller, 'a2').view;
  const hopped = tapAll(controller, 'c2');
  expect(hopped.can).toMatchObject({ stop: true, undo: true, hint: false });
  controller.undo();
  expect(controller.getState().view).toEqual(held);
  controller.redo();
  expect(controller.getState().view).toEqual(hopped.view);
});

test('undo during a Yoté turn takes back the removal, then the stop, then the hop', async () => {
  const { controller } = await startController(yote, {
    multiJump: true,
    position: 'b4b/3b2/4b1/2rb2/b5 r 0 0 30',
  });
  tapAll(controller, 'c2 e2 e4');
  controller.stop();
  const prompts = [tapAll(controller, 'a5').view.prompt.text];
  for (let step = 0; step < 3; step++) {
    controller.undo();
    prompts.push(controller.getState().view.prompt.text);
  }
  expect(prompts).toEqual([
    'Red: remove a rival piece.',
    'Red: remove 2 rival pieces.',
    'Red: jump again, or stop here.',
    'Red: jump again, or stop here.',
  ]);
  expect(controller.getState().view.racks.red).toBe(7);
});

test("undo and redo include the bot's reply, and a new move clears the redo history", async () => {
  const { controller } = await startController(hourglass, { ...EASY, starter: 'red' });
  const start = controller.getState().value;
  tapAll(controller, 'b2 b3');
  await wait(2000);
  const replied = controller.getState().value;
  controller.undo();
  expect(controller.getState().value).toEqual(start);
  controller.redo();
  expect(controller.getState().value).toBe(replied);
  controller.undo();
  expect(tapAll(controller, 'a2 b3').can.redo).toBe(false);
});

test('a local controller charges for a hint once, and only if the hint is shown', async () => {
  let isDown = true;
  const bot = slowBot(hourglass, 500, () => isDown);
  const { controller } = await startController(hourglass, { ...EASY, starter: 'red' }, { bot, coins: 50 });
  controller.hint();
  await wait(500);
  expect(controller.getState()).toMatchObject({
    coins: 50,
    hint: null,
    message: expect.stringContaining('none was charged'),
  });
  isDown = false;
  controller.hint();
  controller.hint();
  expect(controller.getState()).toMatchObject({ busy: true, coins: 50 });
  await wait(500);
  controller.hint();
  expect(controller.getState()).toMatchObject({
    busy: false,
    coins: 30,
    message: 'Hint: move from b2 to b3.',
  });
  await wait(2000);
  controller.hint();
  tapAll(controller, 'b2 b3');
  await wait(5000);
  expect(controller.getState()).toMatchObject({ coins: 30, hint: null });
  expect(bot.hint).toHaveBeenCalledTimes(3);
});

test('a local controller retries a bot that throws, rejects or returns an illegal move', async () => {
  const answers = [
    () => JSON.parse('{'),
    () => Promise.reject(new Error('down')),
    async () => 'a1-a5',
    async () => 'b4-b3',
  ];
  const bot = { chooseMove: () => answers.shift()() };
  const { controller, states } = await startController(hourglass, { ...EASY, starter: 'blue' }, { bot });
  await wait(20_000);
  expect(states.map(({ message }) => message)).toContain('The bot could not move. Trying again…');
  expect(controller.getState().phase).toBe('your-turn');
});

test('a local controller explains a refused tap in the configured language', async () => {
  const { controller } = await startController(
    hourglass,
    { mustJump: true, position: 'b.b/rbb/./r.b/.br r 0' },
    { wording: fr },
  );
  expect(controller.getState().view.prompt.kind).toBe('must-capture');
  expect(tapAll(controller, 'a2').message).toBe('La prise est obligatoire, et le pion en c1 peut prendre.');
});

test('a local controller explains a stand-off, and next() after a win starts a match with the same opponent', async () => {
  const { controller } = await startController(hourglass, { ...EASY, position: 'b../.../b/.r./... r 39' });
  expect(controller.getState().view.remaining).toMatchObject({
    text: '1 slide to a stand-off',
    isNear: true,
  });
  expect(tapAll(controller, 'b2 b1')).toMatchObject({
    result: { winner: null, ending: 'stand-off' },
    message: 'Stand-off: nobody wins, after too many slides with no capture. It is played again.',
  });
  const won = await startController(hourglass, { ...EASY, position: '.../.../b/.r./... r 0' });
  tapAll(won.controller, 'b2 b4');
  won.controller.next();
  won.controller.next();
  expect(won.controller.getState()).toMatchObject({
    count: 3,
    value: { options: EASY, records: [{ moves: [] }] },
  });
});

test('resigning a Yoté run shows a result, and a tap straight after next() does not drop a piece', async () => {
  const controller = runs.createController(runs.createRun({ seed: 1, stats: { wins: 4, best: 2 } }));
  collectStates(controller);
  controller.resign();
  expect(controller.getState()).toMatchObject({
    phase: 'result',
    result: { winner: 'blue', ending: 'resigned' },
    view: { status: 'Blue wins' },
  });
  controller.next();
  expect(tapAll(controller, 'c3').value).toMatchObject({
    status: 'playing',
    stats: { wins: 4 },
    record: { moves: [] },
  });
});

test('listeners receive every state in order, even if one calls the controller or throws', async () => {
  const { controller, states } = await startController(hourglass, { starter: 'red' });
  controller.subscribe(({ view }) => view.prompt.kind === 'land' && controller.tap('b3'));
  controller.subscribe(({ view }) => view.turn === 'blue' && JSON.parse('{'));
  const later = collectStates(controller);
  expect(() => controller.tap('b2')).toThrow(SyntaxError);
  expect(later.map(({ view }) => view.prompt.kind)).toEqual(['pick', 'land', 'must-capture']);
  expect(states.slice(-3)).toEqual(later);
});

test('createController accepts a Vue reactive proxy, and rejects a wrong game, an online match and invalid options', () => {
  const match = hourglass.createMatch();
  expect(structuredClone(hourglass.createController(reactive(viaJson(match))).getState().value)).toEqual(
    match,
  );
  expectError(() => yote.createController(match), 'bad-data');
  expectError(
    () => hourglass.createController(hourglass.createMatch({ opponent: 'online' })),
    'bad-option',
    'joinRoom',
  );
  for (const options of [
    { coins: -1 },
    { bot: {} },
    { wording: 'fr' },
    { wording: { toMove: 1 } },
    { colour: 1 },
    { undo: 'no' },
    { veto: 'no' },
    { pace: { hopMs: -1 } },
  ]) {
    expectError(() => hourglass.createController(match, options), 'bad-option');
  }
});

describe.each([
  ['Hourglass Jump', hourglass, (seed) => hourglass.createMatch({ ...EASY, games: 3, mustJump: true, seed })],
  [
    'Yoté',
    yote,
    (seed) => yote.createMatch({ opponent: { level: 1 }, multiJump: true, moveLimit: 12, seed }),
  ],
  ['a Yoté run', { ...yote, ...runs, restoreMatch: runs.restoreRun }, (seed) => runs.createRun({ seed })],
])('a local controller for %s, with random calls and delays', (_, api, create) => {
  const calls = [
    'tapMarked',
    'tapMarked',
    'tapMarked',
    'tapMarked',
    'tapMarked',
    'wait',
    'wait',
    'wait',
    'tapAny',
    'stop',
    'undo',
    'redo',
    'hint',
    'next',
    'resubscribe',
    'configure',
    'misconfigure',
  ];
  const script = fc.array(fc.tuple(fc.constantFrom(...calls), fc.nat(1500)), { maxLength: 150, size: 'max' });
  const recordsOf = (value) => value.records ?? [value.record];

  test('reaches the end of play with each move played once and each hint charged once', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.nat(900), script, async (seed, ms, steps) => {
        let botCalls = 0;
        const controller = api.createController(create(seed), {
          bot: slowBot(api, ms, () => ++botCalls % 5 === 0),
          coins: 100,
          undo: seed % 4 > 0,
          pace: { countMs: seed % 1000 },
          veto: () => isVetoing && 'Not that one.',
        });
        let [isVetoing, coinsAdded] = [false, 0];
        let [last, hintsShown, mayRewriteHistory] = [controller.getState(), 0, false];
        const listen = (state) => {
          if (state === last) return;
          const [before, after] = [last, state].map(({ value }) =>
            recordsOf(value).flatMap(({ moves }) => moves),
          );
          if (state.value !== last.value && !mayRewriteHistory) {
            expect(after.slice(0, -1)).toEqual(before);
            expect(state.view.lastMove).toEqual(after.at(-1));
          }
          if (state.hint && !last.hint) hintsShown++;
          last = state;
        };
        let unsubscribe = controller.subscribe(listen);
        for (const [call, number] of steps) {
          mayRewriteHistory = ['undo', 'redo', 'next'].includes(call);
          isVetoing = number % 7 === 0;
          const { points } = last.view;
          if (call === 'tapMarked') tapMarkedPoint(controller, number);
          else if (call === 'tapAny') controller.tap(points[number % points.length].point);
          else if (call === 'wait') await wait(number);
          else if (call === 'resubscribe') unsubscribe = (unsubscribe(), controller.subscribe(listen));
          else if (call === 'configure') {
            const { racks, turn } = last.view;
            coinsAdded += number;
            controller.configure({
              coins: last.coins + number,
              wording: number % 2 ? fr : {},
              facing: number % 3 ? 'red' : 'blue',
              pace: { hopMs: number, botPauseMs: number >> 1, countdown: [3, 2, 1].slice(number % 4) },
            });
            expect(last.view).toMatchObject({ racks, turn });
          } else if (call === 'misconfigure') {
            const before = controller.getState();
            expectError(
              () => controller.configure({ coins: 0, wording: fr, pace: { hopMs: NaN } }),
              'bad-option',
            );
            expect(controller.getState()).toBe(before);
          } else controller[call]();
          if (seed % 4 === 0) expect(last.can).toMatchObject({ undo: false, redo: false });
          expect(Object.values(last.messages)).toContain(last.message);
          expect(api.restoreMatch(viaJson(last.value)).ok).toBe(true);
          expect(last.coins).toBe(100 + coinsAdded - 20 * hintsShown);
        }
        isVetoing = false;
        for (let step = 0; last.value.status !== 'over'; step++) {
          if (step === 5000) throw new Error('The match does not end.');
          mayRewriteHistory = last.can.next;
          if (last.can.next) controller.next();
          else if (last.phase === 'your-turn') tapMarkedPoint(controller, step * step + seed);
          else await wait(1000);
        }
        mayRewriteHistory = true;
        controller.next();
        controller.close();
        expect(vi.getTimerCount()).toBe(0);
      }),
      { numRuns: 12 },
    ));
});

test("the bot's abort signal fires as soon as its move or hint is no longer needed", async () => {
  const bot = slowBot(hourglass, 5000);
  const { controller } = await startController(hourglass, { ...EASY, starter: 'red' }, { bot, coins: 20 });
  const aborted = () => [bot.hint, bot.chooseMove].map(({ mock }) => mock.lastCall?.[1].signal.aborted);
  controller.hint();
  expect(aborted()).toEqual([false, undefined]);
  tapAll(controller, 'b2 b3');
  expect(aborted()).toEqual([true, false]);
  controller.undo();
  expect(aborted()).toEqual([true, true]);
});

test('a local controller backs off exponentially from a bot that keeps failing', async () => {
  const bot = { chooseMove: vi.fn(() => Promise.reject(new Error('down'))) };
  await startController(hourglass, { ...EASY, starter: 'blue' }, { bot });
  await wait(1200 + 2400 + 4800 + 5000);
  expect(bot.chooseMove).toHaveBeenCalledTimes(5);
});

test('resigning clears the redo history', async () => {
  const run = ['@c3', '@c4', '@a1', '@f5'].reduce(runs.playRun, runs.createRun({ seed: 1 }));
  const controller = runs.createController(run);
  tapAll(controller, 'c3 c5');
  controller.undo();
  expect(controller.getState().can.redo).toBe(true);
  controller.resign();
  expect(controller.getState().can.redo).toBe(false);
});

test('a match with callOuts off emits no call-out cues', async () => {
  const { controller } = await startController(hourglass, { position: CHAIN, callOuts: false });
  expect(tapAll(controller, 'a2 c2 a4 c4').cues.map(({ type }) => type)).toEqual(['hop', 'capture']);
});

test.each([1, 2, 3, 4, 5, 6])('the loser of a single game starts the next game (seed %i)', async (seed) => {
  const { controller } = await startController(hourglass, { safeCentre: true, starter: 'red', seed });
  tapAll(controller, 'b2 b3');
  controller.next();
  expect(controller.getState().value).toMatchObject({ game: { turn: 'blue' }, options: { starter: 'blue' } });
});

test('a custom start position is rotated when the loser starts the next game', async () => {
  const { controller } = await startController(hourglass, { position: '.../.../b/.r./r.. r 0' });
  tapAll(controller, 'b2 b4');
  controller.next();
  expect(hourglass.formatPosition(controller.getState().value.game)).toBe('..b/.b./r/.../... b 0');
});

test("the pace option can skip the countdown and the bot's pause", async () => {
  const match = hourglass.createMatch({ opponent: { level: 'easy', side: 'red' }, position: CHAIN });
  const pace = { countdown: [], botPauseMs: 0, hopMs: 10 };
  const controller = hourglass.createController(match, { pace, bot: { chooseMove: async () => 'a2xc2xa4' } });
  collectStates(controller);
  await wait(20);
  expect(controller.getState()).toMatchObject({
    phase: 'your-turn',
    announcement: 'Red jumps from a2 to c2, then to a4, and captures 2 pieces, on b2 and b3.',
  });
});

test("a veto restores the board and shows its message, and is not called for the bot's moves", async () => {
  const veto = vi.fn((move) => (move.captures.length < 2 ? 'Take more.' : undefined));
  const { controller } = await startController(hourglass, { ...EASY, position: CHAIN }, { veto });
  const before = controller.getState();
  tapAll(controller, 'a2 c2');
  controller.stop();
  expect(controller.getState()).toMatchObject({
    value: before.value,
    view: before.view,
    message: 'Take more.',
    cues: [],
  });
  tapAll(controller, 'a2 c2 a4');
  controller.stop();
  await wait(3000);
  expect(controller.getState().value.records[0].moves).toHaveLength(2);
  expect(veto.mock.calls.map(([move, game]) => [hourglass.formatMove(move), game])).toEqual(
    ['a2xc2', 'a2xc2xa4'].map((move) => [move, before.value.game]),
  );
});

test('a veto may call the controller, and a veto that returns true throws bad-option without changing the state', async () => {
  const answers = [true, 'No.'];
  const veto = () => (answers.length === 1 && controller.configure({ coins: 5 }), answers.shift());
  const { controller } = await startController(hourglass, { starter: 'red' }, { veto });
  const held = tapAll(controller, 'b2');
  expectError(() => controller.tap('b3'), 'bad-option', 'veto');
  expect(controller.getState()).toBe(held);
  expect(tapAll(controller, 'b3')).toMatchObject({ coins: 5, message: 'No.' });
});

test('configure keeps a jump chain in progress and translates the current message', async () => {
  const { controller } = await startController(hourglass, { ...EASY, position: CHAIN });
  const { view } = tapAll(controller, 'a2 c2 c1');
  controller.configure({ coins: 40, wording: fr, facing: 'blue' });
  expect(controller.getState()).toMatchObject({
    coins: 40,
    message: 'Un pion ne peut pas aller ainsi de c2 à c1.',
    can: { stop: true },
    view: { racks: view.racks, points: expect.toSatisfy(([{ point }]) => point === 'c1') },
  });
  controller.configure({ wording: {} });
  expect(controller.getState()).toMatchObject({ coins: 40, view: { status: 'Red to move' } });
});

test.each([
  { coins: 1.5 },
  { facing: 'up' },
  { pace: 1 },
  { pace: { hop: 1 } },
  { pace: { countdown: 3 } },
  { undo: false },
  null,
])('configure throws bad-option for %j', (settings) =>
  expectError(() => hourglass.createController(hourglass.createMatch()).configure(settings), 'bad-option'),
);

test('a hint is not shown if the coins are removed while the bot searches for it', async () => {
  const { controller } = await startController(
    hourglass,
    { ...EASY, starter: 'red' },
    { bot: slowBot(hourglass, 500), coins: 20 },
  );
  controller.hint();
  controller.configure({ coins: 0 });
  await wait(500);
  expect(controller.getState()).toMatchObject({ coins: 0, hint: null });
});

test('a local controller gives each side its own message and announces drops, steps and jumps', async () => {
  const { controller } = await startController(yote, { starter: 'red' });
  expect(controller.getState().announcement).toBe('');
  expect(tapAll(controller, 'c3')).toMatchObject({
    announcement: 'Red drops a piece on c3.',
    messages: { red: 'Waiting for Blue.', blue: 'Blue: drop a piece on an empty square.' },
  });
  expect(tapAll(controller, 'e3 c3 d3').announcement).toBe('Red moves from c3 to d3.');
  expect(tapAll(controller, 'e3 c3').announcement).toBe(
    'Blue jumps from e3 to c3, and captures the piece on d3.',
  );
});

test("a capture cue has the captured piece's id, and is not sent to later subscribers", async () => {
  const { controller } = await startController(hourglass, { position: CHAIN });
  const { id } = controller.getState().view.pieces.find(({ point }) => point === 'b2');
  expect(tapAll(controller, 'a2 c2').cues).toContainEqual({ type: 'capture', point: 'b2', side: 'red', id });
  await wait(1000);
  const [initial] = collectStates(controller);
  expect([initial.cues, controller.getState()]).toEqual([[], initial]);
});

test('on a slow runtime, the built-in bot limits its search for a hint to about 1.5 seconds', async () => {
  const { controller } = await startController(
    yote,
    { opponent: { level: 1 }, starter: 'red' },
    { coins: 20 },
  );
  let time = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 10));
  controller.hint();
  while (controller.getState().busy) await wait(1);
  vi.restoreAllMocks();
  expect([controller.getState().coins, time < 1600]).toEqual([0, true]);
});

test.each([
  ['the end of the countdown', 'pickPrompt', 'red'],
  ["the bot's move", 'slideAnnouncement', 'blue'],
])(
  'play resumes when configure replaces a wording function that threw during %s',
  async (_, key, starter) => {
    const broken = () => {
      throw new Error('Broken wording');
    };
    const bot = { chooseMove: async () => 'b4-b3', hint: vi.fn() };
    const match = hourglass.createMatch({ opponent: { level: 'easy' }, starter });
    const controller = hourglass.createController(match, { bot, wording: { [key]: broken } });
    collectStates(controller);
    await expect(wait(10_000)).rejects.toThrow('Broken wording');
    expect(controller.getState().phase).not.toBe('your-turn');
    controller.configure({ wording: {} });
    await wait(10_000);
    expect(controller.getState().phase).toBe('your-turn');
  },
);

test.each([
  [yote, undefined, '@a1', 'Hint: drop a piece on a1.', 'Indice : poser un pion en a1.'],
  [
    yote,
    'b5/6/6/2rb2/6 r 1 0 30',
    'c2xe2/a5',
    'Hint: jump from c2 to e2, capturing on d2, and remove a5.',
    'Indice : sauter de c2 à e2, en prenant en d2, puis retirer a5.',
  ],
  [
    hourglass,
    CHAIN,
    'a2xc2xa4',
    'Hint: jump from a2 to c2, then to a4, capturing on b2 and b3.',
    'Indice : sauter de a2 à c2, puis à a4, en prenant en b2 et b3.',
  ],
])('the hint $2 is in words', async (api, position, move, english, french) => {
  const { controller } = await startController(
    api,
    { opponent: { level: api === yote ? 1 : 'easy' }, starter: 'red', position },
    { coins: 20, bot: { ...slowBot(api, 0), hint: async () => move } },
  );
  controller.hint();
  await wait(1);
  const messages = [{}, fr].map((wording) => {
    controller.configure({ wording });
    return controller.getState().message;
  });
  expect(messages).toEqual([english, french]);
});

test('in a tournament a hop can be undone, but a finished move cannot', () => {
  const { createController, createMatch, playMatch, TOURNAMENT } = hourglass;
  const match = ['a2-b3', 'c4xa2', 'c2-b3', 'a2xc2', 'b1-b2'].reduce(
    playMatch,
    createMatch({ ...TOURNAMENT, starter: 'red' }),
  );
  const controller = createController(match);
  controller.undo();
  expect(controller.getState()).toMatchObject({ value: match, can: { undo: false } });
  expect(tapAll(controller, 'c2 a2').can.undo).toBe(true);
  controller.undo();
  expect(controller.getState().view.racks).toEqual(hourglass.racks(match.game));
});
