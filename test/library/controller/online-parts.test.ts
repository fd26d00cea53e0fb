// The four parts of the online controller's model, each tested alone.

import { describe, expect, test } from 'vitest';
import { advanceClock, startClock } from '../../../src/online/client/clock';
import { INITIAL_CONNECTION, stepConnection } from '../../../src/online/client/connection';
import { acknowledge, createOutbox, enqueue, reconcile } from '../../../src/online/client/outbox';
import { applyPong, applyState, applyUpdate, EMPTY_REPLICA } from '../../../src/online/client/replica';
import { GAMES } from '../../support/games';

const { hourglass } = GAMES;
const { definition } = hourglass;

/** Red's `state` at the start of play, and the `update` for Red's move b2-b3. */
function refereeMessages() {
  let room = hourglass.createRoom({ match: { seed: 1, starter: 'red' } });
  for (const side of ['red', 'blue']) {
    room = hourglass.receiveLive(room, { type: 'join', side, connection: side }, 0).room;
  }
  const synced = hourglass.receiveLive(room, { type: 'message', side: 'red', data: { type: 'sync' } }, 3000);
  const moved = hourglass.receiveLive(synced.room, { type: 'message', side: 'red', data: MOVE }, 3000);
  return { state: synced.messages[0].data, update: moved.messages.at(-1).data };
}

const MOVE = { type: 'move', ply: 0, move: 'b2-b3' };
const { state, update } = refereeMessages();
const synced = applyState(definition, EMPTY_REPLICA, state, 100);
const moved = applyUpdate(definition, synced, update, 200);

test.each([
  ['advances with the device', { monotonic: 1000, wall: 1000 }, 1000, false],
  ['ignores a change of the wall clock, and reports it', { monotonic: 1000, wall: -60_000 }, 1000, true],
  ['reports a long gap', { monotonic: 7000, wall: 7000 }, 7000, true],
  ['never goes back', { monotonic: -5, wall: 0 }, 0, true],
])('the clock %s', (_, reading, now, hasJumped) => {
  expect(advanceClock(startClock({ monotonic: 0, wall: 0 }), reading)).toMatchObject({
    clock: { now },
    hasJumped,
  });
});

describe('the connection', () => {
  const message = { type: 'received', message: { type: 'state' } };
  const closed = (code) => ({ type: 'closed', code });
  const [pingDue, timedOut, retryDue] = ['ping-due', 'timed-out', 'retry-due'].map((type) => ({ type }));

  test.each([
    ['is not open before the first message', [{ type: 'opened' }], { state: 'dialling' }],
    ['waits for a pong when it is quiet', [message, pingDue], { state: 'awaiting-pong' }],
    ['replaces a silent socket', [message, pingDue, timedOut], { state: 'dialling', socketId: 1 }],
    ['counts failures in a row', [closed(1006), retryDue, closed(1006)], { state: 'backoff', failures: 2 }],
    ['forgets failures after a message', [closed(1006), retryDue, message, closed(1006)], { failures: 1 }],
    ['closes when it is replaced', [message, closed(4000)], { state: 'closed', reason: 'replaced' }],
    ['retries if an orphaned socket may have replaced it', [timedOut, closed(4000)], { state: 'backoff' }],
  ])('%s', (_, events, expected) => {
    expect(events.reduce(stepConnection, INITIAL_CONNECTION)).toMatchObject(expected);
  });
});

describe('the replica', () => {
  test('applies an update once, and ignores a delayed state', () => {
    expect(moved).toMatchObject({ room: { ply: 1, match: { game: { turn: 'blue' } } }, needsResync: false });
    expect(applyUpdate(definition, moved, update, 300)).toBe(moved);
    expect(applyState(definition, moved, state, 300)).toBe(moved);
  });

  test('follows a rollback that a pong has revealed', () => {
    const doubted = applyPong(moved, { revision: state.revision });
    expect(doubted.needsResync).toBe(true);
    expect(applyState(definition, doubted, state, 4000)).toMatchObject({
      room: { ply: 0 },
      needsResync: false,
    });
  });

  test('notices a revision number that a rollback has reused', () => {
    const later = state.time + 1;
    expect(applyPong(synced, { revision: state.revision, time: state.time })).toBe(synced);
    expect(applyPong(synced, { revision: state.revision, time: later }).needsResync).toBe(true);
    expect(applyUpdate(definition, synced, { ...update, previousTime: later }, 200)).toMatchObject({
      room: { ply: 0 },
      needsResync: true,
    });
  });

  test('rejects the state of another game', () => {
    expect(applyState(GAMES.yote.definition, EMPTY_REPLICA, state, 0)).toBeNull();
  });
});

describe('the outbox', () => {
  const outbox = enqueue(createOutbox(null), synced.room, MOVE);

  test('holds one move until the answer for its round and ply', () => {
    expect(enqueue(outbox, synced.room, MOVE).pending.requests).toEqual([MOVE]);
    expect([acknowledge(outbox, 1, 0), acknowledge(outbox, 0, 1)]).toEqual([outbox, outbox]);
    expect(acknowledge(outbox, 0, 0).pending).toBeNull();
  });

  test('keeps a move until the room shows it', () => {
    expect(reconcile(definition, outbox, synced.room, 'open')).toEqual(outbox);
    expect(reconcile(definition, outbox, moved.room, 'open')).toEqual(createOutbox(null));
  });

  test('reports a move as too late if the room has another for that ply', () => {
    const other = enqueue(createOutbox(null), synced.room, { ...MOVE, move: 'a2-b3' });
    expect(reconcile(definition, other, moved.room, 'open')).toMatchObject({
      pending: null,
      dropped: 'moveTooLate',
    });
  });
});
