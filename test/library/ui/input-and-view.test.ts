import { describe, expect, test } from 'vitest';
import { formatMove, hourglass } from '../../../src/exports/index';
import { append, createRecord, declareResult } from '../../../src/exports/record';
import {
  createInput,
  cues,
  cuesBetween,
  renderSvg,
  stages,
  stopChain,
  tap,
  view,
} from '../../../src/exports/ui';
import { yote } from '../../../src/exports/yote';
import {
  anyGame,
  choices,
  deepFreeze,
  expectError,
  fc,
  playOut,
  RULE_SETS,
  viaJson,
} from '../../support/games';

const CHAINS = 'b../.b./b/rb./... r 0';

function inputAfter(definition, options, ...taps) {
  const start = createInput(definition, createRecord(definition, definition.createGame(options)));
  return taps.reduce((input, point) => tap(definition, deepFreeze(input), point), start);
}

const marksIn = (definition, input) =>
  Object.fromEntries(
    view(definition, input)
      .points.filter(({ mark }) => mark)
      .map(({ point, mark }) => [point, mark]),
  );

describe.each(RULE_SETS.map((set) => [set.name, set]))('tap input and view for %s', (_, set) => {
  const { api } = set;
  const { definition } = api;

  test('taps reach exactly the legal moves, and only marked points respond', () => {
    const property = fc.property(anyGame(set), (game) => {
      const start = createInput(definition, createRecord(definition, game));
      // Skip positions with many moves, because the number of orders in which to tap removals grows factorially.
      fc.pre(api.legalMoves(game).length < 150);
      const keyOf = ({ taps, stopped, move }) => JSON.stringify([taps, stopped, move]);
      const seen = new Map([[keyOf(start), start]]);
      for (const input of seen.values()) {
        if (input.move) continue;
        const { points, canStop } = view(definition, input);
        const nexts = points.map(({ point }) => tap(definition, input, point));
        const isIdle = ({ mark }) => !mark || (mark === 'selected' && input.taps.length > 1);
        expect(nexts.map((next) => next === input)).toEqual(points.map(isIdle));
        expect(stopChain(definition, input) !== input).toBe(canStop);
        for (const next of [...nexts, stopChain(definition, input)]) {
          seen.set(keyOf(next), next);
        }
      }
      const reached = [...seen.values()].filter(({ move }) => move).map(({ move }) => formatMove(move));
      expect([...new Set(reached)].sort()).toEqual(api.legalMoves(game).map(formatMove).sort());
    });
    fc.assert(property, { numRuns: set.rules.multiJump ? 10 : 25 });
  });

  test("the view matches the game, pieces keep their ids, and the cues between stages equal the move's cues", () => {
    const property = fc.property(anyGame(set), choices(20), (start, picks) => {
      const { games, moves } = playOut(api, start, picks);
      let record = createRecord(definition, start);
      moves.forEach((move, ply) => {
        const input = viaJson(createInput(definition, record));
        const inputs = [input, ...stages(definition, input, move)];
        const emitted = inputs
          .slice(1)
          .flatMap((stage, index) => cuesBetween(definition, inputs[index], stage));
        expect(emitted).toEqual(cues(definition, games[ply], move));
        record = append(definition, record, move);
        const [before, shown] = [input, createInput(definition, record, { sides: [] })].map((each) =>
          view(definition, each),
        );
        expect(view(definition, inputs.at(-1))).toEqual(shown);
        const named = (pieces) => pieces.map(({ point, side }) => point + side).sort();
        expect(named(shown.pieces)).toEqual(named(api.pieces(games[ply + 1])));
        expect(shown.racks).toEqual(api.racks(games[ply + 1]));
        expect(new Set(shown.pieces.map(({ id }) => id)).size).toBe(shown.pieces.length);
        for (const { id, point } of before.pieces) {
          const expected = move.captures.includes(point)
            ? undefined
            : point === move.path[0]
              ? move.path.at(-1)
              : point;
          expect(shown.pieces.find((piece) => piece.id === id)?.point).toBe(expected);
        }
      });
    });
    fc.assert(property, { numRuns: 15 });
  });
});

test('tapping selects a piece, switches to another piece and deselects it', () => {
  expect(marksIn(hourglass, inputAfter(hourglass, {}))).toEqual({
    a2: 'movable',
    b2: 'movable',
    c2: 'movable',
  });
  expect(marksIn(hourglass, inputAfter(hourglass, {}, 'a2', 'b2'))).toEqual({
    a2: 'movable',
    b2: 'selected',
    c2: 'movable',
    b3: 'slide',
  });
  expect(inputAfter(hourglass, {}, 'a2', 'a2')).toEqual(inputAfter(hourglass, {}));
  expect(inputAfter(hourglass, {}, 'a2', 'a1', 'b4', 'nowhere')).toEqual(inputAfter(hourglass, {}, 'a2'));
});

test('only the sides given to createInput can tap', () => {
  const input = createInput(hourglass, inputAfter(hourglass, {}).record, { sides: ['blue'] });
  expect([marksIn(hourglass, input), tap(hourglass, input, 'b2'), tap(hourglass, input, 'b4')]).toEqual([
    {},
    input,
    input,
  ]);
  expectError(() => createInput(hourglass, input.record, { sides: 'red' }), 'bad-option');
});

