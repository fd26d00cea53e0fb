import { describe, expect, test, vi } from 'vitest';
import { fr } from '../../../src/locale/fr';
import { tapAll, tapMarkedPoint, useFakeTimers, collectStates } from '../../support/controller';
import { expectError, fc, GAMES } from '../../support/games';
import { createNetwork } from '../../support/network';

const { hourglass, yote } = GAMES;
useFakeTimers();

const wait = (ms) => vi.advanceTimersByTime(ms);

/** Connects both players to a new room and, by default, waits for the countdown to end. */
function startRoom(match = {}, { api = hourglass, delaysFor, ms = 3100, ...room } = {}) {
  const network = createNetwork(
    api,
    { match: { seed: 1, ...(!match.position && { starter: 'red' }), ...match }, ...room },
    delaysFor,
  );
  const [red, blue] = ['red', 'blue'].map((side) => api.joinRoom(network.connect(side)));
  const states = { red: collectStates(red), blue: collectStates(blue) };
  wait(ms);
  return { network, red, blue, states };
}

const CHAIN = 'b../.b./b/rb./... r 0';
const ONE_JUMP = '.../.../b/.r./... r 0';

test('online, each repeated refusal and each undone hop changes the announcement', () => {
  const { red } = startRoom({ position: CHAIN });
  const { message } = tapAll(red, 'b4');
  const repeats = [1, 2, 3].map(() => tapAll(red, 'b4').announcement);
  expect(repeats).toEqual([message, `${message}\u00a0`, message]);
  tapAll(red, 'a2 c2');
  red.undo();
  expect(red.getState().announcement).toBe('The last step of this turn was taken back.');
  red.resign();
  wait(500);
  expect(red.getState()).toMatchObject({
    phase: 'result',
    announcement: 'The last step of this turn was taken back.',
  });
});

test('an online client cannot resign while waiting for the rival, and counts down once the rival joins', () => {
  const network = createNetwork(hourglass, { match: { starter: 'red' } });
  const red = hourglass.joinRoom(network.connect('red'));
  expect(red.getState()).toMatchObject({ value: null, view: null, message: 'Connecting…' });
  const states = collectStates(red);
  wait(100);
  const waiting = red.getState();
  expect(waiting).toMatchObject({ can: { resign: false }, online: { connection: 'open', isInviting: true } });
  wait(20_000);
  expect(red.getState()).toBe(waiting);
  collectStates(hourglass.joinRoom(network.connect('blue')));
  wait(5100);
  expect(states.flatMap(({ count }) => count ?? [])).toEqual([3, 2, 1]);
  expect(red.getState()).toMatchObject({ phase: 'your-turn', online: { clocks: { timeLeftMs: 28_000 } } });
});

test.each([false, true])(
  'a move made while disconnected is shown as unsent and sent on reconnection (silent disconnection: %s)',
  (isSilent) => {
    const { network, red, blue } = startRoom();
    network.disconnect('red', 12_000, isSilent);
    expect(tapAll(red, 'b2 b3')).toMatchObject({ phase: 'waiting', online: { unsent: true } });
    wait(9000);
    expect(red.getState()).toMatchObject({
      message: 'Reconnecting… Your move will be sent.',
      online: { connection: 'connecting' },
    });
    wait(9000);
    expect(red.getState().online).toMatchObject({ connection: 'open', unsent: false });
    expect(blue.getState()).toMatchObject({ phase: 'your-turn', view: { lastMove: { path: ['b2', 'b3'] } } });
  },
);

test('a resignation made while disconnected is sent on reconnection, and a rematch starts once both players call next()', () => {
  const { network, red, blue } = startRoom();
  network.disconnect('blue', 2000, false);
  blue.resign();
  wait(8000);
  expect(red.getState()).toMatchObject({
    result: { winner: 'red', ending: 'resigned' },
    view: { status: 'Red wins' },
  });
  red.next();
  wait(100);
  expect(blue.getState().message).toBe('You resigned. Red wins the match. Red offers a rematch.');
  blue.next();
  wait(100);
  expect([red, blue].map((each) => each.getState().count)).toEqual([3, 3]);
  network.handle({ type: 'message', side: 'blue', data: { type: 'resign', round: 0 } });
  expect(network.room).toMatchObject({ phase: 'countdown', round: 1 });
});

