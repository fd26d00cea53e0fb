// Seeded matches over a network that loses the server's messages, with a server that is rolled back to earlier rooms.

import { describe, expect, test, vi } from 'vitest';
import { mix } from '../../../src/core/random';
import { collectStates, tapMarkedPoint, useFakeTimers } from '../../support/controller';
import { GAMES } from '../../support/games';
import { createNetwork } from '../../support/network';

const { hourglass, yote } = GAMES;
useFakeTimers();

const wait = (ms) => vi.advanceTimersByTime(ms);
const SIDES = ['red', 'blue'];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const STORMS_PER_MATCH = 6;
const STEPS_PER_STORM = 12;

/** So long that no timeout can free a client that is stuck. */
const HOUR = 3_600_000;

/**
 * Plays a match in storms of faults, each followed by a calm in which the clients have to recover. Returns the clients
 * that did not, and the moves that the referee played in a position other than the one their player had seen.
 */
function simulate(api, match, seed) {
  let draws = 0;
  const random = (limit) => mix(seed, draws++) % limit;
  const delaysFor = () => (random(8) === 0 ? [random(800), random(800)] : [random(400)]);
  const network = createNetwork(api, { match: { ...match, seed }, turnMs: HOUR, graceMs: HOUR }, delaysFor);
  const clients = Object.fromEntries(SIDES.map((side) => [side, api.joinRoom(network.connect(side))]));
  for (const side of SIDES) collectStates(clients[side]);
  wait(5000);

  const report = { stuck: [], unseen: [], played: 0 };
  const chosen = new Set();
  const describeMove = (game, move) => `${move} in ${api.formatPosition(game)}`;
  const backups = [network.room];
  network.onEvent = ({ data }, before, after) => {
    if (after !== before) backups.push(after);
    if (after.ply <= before.ply) return;
    const move = describeMove(before.match.game, data.move);
    report.played++;
    if (!chosen.has(move)) report.unseen.push(move);
  };

  function act(client) {
    const { phase, value, can } = client.getState();
    if (can.next) return client.next();
    if (random(60) === 0) return client.resign();
    if (phase !== 'your-turn') return;
    while (client.getState().phase === 'your-turn') tapMarkedPoint(client, random(1000));
    chosen.add(describeMove(value.game, api.formatMove(client.getState().view.lastMove)));
  }

  function rollBack() {
    backups.length = Math.max(1, backups.length - 1 - random(3));
    network.rollBack(backups.at(-1), random(3) === 0);
  }

  function isUpToDate(side) {
    const { value, view, phase, online } = clients[side].getState();
    const { room } = network;
    const inPlay = room.match.game.turn === side ? 'your-turn' : 'waiting';
    return (
      JSON.stringify([value, view.lastMove]) ===
        JSON.stringify([room.match, room.match.records.at(-1).moves.at(-1) ?? null]) &&
      phase === (room.phase === 'over' ? 'result' : inPlay) &&
      online.connection === 'open' &&
      !online.unsent
    );
  }

  for (let storm = 0; storm < STORMS_PER_MATCH; storm++) {
    network.isLost = () => random(4) === 0;
    for (let step = 0; step < STEPS_PER_STORM; step++) {
      if (random(10) === 0) network.disconnect(SIDES[random(2)], random(3000), random(4) === 0);
      if (random(5) === 0) rollBack();
      for (const side of SIDES) if (random(4) > 0) act(clients[side]);
      wait(random(1500));
    }
    network.isLost = () => false;
    wait(30_000);
    for (const side of SIDES) if (!isUpToDate(side)) report.stuck.push(`${side} after storm ${storm}`);
  }
  for (const side of SIDES) clients[side].close();
  vi.clearAllTimers();
  return report;
}

describe.each([
  ['Hourglass Jump', hourglass, { board: 'tall', games: 3 }],
  ['Yoté', yote, {}],
])('online play (%s) with lost messages and server rollbacks', (_, api, match) => {
  test('no client stays stuck, and no move is played in a position that its player did not see', () => {
    const reports = SEEDS.map((seed) => ({ seed, ...simulate(api, match, seed) }));
    expect.soft(reports.filter(({ stuck }) => stuck.length > 0)).toEqual([]);
    expect.soft(reports.filter(({ unseen }) => unseen.length > 0)).toEqual([]);
    expect(reports.reduce((sum, { played }) => sum + played, 0)).toBeGreaterThan(10 * SEEDS.length);
  });
});
