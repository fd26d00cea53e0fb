// How the online client recovers from page reloads, outages, server rollbacks and changes to the device's clock.

import { describe, expect, test, vi } from 'vitest';
import { fr } from '../../../src/locale/fr';
import { tapAll, useFakeTimers, collectStates } from '../../support/controller';
import { fc, GAMES, viaJson } from '../../support/games';
import { createNetwork, SOCKETS } from '../../support/network';

const { hourglass } = GAMES;
useFakeTimers();

const wait = (ms) => vi.advanceTimersByTime(ms);

function join(network, side, options, sockets) {
  const controller = hourglass.joinRoom(network.connect(side, sockets), options);
  collectStates(controller);
  return controller;
}

/** Connects both players to a new room and waits for the countdown to end. */
function startRoom(match = {}, { sockets, ...room } = {}) {
  const network = createNetwork(hourglass, {
    match: { seed: 1, ...(!match.position && { starter: 'red' }), ...match },
    ...room,
  });
  const [red, blue] = ['red', 'blue'].map((side) => join(network, side, {}, sockets));
  wait(3100);
  return { network, red, blue };
}

describe('a pending request of an online client', () => {
  /** Disconnects Red for `ms`, calls `act` and closes Red's client. Returns `pending` as an app would store it. */
  function actOffline(act, ms) {
    const { network, red, blue } = startRoom();
    network.disconnect('red', ms, true);
    act(red);
    red.close();
    return { network, blue, pending: viaJson(red.getState().online.pending) };
  }
  const move = (red) => tapAll(red, 'b2 b3');

  test('survives two page reloads, and its move is played once', () => {
    const { network, blue, pending } = actOffline(move, 2000);
    const again = join(network, 'red', { pending });
    expect(again.getState().online).toMatchObject({ pending, unsent: true });
    again.close();
    const red = join(network, 'red', { pending });
    const states = collectStates(red);
    wait(6000);
    expect(states.map(({ phase }) => phase)).not.toContain('your-turn');
    expect([network.room.ply, red.getState().online.pending]).toEqual([1, null]);
    tapAll(blue, 'b4 b2');
    wait(100);
    const stale = join(network, 'red', { pending });
    wait(100);
    expect([network.room.ply, stale.getState().message]).toEqual([2, 'Red: pick a piece.']);
  });

  test.each([
    ['JSON text', (pending) => JSON.stringify(pending)],
    [
      'indented JSON text with a byte order mark',
      (pending) => `\ufeff${JSON.stringify(pending, null, 2)}\r\n`,
    ],
    [
      'an object with no seenPosition, as earlier releases stored it',
      (pending) => ({ ...pending, requests: [{ type: 'move', ply: 0, move: 'b2-b3' }] }),
    ],
  ])('is read from %s', (_, store) => {
    const { network, pending } = actOffline(move, 0);
    join(network, 'red', { pending: store(pending) });
    wait(100);
    expect(network.room.ply).toBe(1);
  });

  test('resigns the match after a page reload, if the player resigned while offline', () => {
    const { network, pending } = actOffline((red) => red.resign(), 0);
    join(network, 'red', { pending });
    wait(100);
    expect(network.room).toMatchObject({ ending: 'resigned', winner: 'blue' });
  });

  test.each([true, false])(
    'is reported as too late if the turn timer ran out first (after a reload: %s)',
    (isReloaded) => {
      const { network, red } = startRoom();
      network.disconnect('red', 40_000, true);
      const { pending } = move(red).online;
      if (isReloaded) red.close();
      const last = isReloaded ? join(network, 'red', { pending }) : red;
      wait(50_000);
      expect(last.getState()).toMatchObject({
        message: 'Your move came too late. Your time ran out. Blue wins the match.',
        view: { lastMove: null },
        online: { pending: null },
      });
    },
  );

  test.each([
    ['counts as delivered', 'the same move', 'b2 b3', 'Waiting for Blue.'],
    ['is reported as too late', 'a different move', 'a2 b3', 'Your move came too late. Waiting for Blue.'],
  ])('%s if another tab has played %s for that ply', (_fate, _move, taps, message) => {
    const { network, pending } = actOffline(move, 0);
    const otherTab = join(network, 'red');
    wait(100);
    tapAll(otherTab, taps);
    wait(100);
    otherTab.close();

    const red = join(network, 'red', { pending });
    wait(1000);
    expect(network.room.ply).toBe(1);
    expect(red.getState()).toMatchObject({
      message,
      view: { lastMove: { path: taps.split(' ') } },
      online: { pending: null },
    });
  });

  test('is ignored if the stored data is damaged or stale', () => {
    const { pending } = actOffline(move, 0);
    const [request] = pending.requests;
    const invalid = [
      ...[{ seed: 2 }, { side: 'blue' }, { round: 1 }, { version: 2 }, { requests: 'x' }].map((part) => ({
        ...pending,
        ...part,
      })),
      ...[
        { ply: 5 },
        { ply: -1 },
        { move: 'a1-a5' },
        { move: {} },
        { seenPosition: 7 },
        { type: 'sync' },
      ].map((part) => ({
        ...pending,
        requests: [{ ...request, ...part }],
      })),
      { ...pending, requests: [{ type: 'rematch' }] },
      JSON.stringify(pending).slice(0, -1),
      JSON.stringify(pending).padEnd(10_001),
      ...fc.sample(fc.anything(), 10),
    ];
    for (const data of invalid) {
      const { network, red, blue } = startRoom();
      red.close();
      const again = join(network, 'red', { pending: data });
      wait(100);
      expect([network.room.ply, again.getState()]).toMatchObject([
        0,
        { phase: 'your-turn', online: { pending: null } },
      ]);
      for (const each of [again, blue]) each.close();
    }
  });
});