test('an online client backs off when connecting keeps failing, and close() stops its timers', () => {
  const connect = vi.fn(() => JSON.parse('{'));
  const controller = hourglass.joinRoom(connect);
  collectStates(controller);
  wait(10_000);
  expect(connect).toHaveBeenCalledTimes(8);
  controller.close();
  expect(vi.getTimerCount()).toBe(0);
});

test('a rival who disconnects and returns disturbs neither the countdown nor a jump chain in progress', () => {
  const { network, red, states } = startRoom({ position: CHAIN }, { ms: 1200 });
  network.disconnect('blue', 0, false);
  wait(2000);
  expect(states.red.flatMap(({ count }) => count ?? [])).toSatisfy(
    (counts) => counts.join() === counts.toSorted().reverse().join(),
  );
  const { view } = tapAll(red, 'a2 c2');
  network.disconnect('blue', 1000, false);
  wait(100);
  expect(red.getState().online.clocks.graceLeftMs.blue).toBe(30_000);
  wait(8000);
  expect(red.getState().view).toBe(view);
});

test("an online client shows the rival's jump chain hop by hop", () => {
  const { red, blue, states } = startRoom({ position: CHAIN });
  tapAll(red, 'a2 c2 a4');
  red.stop();
  wait(100);
  expect(blue.getState()).toMatchObject({ phase: 'waiting', view: { racks: { red: 3 } } });
  wait(400);
  for (const sideStates of Object.values(states)) {
    expect(sideStates.flatMap(({ cues }) => cues.map(({ type }) => type))).toEqual([
      'hop',
      'capture',
      'hop',
      'capture',
      'call-out',
    ]);
  }
});

test.each([
  [0, 2000],
  [4000, 4000],
])(
  "with pauseMs %i, an online client shows a game's result for %i ms and loses no turn time",
  (pauseMs, showMs) => {
    const { red, blue } = startRoom({ games: 3, position: ONE_JUMP }, { pauseMs });
    tapAll(red, 'b2 b4');
    wait(showMs);
    expect(blue.getState()).toMatchObject({
      phase: 'result',
      message: 'Red wins: Blue has no pieces left. Red 1, Blue 0.',
    });
    wait(100);
    expect(blue.getState().phase).toBe('countdown');
    wait(pauseMs + 3000 - showMs);
    expect(blue.getState()).toMatchObject({ phase: 'your-turn', online: { clocks: { timeLeftMs: 30_000 } } });
  },
);

test('an online client shows no result for a winning move until the server confirms the move', () => {
  const { red, states } = startRoom({ games: 3, position: ONE_JUMP });
  expect(tapAll(red, 'b2 b4')).toMatchObject({ phase: 'waiting', result: null });
  wait(100);
  expect(states.red.slice(-3).map(({ message }) => message)).toEqual([
    'Sending…',
    'Sending…',
    'Red wins: Blue has no pieces left. Red 1, Blue 0.',
  ]);
});

test("an online spectator follows the players' updates and cannot move or resign", () => {
  const { network, red } = startRoom();
  const listeners = {};
  const spectator = hourglass.joinRoom(() => ({
    addEventListener: (type, listener) => (listeners[type] = listener),
    close: vi.fn(),
  }));
  collectStates(spectator);
  listeners.message({ data: JSON.stringify(hourglass.spectate(network.room, Date.now())) });
  expect(tapAll(spectator, 'b2 b3')).toMatchObject({
    sides: [],
    phase: 'waiting',
    can: { resign: false },
    view: { lastMove: null },
  });
  tapAll(red, 'b2 b3');
  wait(100);
  listeners.message({ data: network.sent.blue.at(-1) });
  expect(spectator.getState()).toMatchObject({ value: network.room.match, message: 'Waiting for Blue.' });
});

test('an online client locks permanently when its seat is taken over or the room plays the other game', () => {
  const { network, red } = startRoom();
  collectStates(hourglass.joinRoom(network.connect('red')));
  wait(20_000);
  expect(tapAll(red, 'b2 b3')).toMatchObject({
    message: 'This seat is open somewhere else.',
    view: { lastMove: null },
    can: { resign: false },
  });
  const wrongGame = yote.joinRoom(network.connect('blue'));
  collectStates(wrongGame);
  wait(100);
  expect(wrongGame.getState().online.connection).toBe('refused');
});

