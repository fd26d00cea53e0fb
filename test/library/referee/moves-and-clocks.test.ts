import { expect, test } from 'vitest';
import { formatMove, legalMoves } from '../../../src/exports/index';
import { createRoom, receiveLive, restoreRoom } from '../../../src/exports/referee';
import { deepFreeze, expectError, fc, GAMES, refusal, viaJson } from '../../support/games';

const join = (side, connection = side) => ({ type: 'join', side, connection });
const leave = (side, connection = side) => ({ type: 'leave', side, connection });
const send = (side, data) => ({ type: 'message', side, data });
const move = (side, ply, move) => send(side, { type: 'move', ply, move });
const tick = { type: 'tick' };

/** Applies [time, event] steps and returns the last ruling. Checks that each room restores from JSON. */
function applyEvents(steps, room = createRoom({ match: { starter: 'red' }, turnMs: 10_000, graceMs: 4000 })) {
  return steps.reduce(
    ({ room }, [now, event]) => {
      const ruling = receiveLive(deepFreeze(room), event, now);
      expect(restoreRoom(viaJson(ruling.room))).toEqual({ ok: true, room: ruling.room });
      return ruling;
    },
    { room },
  );
}

/** Both join at 0, so play starts at 3,000 and Red's turn ends at 13,000. */
const BOTH_JOINED = [
  [0, join('red')],
  [0, join('blue')],
];
const STARTED = [...BOTH_JOINED, [3000, tick]];
const refused = (to, code) => ({ to, data: expect.objectContaining({ type: 'refused', code }) });

test('the referee waits for both players and then counts down before accepting moves', () => {
  expect(
    applyEvents([
      [0, join('red')],
      [5, leave('red')],
      [1e6, join('blue')],
    ]),
  ).toMatchObject({ room: { phase: 'waiting' }, wakeAt: null });
  expect(applyEvents(BOTH_JOINED)).toMatchObject({ room: { phase: 'countdown' }, wakeAt: 3000 });
  expect(applyEvents([...BOTH_JOINED, [2999, move('red', 0, 'b2-b3')]]).messages).toEqual([
    refused('red', 'wrong-status'),
  ]);
  expect(applyEvents(STARTED)).toMatchObject({ room: { phase: 'playing' }, wakeAt: 13_000 });
});

test('the referee acknowledges a move to its sender, sends an update to both players and restarts the turn timer', () => {
  const { messages, wakeAt } = applyEvents([...BOTH_JOINED, [4000, move('red', 0, 'b2-b3')]]);
  expect(messages.map(({ to, data }) => `${to} ${data.type} ${data.ply}`)).toEqual([
    'red accepted 0',
    'red update 1',
    'blue update 1',
  ]);
  expect(wakeAt).toBe(14_000);
});

test.each([
  ['a move out of turn', move('blue', 0, 'b4-b3'), 'not-your-turn'],
  ['a move for a future ply', move('red', 1, 'b2-b3'), 'wrong-ply'],
  ['a move to an occupied point', move('red', 0, 'b1-b2'), 'occupied'],
  ['a move whose ply is a string', move('red', '0', 'b2-b3'), 'malformed'],
  ['an unknown message type', send('red', { type: 'hint' }), 'malformed'],
  ['a null message', send('blue', null), 'malformed'],
])('the referee refuses %s, tells only the sender and leaves the room unchanged', (_, event, code) => {
  const { room } = applyEvents(STARTED);
  expect(receiveLive(room, event, 5000)).toEqual({
    room,
    messages: [refused(event.side, code)],
    wakeAt: 13_000,
  });
});

test('the referee acknowledges a repeated move again and refuses a different move for a past ply', () => {
  const { room } = applyEvents([...STARTED, [4000, move('red', 0, 'b2-b3')]]);
  const messages = [{ to: 'red', data: { type: 'accepted', ply: 0, round: 0 } }];
  expect(receiveLive(room, move('red', 0, 'B2-B3'), 5000)).toEqual({ room, messages, wakeAt: 14_000 });
  expect(receiveLive(room, move('red', 0, 'a2-b3'), 5000).messages).toEqual([refused('red', 'wrong-ply')]);
  expect(receiveLive(room, move('blue', 0, 'b2-b3'), 5000).messages).toEqual([refused('blue', 'wrong-ply')]);
});