test.each([0, 3000])(
  'with pauseMs %i, the online loser sees the result for the whole pause after a five-hop chain and loses no turn time',
  (pauseMs) => {
    const { red, blue } = startRoom(
      { games: 3, position: '.../..b/.../..b/./b../.../b../.br r 0' },
      { pauseMs },
    );
    const history = [];
    blue.subscribe(({ phase, cues }) => history.push({ phase, cues, at: Date.now() }));
    tapAll(red, 'c1 a1 a3 b5 c7 c9');
    wait(pauseMs + 3100);
    const shown = history.findIndex(({ phase }) => phase === 'result');
    const gone = history.slice(shown).find(({ phase }) => phase !== 'result');
    expect(history.flatMap(({ cues }) => cues).filter(({ type }) => type === 'hop')).toHaveLength(5);
    expect(gone.at - history[shown].at).toBe(Math.max(pauseMs, 2000));
    expect(blue.getState()).toMatchObject({ phase: 'your-turn', online: { clocks: { timeLeftMs: 30_000 } } });
  },
);

test('an online client repeats its rematch offer after reconnecting, and reports a rival who has left', () => {
  const { network, red, blue } = startRoom();
  red.resign();
  wait(100);
  red.next();
  wait(100);
  network.disconnect('red', 0, false);
  wait(100);
  expect([network.room.offer, blue.getState().online.isRivalHere]).toEqual([undefined, false]);
  wait(1000);
  expect([network.room.offer, blue.getState().online.isRivalHere]).toEqual(['red', true]);
  blue.close();
  wait(100);
  expect(red.getState()).toMatchObject({
    message: expect.stringContaining('Blue has gone.'),
    online: { isRivalHere: false, pending: null },
  });
});

test.each([true, false])(
  'an online client follows a server that was restored from a backup (with a new socket: %s)',
  (isDisconnected) => {
    const { network, red, blue } = startRoom();
    const backup = network.room;
    tapAll(red, 'b2 b3');
    wait(100);
    tapAll(blue, 'b4 b2');
    wait(100);
    network.room = backup;
    if (isDisconnected) network.disconnect('red', 0, false);
    wait(4000);
    expect(red.getState()).toMatchObject({
      value: backup.match,
      phase: 'your-turn',
      view: { lastMove: null },
    });
    tapAll(red, 'a2 b3');
    wait(4000);
    expect(blue.getState()).toMatchObject({
      value: network.room.match,
      view: { lastMove: { path: ['a2', 'b3'] } },
    });
  },
);

describe("an online client's turn clock", () => {
  const clockOf = (controller) => controller.getState().online.clocks.timeLeftMs;

  test.each([3_600_000, -600_000])("stays correct when the device's time changes by %i ms", (jump) => {
    const { network, red } = startRoom();
    vi.setSystemTime(Date.now() + jump);
    network.now = () => Date.now() - jump;
    for (const left of [29_000, 28_000, 27_000]) {
      wait(1000);
      expect(clockOf(red)).toBe(left);
    }
  });

  test('is corrected after a device sleep that paused the monotonic clock', () => {
    const { red } = startRoom();
    vi.setSystemTime(Date.now() + 20_000);
    wait(1000);
    expect(clockOf(red)).toBe(9000);
  });

  test('is hidden during a server outage', () => {
    const { network, red } = startRoom();
    network.crash();
    wait(100);
    const states = collectStates(red);
    wait(60_000);
    expect(new Set(states.map(({ online }) => online.clocks.timeLeftMs))).toEqual(new Set([null]));
  });
});