test('both online players are told when one loses by staying disconnected past the grace period', () => {
  const { network, red, blue } = startRoom({}, { graceMs: 5000 });
  network.disconnect('blue', 8000, false);
  wait(15_000);
  expect([red, blue].map((each) => each.getState().message)).toEqual([
    'Blue was away too long. You win the match!',
    'You were away too long. Red wins the match.',
  ]);
});

test('a long online match sends a client under 500 bytes per move, including replies to pings', () => {
  // These rules and this seed give a match of three games that ends soon after the required 150 moves.
  const tapSeed = 7;
  const { network, red, blue } = startRoom({ board: 'tall', games: 3, mustJump: true });
  for (let step = 0; network.room.phase !== 'over'; step++) {
    for (const each of [red, blue]) tapMarkedPoint(each, tapSeed + step);
    if (step === 3000) throw new Error('The match does not end.');
    wait(4000);
  }
  expect(network.room.ply).toBeGreaterThan(150);
  expect(network.sent.red.join('').length / network.room.ply).toBeLessThan(500);
});

describe.each([
  ['Hourglass Jump', hourglass, { games: 3, mustJump: true }],
  ['Yoté', yote, { multiJump: true, position: 'b1b1b1/1r1r1r/b1b1b1/1r1r1r/6 r 1 1 0', moveLimit: 10 }],
])(
  'online play (%s) over connections that close, go silent, duplicate and delay messages',
  (_, api, match) => {
    const outages = fc.array(
      fc.option(fc.tuple(fc.constantFrom('red', 'blue'), fc.nat(12_000), fc.boolean()), { freq: 2 }),
      { minLength: 20, maxLength: 20 },
    );
    const delays = fc.array(fc.array(fc.nat(800), { minLength: 1, maxLength: 2 }), {
      minLength: 11,
      maxLength: 11,
    });

    test("both clients end with the referee's state, and no move is lost", () =>
      fc.assert(
        fc.property(fc.nat(), outages, delays, (seed, outages, delays) => {
          let messages = 0;
          const { network, red, blue } = startRoom(
            { ...match, seed },
            { api, delaysFor: () => delays[messages++ % delays.length] },
          );
          const entered = [];
          for (let step = 0, lastOutagePly = -1; network.room.phase !== 'over'; step++) {
            if (step === 5000) throw new Error('The match does not end.');
            // Start at most one outage per turn, and only early in the turn with both clients connected.
            // Otherwise two outages could add up to a loss on time.
            const { ply } = network.room;
            const isStable =
              [red, blue].every((each) => each.getState().online.connection === 'open') &&
              network.room.deadline - Date.now() > 27_000;
            if (ply > lastOutagePly && isStable && outages[ply % outages.length]) {
              network.disconnect(...outages[(lastOutagePly = ply) % outages.length]);
            }
            for (const each of [red, blue]) {
              if (each.getState().phase !== 'your-turn') continue;
              for (let tap = 0; each.getState().phase === 'your-turn'; tap++) {
                tapMarkedPoint(each, seed + 10 * step + tap);
              }
              entered.push(each.getState().view.lastMove);
            }
            wait(500);
          }
          wait(25_000);
          expect(network.room.ending).toBe('match');
          expect(network.room.match.records.flatMap(({ moves }) => moves)).toEqual(entered);
          for (const each of [red, blue]) {
            expect(each.getState()).toMatchObject({
              value: network.room.match,
              phase: 'result',
              online: { unsent: false },
            });
            each.close();
          }
          wait(1000);
          expect(vi.getTimerCount()).toBe(0);
        }),
        { numRuns: 6, endOnFailure: true },
      ));
  },
);

/** Creates a client with no server. The test fires each socket's events itself. */
function joinWithManualSockets(options) {
  const sockets = [];
  const controller = hourglass.joinRoom(() => {
    const socket = { sent: [], close: vi.fn(), send: (text) => socket.sent.push(JSON.parse(text)) };
    sockets.push(socket);
    return Object.assign(socket, {
      addEventListener: (type, listener) => (socket[`on${type}`] = listener),
      receive: (message) => socket.onmessage({ data: JSON.stringify(message) }),
    });
  }, options);
  collectStates(controller);
  return { controller, sockets };
}

const stateMessage = ({ room }, side = 'red') => ({ ...hourglass.spectate(room, Date.now()), side });