test('a jump chain is entered hop by hop, can be stopped early and ends when no jump remains', () => {
  const midway = inputAfter(hourglass, { position: CHAINS }, 'a2', 'c2');
  expect(marksIn(hourglass, midway)).toEqual({ c2: 'selected', a4: 'jump' });
  expect(view(hourglass, midway)).toMatchObject({ canStop: true, racks: { red: 3 } });
  expect(view(hourglass, midway).pieces).toContainEqual(
    expect.objectContaining({ id: 'red-a2', point: 'c2' }),
  );
  expect(formatMove(stopChain(hourglass, midway).move)).toBe('a2xc2');
  expect(formatMove(inputAfter(hourglass, { position: CHAINS }, 'a2', 'c2', 'a4', 'c4').move)).toBe(
    'a2xc2xa4xc4',
  );
  expect(
    view(hourglass, inputAfter(hourglass, { position: CHAINS, mustJump: true }, 'a2', 'c2')).canStop,
  ).toBe(false);
});

test('in Yoté a drop takes one tap, and a jump is complete only after a piece to remove is tapped', () => {
  expect(formatMove(inputAfter(yote, {}, 'c3').move)).toBe('@c3');
  const jumped = inputAfter(yote, { position: '5b/6/rb4/6/b5 r 3 3 20' }, 'a3', 'c3');
  expect(marksIn(yote, jumped)).toEqual({ c3: 'selected', f5: 'remove', a1: 'remove' });
  expect(formatMove(tap(yote, jumped, 'f5').move)).toBe('a3xc3/f5');
});

test('with multiJump, a Yoté move is entered as hops, an optional stop and removals in any order', () => {
  const options = { multiJump: true, position: 'b1b2b/6/4b1/2rb2/5r r 0 0 30' };
  const midway = inputAfter(yote, options, 'c2', 'e2');
  expect([marksIn(yote, midway), view(yote, midway).canStop]).toEqual([{ e2: 'selected', e4: 'jump' }, true]);
  const stopped = stopChain(yote, midway);
  expect([tap(yote, stopped, 'e4'), view(yote, stopped).canStop]).toEqual([stopped, false]);
  expect(formatMove(tap(yote, stopped, 'e3').move)).toBe('c2xe2/e3');
  const first = inputAfter(yote, options, 'c2', 'e2', 'e4', 'f5');
  expect(marksIn(yote, first)).toEqual({ e4: 'selected', a5: 'remove', c5: 'remove' });
  const second = tap(yote, first, 'a5');
  expect(formatMove(second.move)).toBe('c2xe2xe4/a5/f5');
  expect(cuesBetween(yote, first, second)).toEqual([{ type: 'capture', point: 'a5', side: 'red' }]);
});

test.each([
  ['rrrrrr/rrrrrr/bbbbbb/bbbbbb/6 r 0 0 60', 'A draw: equal pieces with Red stuck'],
  ['rrrrrr/rrrrrr/bbbbbb/bbbbbb/6 r 0 0 120', 'A draw: equal pieces at the move limit'],
  ['6/6/r5/r5/brr3 b 0 0 51', 'Red wins: Blue is stuck'],
  ['rrrrrr/rrrrrr/bbbbbb/bbbbbb/6 b 0 0 61', 'Blue to move'],
])('with countWhenStuck, the status of %s is "%s"', (position, status) => {
  expect(view(yote, inputAfter(yote, { countWhenStuck: true, position })).status).toBe(status);
});

test('view labels each point and can face Blue', () => {
  const { points } = view(hourglass, inputAfter(hourglass, {}, 'b2'), { facing: 'blue' });
  expect(points[0]).toEqual({ point: 'c1', x: 0, y: 0, mark: null, side: 'red', label: 'c1, red piece' });
  expect(points.map(({ label }) => label)).toContain('b3, empty, move here');
});

test.each([
  [hourglass, { position: CHAINS }, 'a2-a1', 'slide'],
  [hourglass, { position: CHAINS }, 'a2xc2xa4', 'hop capture hop capture Double jump!'],
  [hourglass, { position: CHAINS }, 'a2xc2xa4xc4', 'hop capture hop capture hop capture Triple jump!'],
  [hourglass, { position: '.../.../b/rb./... r 0' }, 'a2xc2xa4', 'hop capture hop capture Clean sweep! end'],
  [hourglass, { safeCentre: true }, 'b2-b3', 'slide stuck end'],
  [yote, {}, '@a1', 'drop'],
  [yote, { position: '6/6/rb4/6/b5 r 0 0 20' }, 'a3xc3/a1', 'hop capture capture end'],
])(
  'the cues for $2 come in order, and callOuts: false omits the call-outs',
  (definition, options, move, expected) => {
    const emitted = (cueOptions) =>
      cues(definition, definition.createGame(options), move, cueOptions).map((cue) => cue.text ?? cue.type);
    expect(emitted().join(' ')).toBe(expected);
    expect(emitted({ callOuts: false })).toEqual(emitted().filter((word) => !word.endsWith('!')));
  },
);

test('renderSvg gives each side its own shape, draws a move, can face Blue and rejects a malformed move', () => {
  const game = hourglass.createGame({ position: CHAINS });
  const picture = renderSvg(hourglass, game, { move: 'a2xc2xa4' });
  expect(picture.match(/<circle[^>]*#c8372d/g)).toHaveLength(1);
  expect(picture.match(/<rect[^>]*#24569e/g)).toHaveLength(4);
  expect(picture.match(/<path/g)).toHaveLength(2);
  expect(renderSvg(hourglass, game)).toMatch(/<text x="44" y="47.7"[^>]*>a5</);
  expect(renderSvg(hourglass, game, { facing: 'blue' })).toMatch(/<text x="44" y="47.7"[^>]*>c1</);
  expectError(() => renderSvg(hourglass, game, { move: '<script>' }), 'malformed');
});

test.each([
  ['1-0', 'Red wins'],
  ['0-1', 'Blue wins'],
  ['1/2-1/2', 'Nobody wins'],
])('the status of a game declared %s is "%s"', (result, status) => {
  const record = declareResult(createRecord(hourglass, hourglass.createGame()), result);
  expect(view(hourglass, createInput(hourglass, record)).status).toBe(status);
});