describe.each(Object.entries(SOCKETS))('an online client with %s sockets', (_, sockets) => {
  test('backs off during a long outage and reconnects within about a minute of its end', () => {
    const { network, red } = startRoom({}, { sockets });
    const downSince = Date.now();
    network.crash();
    wait(4000);
    expect(network.connectTimes.red.length).toBe(5);
    wait(296_000);
    network.isDown = false;
    network.room = hourglass.receiveLive(network.room, { type: 'resume', downSince }, Date.now()).room;
    wait(sockets.throttlesRetries ? 62_000 : 2100);
    expect(red.getState().online.connection).toBe('open');
  });

  test.each([true, false])(
    'keeps its seat when remounted during a slow connection attempt (with a new controller: %s)',
    (isNew) => {
      const network = createNetwork(hourglass, {});
      const delays = [500];
      const connect = network.connect('red', { ...sockets, connectMs: () => delays.pop() ?? 10 });
      const first = hourglass.joinRoom(connect);
      first.subscribe(() => undefined)();
      const second = isNew ? hourglass.joinRoom(connect) : first;
      collectStates(second);
      wait(2000);
      expect([second.getState().online.connection, network.room.seats.red.connection]).toEqual([
        'open',
        expect.any(String),
      ]);
      second.close();
    },
  );
});

test('an online client does not repeat its rematch offer after the server rolls back to the unfinished match', () => {
  const { network, red, blue } = startRoom();
  const backup = network.room;
  red.resign();
  wait(100);
  red.next();
  wait(100);
  network.room = backup;
  wait(4000);
  blue.resign();
  wait(4000);
  expect(network.room).toSatisfy(({ winner, offer }) => winner === 'red' && !offer);
});

test('an online client takes back its accepted move when the server restarts from a backup without that move', () => {
  const { network, red } = startRoom();
  const backup = network.room;
  // The client has the server's acknowledgement, but the update that follows it is lost.
  network.isLost = ({ type }) => type === 'update';
  tapAll(red, 'b2 b3');
  wait(100);
  expect(red.getState()).toMatchObject({
    view: { lastMove: { path: ['b2', 'b3'] } },
    online: { pending: null },
  });

  network.isLost = () => false;
  network.room = backup;
  network.disconnect('red', 0, false);
  wait(10_000);
  expect(red.getState()).toMatchObject({ value: backup.match, phase: 'your-turn', view: { lastMove: null } });
  tapAll(red, 'a2 b3');
  wait(100);
  expect(network.room.match.records[0].moves).toMatchObject([{ path: ['a2', 'b3'] }]);
});

const ROLLED_BACK = 'The server went back to an earlier position, so your move was not played.';

describe('an online client', () => {
  test('shows the result if the update that answers its resignation is lost', () => {
    const { network, red } = startRoom();
    network.isLost = ({ type }, to) => type === 'update' && to === 'red';
    red.resign();
    wait(2500);
    expect(red.getState()).toMatchObject({
      message: 'You resigned. Blue wins the match.',
      online: { unsent: false },
    });
  });

  test('takes back an accepted move if its update is lost and the server rolls back with the socket open', () => {
    const { network, red } = startRoom();
    const backup = network.room;
    network.isLost = ({ type }) => type === 'update';
    tapAll(red, 'b2 b3');
    wait(100);
    network.rollBack(backup, false);
    wait(4000);
    expect(red.getState()).toMatchObject({
      phase: 'your-turn',
      message: `${ROLLED_BACK} Red: pick a piece.`,
      announcement: "Red's move from b2 to b3 was taken back.",
      view: { lastMove: null },
    });
    expect(network.connectTimes.red).toHaveLength(1);
  });

  test.each(['a reconnection', 'a reconnection whose state is lost', 'a page reload'])(
    'drops a move whose position was replaced in a rollback, after %s',
    (comeback) => {
      const { network, red, blue } = startRoom({ board: 'tall' });
      const backup = network.room;
      tapAll(red, 'a3 a4');
      wait(100);
      network.disconnect('blue', 3000, false);
      const { pending } = tapAll(blue, 'c7 c6').online;
      if (comeback === 'a page reload') blue.close();
      network.rollBack(backup, true);
      wait(1000);
      tapAll(red, 'c3 c4');
      wait(2000);
      if (comeback === 'a reconnection whose state is lost') {
        // An update opens the connection instead, because Red reconnects too.
        network.isLost = ({ type }, to) => type === 'state' && to === 'blue';
        while (network.connectTimes.blue.length < 3) wait(100);
        network.disconnect('red', 0, false);
        wait(1000);
        network.isLost = () => false;
      }
      const last = comeback === 'a page reload' ? join(network, 'blue', { pending: viaJson(pending) }) : blue;
      wait(8000);
      expect(network.room.ply).toBe(1);
      expect(last.getState()).toMatchObject({
        message: `${ROLLED_BACK} Blue: pick a piece.`,
        view: { lastMove: { path: ['c3', 'c4'] } },
        online: { pending: null },
      });
      last.configure({ wording: fr });
      expect(last.getState().message).toContain(fr.moveRolledBack.replace('{message}', 'Bleu'));
    },
  );
});

