// A record's positions are remembered beside it. That must save the replays, and never change a result.

import { expect, test, vi } from 'vitest';
import { append, createRecord, gameAt, undo } from '../../../src/exports/record';
import { createInput, view } from '../../../src/exports/ui';
import { anyGame, choices, fc, GAMES, playOut, RULE_SETS, viaJson } from '../../support/games';

const { definition: hourglass, createGame, formatPosition } = GAMES.hourglass;
const recordOf = (moves) =>
  moves.reduce((record, move) => append(hourglass, record, move), createRecord(hourglass, createGame()));

test('append, undo, gameAt and view validate each move only once', () => {
  const counting = { ...hourglass, validateMove: vi.fn(hourglass.validateMove) };
  const { moves } = playOut(GAMES.hourglass, createGame({ board: 'tall' }), Array(30).fill(1));
  let record = createRecord(counting, createGame({ board: 'tall' }));
  for (const move of moves) record = append(counting, record, move);
  view(counting, createInput(counting, undo(record)));
  gameAt(counting, record, 7);
  expect([moves.length, counting.validateMove.mock.calls.length]).toEqual([30, 30]);
});

test.each(RULE_SETS)('$name: records that branch agree with their JSON copies', (set) => {
  const { api } = set;
  const { definition } = api;
  const property = fc.property(anyGame(set), choices(30), (start, picks) => {
    const records = [createRecord(definition, start)];
    for (const pick of picks) {
      const from = records[pick % 3 ? records.length - 1 : pick % records.length];
      const legal = api.legalMoves(gameAt(definition, from));
      const record =
        pick % 5 && legal.length ? append(definition, from, legal[pick % legal.length]) : undo(from);
      const ply = pick % (record.moves.length + 1);
      const read = (each) => [
        gameAt(definition, each, ply),
        view(definition, createInput(definition, each)).pieces,
      ];
      expect(read(record)).toEqual(read(viaJson(record)));
      records.push(record);
    }
  });
  fc.assert(property, { numRuns: 4 });
});

test('changing a record or a returned game in place does not leave a stale position', () => {
  const record = recordOf(['b2-b3', 'b4xb2']);
  gameAt(hourglass, record).slides = 39;
  expect(gameAt(hourglass, record).slides).toBe(0);
  record.moves.pop();
  expect(formatPosition(gameAt(hourglass, record))).toBe('bbb/bbb/r/r.r/rrr b 1');
  expect(gameAt(hourglass, { ...record, start: createGame({ mustJump: true }) }).mustJump).toBe(true);
});