test('a move at the deadline loses on time, even if the referee received no tick first', () => {
  expect(applyEvents([...BOTH_JOINED, [12_999, move('red', 0, 'b2-b3')]]).room.ply).toBe(1);
  const { room, messages, wakeAt } = applyEvents([...BOTH_JOINED, [13_000, move('red', 0, 'b2-b3')]]);
  expect(room).toMatchObject({ phase: 'over', winner: 'blue', ending: 'timeout', ply: 0 });
  expect([messages[0], wakeAt]).toEqual([refused('red', 'game-over'), null]);
});

test('the turn timer or the grace period, whichever expires first, decides how a match ends', () => {
  expect(applyEvents([...STARTED, [5000, leave('blue')]]).wakeAt).toBe(9000);
  expect(applyEvents([...STARTED, [5000, leave('blue')], [1e6, join('blue')]]).room).toMatchObject({
    winner: 'red',
    ending: 'dropped',
  });
  expect(applyEvents([...STARTED, [12_000, leave('blue')], [1e6, tick]]).room).toMatchObject({
    winner: 'blue',
    ending: 'timeout',
  });
});

test('a reconnecting player gets the full state and the time left, and the turn timer is not reset', () => {
  const { room, messages, wakeAt } = applyEvents([
    ...STARTED,
    [5000, leave('red')],
    [8000, join('red', 'new')],
  ]);
  expect(messages[0]).toMatchObject({
    to: 'red',
    data: { match: room.match, timeLeftMs: 5000, connected: { red: true } },
  });
  expect(wakeAt).toBe(13_000);
  expect(receiveLive(room, leave('red'), 8500)).toEqual({ room, messages: [], wakeAt });
  expect(receiveLive(room, join('red', 'new'), 9000).messages).toMatchObject([
    { to: 'red', data: { timeLeftMs: 4000 } },
  ]);
});

test('a resume event gives back the time lost in a server outage once, even if the event is repeated', () => {
  const resume = { type: 'resume', downSince: 6000 };
  const { room } = applyEvents([...STARTED, [5000, leave('blue')], [106_000, resume], [106_000, resume]]);
  expect(room).toMatchObject({ deadline: 113_000, seats: { blue: { graceUntil: 109_000 } } });
  expect(applyEvents([...STARTED, [106_000, { type: 'resume', downSince: 20_000 }]]).room.ending).toBe(
    'timeout',
  );
});

test("the referee treats a time earlier than the room's last change as the time of that change", () => {
  expect(
    applyEvents([...STARTED, [8000, move('red', 0, 'b2-b3')], [10, move('blue', 1, 'b4xb2')]]).wakeAt,
  ).toBe(18_000);
});

test('the referee starts the next game automatically, and resigning loses the whole match', () => {
  const start = createRoom({ match: { games: 3, safeCentre: true, starter: 'red' } });
  const { room, wakeAt } = applyEvents([...STARTED, [4000, move('red', 0, 'b2-b3')]], start);
  expect(room).toMatchObject({
    phase: 'countdown',
    ply: 1,
    match: { wins: { red: 1 }, game: { turn: 'blue' } },
  });
  expect(wakeAt).toBe(7000);
  expect(applyEvents([[5000, send('red', { type: 'resign' })]], room).room).toMatchObject({
    winner: 'blue',
    ending: 'resigned',
  });
});

test('the referee abandons a match after 1,000 stand-offs', () => {
  let { room } = applyEvents(BOTH_JOINED, createRoom({ match: { position: 'b2/3/1/3/r2 r 39' } }));
  while (room.phase !== 'over') {
    const { game } = room.match;
    ({ room } = receiveLive(room, move(game.turn, room.ply, legalMoves(game)[0]), room.deadline));
  }
  expect(restoreRoom(viaJson(room)).room).toMatchObject({ ply: 1000, winner: null, ending: 'abandoned' });
});