test.each([true, false])(
  'an online client notices a rollback that reuses its revision number (it moves first: %s)',
  (moves) => {
    const { network, red, blue } = startRoom({ board: 'tall' });
    const backup = network.room;
    tapAll(red, 'a3 a4');
    wait(100);
    network.rollBack(backup, false);
    network.handle({ type: 'message', side: 'red', data: { type: 'move', ply: 0, move: 'c3-c4' } });
    if (moves) tapAll(blue, 'c7 c6');
    wait(4000);
    expect(network.room.ply).toBe(1);
    expect(blue.getState()).toMatchObject({
      value: network.room.match,
      message: `${moves ? ROLLED_BACK : ''} Blue: pick a piece.`.trim(),
    });
  },
);

test('a rollback announces the move that was lost, and not the one before it', () => {
  const { network, red, blue } = startRoom({ board: 'tall' });
  tapAll(red, 'a3 a4');
  wait(100);
  const backup = network.room;
  tapAll(blue, 'c7 c6');
  wait(100);
  network.rollBack(backup, true);
  wait(8000);
  for (const player of [red, blue]) {
    expect(player.getState().announcement).toBe("Blue's move from c7 to c6 was taken back.");
  }
});

describe('the first message of the next game', () => {
  const RESULT = 'Previous game: Red wins: Blue has no pieces left. Red 1, Blue 0.';

  /** Red wins the first game while Blue is offline for `offlineMs`. */
  function winFirstGame(offlineMs) {
    const room = startRoom({ games: 3, position: '.../.../b/.r./... r 0' });
    if (offlineMs) room.network.disconnect('blue', offlineMs, false);
    tapAll(room.red, 'b2 b4');
    wait(8000);
    return room;
  }

  test('says how the game ended to a player who was offline for the whole pause', () => {
    const { red, blue } = winFirstGame(4000);
    expect(blue.getState().message).toMatch(`${RESULT} Blue: `);
    expect(red.getState().message).toBe('Waiting for Blue.');
    blue.configure({ wording: fr });
    expect(blue.getState().message).toMatch(/^Partie précédente.: Rouge .* Rouge 1, Bleu 0\. Bleu/);
  });

  test('says how the game ended after a page reload, until the player has moved', () => {
    const { network, blue } = winFirstGame(0);
    expect(blue.getState().message).toMatch(/^Blue: /);
    blue.close();
    const reloaded = join(network, 'blue');
    wait(100);
    expect(reloaded.getState().message).toMatch(RESULT);
    tapAll(reloaded, 'b4 a4');
    wait(100);
    expect(reloaded.getState().message).toBe('Waiting for Red.');
  });
});

test.each([
  ['Red resigned. Blue wins the match.', ({ red }) => red.resign()],
  ['Red ran out of time. Blue wins the match.', () => undefined],
  ['Blue was away too long. Red wins the match.', ({ blue }) => blue.close()],
])('a spectator is told "%s"', (message, act) => {
  const room = startRoom({}, { graceMs: 5000 });
  act(room);
  wait(31_000);
  const listeners = {};
  const spectator = hourglass.joinRoom(() => ({
    addEventListener: (type, listener) => (listeners[type] = listener),
  }));
  collectStates(spectator);
  listeners.message({ data: JSON.stringify(hourglass.spectate(room.network.room, Date.now())) });
  expect(spectator.getState().message).toBe(message);
  spectator.configure({ wording: fr });
  expect(spectator.getState().message).toMatch(/\. (Rouge|Bleu) remporte le match\.$/);
});