test.each([
  ['from another round', { round: 1 }],
  ['that skips a revision', { revision: 99 }],
])('an online client ignores an update %s and requests a sync', (_, change) => {
  const { network, red } = startRoom();
  const { controller, sockets } = joinWithManualSockets();
  sockets[0].receive(stateMessage(network, 'blue'));
  tapAll(red, 'b2 b3');
  wait(100);
  sockets[0].receive({ ...JSON.parse(network.sent.blue.at(-1)), ...change });
  expect([controller.getState().view.lastMove, sockets[0].sent]).toEqual([null, [{ type: 'sync' }]]);
});

test('an online client does not lock its seat when replaced by a socket that it had abandoned', () => {
  const { network } = startRoom();
  const { controller, sockets } = joinWithManualSockets();
  while (sockets.length < 2) wait(1000);
  sockets[1].receive(stateMessage(network));
  sockets[1].onclose({ code: 4000 });
  wait(1000);
  sockets[2].receive(stateMessage(network));
  expect(controller.getState().online.connection).toBe('open');
  sockets[2].onclose({ code: 4000 });
  expect(controller.getState().online.connection).toBe('replaced');
});

/** Creates Red's client and sends its first move, which the server has not yet answered. */
function joinAndSendMove() {
  const { network } = startRoom();
  const { controller, sockets } = joinWithManualSockets();
  sockets[0].receive(stateMessage(network));
  tapAll(controller, 'b2 b3');
  return { network, controller, socket: sockets[0] };
}

test('an online client requests a sync when a pong has a later revision', () => {
  const { socket } = joinAndSendMove();
  socket.receive({ type: 'pong', revision: 99 });
  expect(socket.sent.at(-1)).toEqual({ type: 'sync' });
});

test('an online client takes a refused move off the board and does not resend it', () => {
  const { controller, socket } = joinAndSendMove();
  socket.receive({ type: 'refused', ply: 0, round: 0, code: 'wrong-status', message: 'Not yet.' });
  expect(controller.getState()).toMatchObject({
    message: 'Not yet.',
    view: { lastMove: null },
    online: { unsent: false },
  });
});

test('an online client withdraws its unsent move when its seat is taken over', () => {
  const { controller, socket } = joinAndSendMove();
  socket.onclose({ code: 4000 });
  expect(controller.getState()).toMatchObject({ view: { lastMove: null }, online: { unsent: false } });
});

test.each(['red', 'blue'])('%s starts the online rematch after resigning', (loser) => {
  const { network, ...players } = startRoom();
  players[loser].resign();
  wait(100);
  for (const each of [players.red, players.blue]) each.next();
  wait(100);
  expect(network.room).toMatchObject({ round: 1, match: { game: { turn: loser } } });
});

test('an online client announces moves, and configure changes its language but rejects facing', () => {
  const { red, blue } = startRoom();
  tapAll(red, 'b2 b3');
  wait(100);
  blue.configure({ wording: fr });
  expect(blue.getState()).toMatchObject({
    announcement: 'Rouge va de b2 à b3.',
    messages: { red: 'En attente de Bleu.', blue: blue.getState().message },
  });
  expectError(() => blue.configure({ facing: 'red' }), 'bad-option');
});

test('an online client does not lock its seat when an orphaned socket opens just after displacing the current one', () => {
  const [old, fresh] = [joinWithManualSockets(), joinWithManualSockets()];
  old.controller.close();
  fresh.sockets[0].onclose({ code: 4000 });
  old.sockets[0].onopen({});
  expect([fresh.sockets.length, old.sockets[0].close.mock.calls.length]).toEqual([2, 2]);
  fresh.sockets[1].onclose({ code: 4000 });
});

test('an online rematch starts once both players ask for it', () => {
  const { network, red, blue } = startRoom({ position: ONE_JUMP });
  tapAll(red, 'b2 b4');
  wait(100);
  for (const each of [red, blue]) each.next();
  wait(3300);
  expect(network.room).toMatchObject({ round: 1, phase: 'playing' });
  for (const each of [red, blue]) expect(each.getState().value).toEqual(network.room.match);
});

test('an unsent move survives when an orphaned socket displaces the current one', () => {
  const old = joinWithManualSockets();
  old.controller.close();
  const { controller, socket } = joinAndSendMove();
  socket.onclose({ code: 4000 });
  old.sockets[0].onopen({});
  expect(controller.getState().online).toMatchObject({ connection: 'connecting', unsent: true });
  controller.close();
});