test('createRoom and receiveLive throw on invalid arguments, and restoreRoom refuses an inconsistent room', () => {
  const { room } = applyEvents(STARTED);
  expectError(() => createRoom({ match: { opponent: 'friend' } }), 'bad-option', 'opponent');
  expectError(() => receiveLive(room, tick, NaN), 'bad-option', 'now');
  expectError(() => receiveLive(room, join('green'), 1), 'bad-option', 'side');
  for (const change of [
    { ply: 3 },
    { deadline: null },
    { deadline: 1e9 },
    { winner: 'red' },
    { revision: -1 },
  ]) {
    expect(restoreRoom({ ...room, ...change })).toEqual(refusal('bad-data', Object.keys(change)[0]));
  }
});

test.each([
  ['hourglass', { mustJump: true }],
  ['yote', { ...GAMES.yote.TRADITIONAL, moveLimit: 20 }],
])(
  "over an unreliable network, both %s players end with the referee's state and no move is lost or duplicated",
  (kind, rules) => {
    const { createRoom, receiveLive, restoreRoom, legalMoves } = GAMES[kind];
    const property = fc.property(
      fc.integer(),
      fc.noBias(fc.infiniteStream(fc.nat(9999))),
      (seed, randomNumbers) => {
        const roll = (sides) => randomNumbers.next().value % sides;
        let room = createRoom({ match: { games: 3, ...rules, seed }, turnMs: 1e8, graceMs: 1e8 });
        let now = 0;
        const clients = ['red', 'blue'].map((side) => ({
          side,
          state: null,
          connections: 0,
          tried: new Map(),
        }));
        const acknowledged = new Map();
        const inFlight = [];
        const post = (deliver) => inFlight.push(...Array(roll(3)).fill(deliver));

        function toReferee(event) {
          if (roll(20) === 0) room = restoreRoom(viaJson(room)).room;
          const ruling = receiveLive(room, event, (now += roll(500)));
          expect(ruling.room.revision).toBe(room.revision + (ruling.room === room ? 0 : 1));
          room = ruling.room;
          for (const { to, data } of ruling.messages) {
            post(() =>
              toClient(
                clients.find(({ side }) => side === to),
                data,
              ),
            );
          }
        }

        function toClient(client, data) {
          if (data.type === 'state' && data.revision >= (client.state?.revision ?? 0)) client.state = data;
          // This client does not apply updates. It asks for the state that they lead to.
          if (data.type === 'update') post(() => toReferee(send(client.side, { type: 'sync' })));
          if (data.type === 'accepted') acknowledged.set(data.ply, client.tried.get(data.ply));
        }

        function act(client) {
          const { side, state, tried } = client;
          if (state?.phase === 'playing' && state.match.game.turn === side && roll(4) > 0) {
            const moves = legalMoves(state.match.game);
            if (!tried.has(state.ply)) tried.set(state.ply, formatMove(moves[roll(moves.length)]));
            post(() => toReferee(move(side, state.ply, tried.get(state.ply))));
          } else {
            const [old, fresh] = [client.connections, ++client.connections].map(String);
            post(() => toReferee(leave(side, old)));
            post(() => toReferee(join(side, fresh)));
          }
        }

        while (!clients.every(({ state }) => state?.phase === 'over')) {
          if (inFlight.length > roll(4)) inFlight.splice(roll(inFlight.length), 1)[0]();
          else act(clients[roll(2)]);
        }
        const played = room.match.records.flatMap(({ moves }) => moves.map(formatMove));
        const intended = clients.flatMap(({ tried }) => [...tried]).sort(([a], [b]) => a - b);
        expect(intended).toEqual(played.map((text, ply) => [ply, text]));
        expect(acknowledged.size).toBeGreaterThan(0);
        for (const [ply, text] of acknowledged) expect(played[ply]).toBe(text);
        for (const { state } of clients) {
          expect(state).toMatchObject({ match: room.match, winner: room.match.winner, ply: played.length });
        }
      },
    );
    fc.assert(property, { numRuns: 15 });
  },
);
