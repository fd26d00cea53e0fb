import { expect, test } from 'vitest';
import { expectError, fc, GAMES, viaJson } from '../../support/games';

const { createRoom, receiveLive, restoreRoom, spectate, legalMoves } = GAMES.hourglass;

const join = (side) => ({ type: 'join', side, connection: side });
const send = (side, data) => ({ type: 'message', side, data });
const applyEvents = (room, ...events) =>
  events.reduce((each, event) => receiveLive(each, event, each.time + 1).room, room);
const startedRoom = (options) =>
  receiveLive(applyEvents(createRoom(options), join('red'), join('blue')), { type: 'tick' }, 4000).room;
const messageTypes = ({ messages }) => messages.map(({ to, data }) => `${to} ${data.type}`);

test('after any events, wakeAt is the earliest deadline and the room restores from JSON', () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(30), fc.nat(9000)), { maxLength: 60, size: 'max' }), (steps) => {
      let [room, now] = [
        startedRoom({ match: { games: 3, mustJump: true, seed: 1 }, pauseMs: 70_000 }),
        4000,
      ];
      for (const [pick, ms] of steps) {
        const side = pick % 2 ? 'red' : 'blue';
        const moves = legalMoves(room.match.game);
        const otherEvents = [
          join('red'),
          join('blue'),
          { ...join(side), type: 'leave' },
          send(side, null),
          { type: 'resume', downSince: now },
        ];
        const event =
          otherEvents[pick] ??
          send(room.match.game.turn, { type: 'move', ply: room.ply, move: moves[pick % moves.length] });
        const ruling = receiveLive(room, event, now + ms);
        [room, now] = [ruling.room, now + ms];
        const deadlines = [room.deadline, room.seats.red.graceUntil, room.seats.blue.graceUntil];
        expect(ruling.wakeAt ?? Infinity).toBe(Math.min(...deadlines.map((time) => time ?? Infinity)));
      }
      expect(restoreRoom(viaJson(room))).toEqual({ ok: true, room });
    }),
  ));

test('receiveLive sends the full state only on join or sync, and a ping leaves the room unchanged', () => {
  const room = startedRoom({ match: { starter: 'red' } });
  const rulingOn = (event) => receiveLive(room, event, 5000);
  expect(messageTypes(rulingOn({ ...join('red'), connection: 'new' }))).toEqual(['red state', 'blue update']);
  expect(messageTypes(rulingOn(send('blue', { type: 'sync' })))).toEqual(['blue state']);
  expect(messageTypes(rulingOn(send('red', { type: 'move', ply: 0, move: 'b2-b3' })))).toEqual([
    'red accepted',
    'red update',
    'blue update',
  ]);
  expect(rulingOn(send('red', { type: 'ping' }))).toMatchObject({
    room,
    messages: [{ data: { type: 'pong', revision: room.revision } }],
  });
  expect(rulingOn(send('red', { type: 'move', ply: 0, move: 'b1-b2' })).messages[0].data.details).toEqual({
    points: ['b2'],
  });
});

test('the referee starts a rematch only when both players offer one, and leaving withdraws an offer', () => {
  const rematch = (side) => send(side, { type: 'rematch' });
  const playing = startedRoom();
  expect(receiveLive(playing, rematch('red'), 5000).messages[0].data.code).toBe('wrong-status');
  const offered = applyEvents(playing, send('red', { type: 'resign' }), rematch('red'), rematch('red'));
  const agreed = applyEvents(offered, rematch('blue'));
  expect([
    offered,
    agreed,
    applyEvents(offered, { ...join('red'), type: 'leave' }, rematch('blue')),
  ]).toMatchObject([
    { phase: 'over', offer: 'red' },
    { phase: 'countdown', round: 1, winner: null },
    { phase: 'over', offer: 'blue' },
  ]);
  for (const room of [offered, agreed]) expect(restoreRoom(viaJson(room))).toEqual({ ok: true, room });
  expect(restoreRoom({ ...agreed, offer: 'red' }).ok).toBe(false);
});

test('createRoom omits a pauseMs of 0 from the room and rejects a negative pauseMs', () => {
  expect(Object.keys(createRoom({ pauseMs: 0 }))).toEqual(Object.keys(createRoom()));
  expectError(() => createRoom({ pauseMs: -1 }), 'bad-option');
});

test('spectate returns the current clocks and hides connection ids and the side', () => {
  const room = startedRoom();
  expect(spectate(room, 5002)).toMatchObject({ match: room.match, timeLeftMs: 28_000 });
  expect(spectate(room, 99_000)).toMatchObject({ ending: 'timeout', revision: room.revision });
  expect(JSON.stringify(spectate(room, 5000))).not.toMatch(/"(connection|side)"/);
});

test('receiveLive adds pauseMs before the countdown of the second game, but not the first', () => {
  // With safeCentre, b2-b3 wins the game at once.
  const created = createRoom({ match: { games: 3, safeCentre: true, starter: 'red' }, pauseMs: 5000 });
  const first = receiveLive(receiveLive(created, join('red'), 0).room, join('blue'), 0);
  expect(first.wakeAt).toBe(3000);

  const { room, wakeAt } = receiveLive(
    first.room,
    send('red', { type: 'move', ply: 0, move: 'b2-b3' }),
    4000,
  );
  expect(wakeAt).toBe(4000 + 5000 + 3000);
  expect(receiveLive(room, { type: 'tick' }, wakeAt - 1).room.phase).toBe('countdown');
  expect(receiveLive(room, { type: 'tick' }, wakeAt)).toMatchObject({
    room: { phase: 'playing' },
    wakeAt: wakeAt + 30_000,
  });
});

test.each([
  ['move', { ply: 0, move: 'b2-b3' }, [], { ply: 1 }],
  ['resign', {}, [], { ending: 'resigned' }],
  ['rematch', {}, [send('blue', { type: 'resign' })], { offer: 'red' }],
])('receiveLive accepts a %s request only for the current round', (type, fields, earlierEvents, effect) => {
  const rematch = applyEvents(
    startedRoom({ match: { starter: 'red' } }),
    send('red', { type: 'resign' }),
    send('red', { type: 'rematch' }),
    send('blue', { type: 'rematch' }),
  );
  const room = applyEvents(receiveLive(rematch, { type: 'tick' }, rematch.deadline).room, ...earlierEvents);
  const requestFor = (round) => receiveLive(room, send('red', { type, ...fields, round }), room.time + 1);

  for (const round of [0, 2]) {
    const ruling = requestFor(round);
    expect(ruling.room).toEqual(room);
    expect(ruling.messages).toMatchObject([
      { to: 'red', data: { type: 'refused', code: 'wrong-status', round } },
    ]);
  }
  expect(requestFor(1).room).toMatchObject({ round: 1, ...effect });
});

test('receiveLive plays a move with a seenPosition only in that position', () => {
  const room = startedRoom({ match: { starter: 'red' } });
  const answerTo = (seenPosition) =>
    receiveLive(room, send('red', { type: 'move', ply: 0, move: 'b2-b3', seenPosition }), 5000).messages[0]
      .data;
  expect(answerTo(GAMES.hourglass.formatPosition(room.match.game)).type).toBe('accepted');
  for (const other of ['.../.../b/.r./... r 0', '', null, {}]) expect(answerTo(other).code).toBe('wrong-ply');
});
