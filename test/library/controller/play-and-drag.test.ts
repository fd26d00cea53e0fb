import { describe, expect, test, vi } from 'vitest';
import * as runs from '../../../src/exports/yote/run';
import { fr } from '../../../src/locale/fr';
import { collectStates, tapAll, useFakeTimers, wait } from '../../support/controller';
import { anyGame, choices, fc, GAMES, RULE_SETS } from '../../support/games';
import { createNetwork } from '../../support/network';

const { hourglass, yote } = GAMES;
useFakeTimers();

const AT_ONCE = { pace: { countdown: [] } };
const CHAIN = { position: 'b../.b./b/rb./..r r 0' };
const YOTE_CHAIN = { multiJump: true, position: 'b4b/6/4b1/2rb2/r4b r 1 0 30' };

const start = (api, match, options = {}) =>
  api.createController(api.createMatch({ seed: 1, ...match }), { ...AT_ONCE, ...options });
const movesOf = (controller) => controller.getState().value.records[0].moves.map(hourglass.formatMove);
const cueTypes = (controller) => controller.getState().cues.map(({ type }) => type);

describe.each(RULE_SETS.map((set) => [set.name, set]))('%s', (_, set) => {
  const { api, rules } = set;
  const anyMatch = anyGame(set)
    .filter((game) => !api.outcome(game))
    .map((game) => ({ ...rules, position: api.formatPosition(game) }));

  test('play and drag give the same state and the same cues as taps', () => {
    const property = fc.property(anyMatch, fc.nat(), (match, pick) => {
      const legal = api.legalMoves(api.createGame(match));
      const jumps = legal.filter(({ kind }) => kind === 'jump');
      const moves = jumps.length > 0 ? jumps : legal;
      const move = moves[pick % moves.length];
      const { kind, path, captures } = move;
      const resultOf = (enter) => {
        const controller = start(api, match);
        const states = collectStates(controller);
        enter(controller);
        controller.stop();
        if (kind === 'jump' && movesOf(controller).length === 0) {
          for (const point of captures.slice(path.length - 1)) controller.tap(point);
        }
        return { ...controller.getState(), cues: states.flatMap(({ cues }) => cues) };
      };
      const tapped = resultOf((controller) => path.forEach((point) => controller.tap(point)));
      expect(tapped.value.records[0].moves).toEqual([move]);
      expect(resultOf((controller) => controller.play(move))).toEqual(tapped);
      expect(resultOf((controller) => controller.play(api.formatMove(move)))).toEqual(tapped);
      if (kind === 'drop') return;
      const drag = (controller) => path.slice(1).forEach((to, hop) => controller.drag(path[hop], to));
      expect(resultOf(drag)).toEqual(tapped);
    });
    fc.assert(property, { numRuns: 8 });
  });

  test('a drag moves a piece only if it is the first step of a legal move, and otherwise says why', () => {
    const property = fc.property(anyMatch, choices(2), (match, [first = 0, second = 0]) => {
      const game = api.createGame(match);
      const points = api.geometry(game).points.map(({ point }) => point);
      const own = api.pieces(game).flatMap(({ point, side }) => (side === game.turn ? point : []));
      const legal = api.legalMoves(game);
      for (const from of [points[first % points.length], own[second % own.length] ?? 'z9']) {
        const refusing = start(api, match);
        const { view } = refusing.getState();
        for (const to of points.filter((point) => point !== from)) {
          const isLegal = legal.some(({ path }) => path[0] === from && path[1] === to);
          const controller = isLegal ? start(api, match) : refusing;
          controller.drag(from, to);
          expect(controller.getState().view !== view && cueTypes(controller).length > 0).toBe(isLegal);
          if (!isLegal) expect(controller.getState().view).toBe(view);
          expect(controller.getState().message).not.toBe(view.prompt.text);
        }
      }
    });
    fc.assert(property, { numRuns: 3 });
  });
});

test.each(['', 'a2', 'c1'])('drag works whichever piece is selected: "%s"', (selected) => {
  const controller = start(hourglass, CHAIN);
  if (selected) controller.tap(selected);
  controller.drag('c1', 'b1');
  expect(movesOf(controller)).toEqual(['c1-b1']);
});

test.each([
  [hourglass, CHAIN, 'c1', ['a2', 'b2'], 'b2 is occupied'],
  [hourglass, CHAIN, 'c1', ['b2', 'c2'], 'b2 holds no red piece'],
  [hourglass, CHAIN, 'c1', [null, 'b1'], 'null is not a point'],
  [hourglass, { ...CHAIN, mustJump: true }, 'a2', ['c1', 'b1'], 'the piece on a2 can capture'],
  [hourglass, CHAIN, 'a2 c2', ['c1', 'b1'], 'Finish the turn with the piece on c2.'],
  [hourglass, CHAIN, 'a2 c2', ['c1', 'a4'], 'Finish the turn with the piece on c2.'],
  [hourglass, CHAIN, 'a2 c2', ['c2', 'b2'], 'A jump goes two points'],
  [yote, YOTE_CHAIN, 'a1', ['c4', 'c5'], 'c4 holds no red piece'],
  [yote, YOTE_CHAIN, 'c2 e2', ['e2', 'a5'], 'A jump goes two squares'],
  [yote, YOTE_CHAIN, 'c2 e2 e4', ['e4', 'a5'], 'remove 2 more rival pieces'],
])(
  'an illegal drag says why, and clears a selection but not a chain: after $2, $3',
  (api, match, taps, [from, to], reason) => {
    const controller = start(api, match);
    const untouched = controller.getState();
    const tapped = tapAll(controller, taps);
    const { view, value } = taps.includes(' ') ? tapped : untouched;
    controller.drag(from, to);
    expect(controller.getState()).toMatchObject({ view, value, message: expect.stringContaining(reason) });
  },
);

test.each(['b2', 'z9', '', null, undefined])('a drag from b2 to %j is called off quietly', (to) => {
  const controller = start(hourglass, { starter: 'red' });
  const before = controller.getState();
  controller.drag('b2', to);
  expect(controller.getState()).toBe(before);
  controller.tap('a2');
  controller.drag('b2', to);
  expect(controller.getState()).toEqual(before);
});

test('a selected piece that is released on its own point stays selected, and so does a piece in mid-chain', () => {
  const controller = start(hourglass, CHAIN);
  for (const [point, to] of [
    ['a2', 'a2'],
    ['c2', null],
  ]) {
    const held = tapAll(controller, point);
    controller.drag(point, to);
    expect(controller.getState()).toBe(held);
  }
});

test.each(['a2-a4', 'c2xa4', '', null, 7, {}])('play(%j) in mid-chain changes only the message', (move) => {
  const controller = start(hourglass, CHAIN);
  const { view, value } = tapAll(controller, 'a2 c2');
  controller.play(move);
  const { message } = hourglass.validateMove(value.game, move);
  expect(controller.getState()).toMatchObject({ view, value, message });
  controller.play(move);
  expect(controller.getState().announcement).toBe(message);
});

test.each([
  [hourglass, CHAIN, 'a2 c2', 'a2xc2xa4', ['hop', 'capture', 'call-out']],
  [hourglass, CHAIN, 'a2 c2', 'a2xc2', []],
  [hourglass, CHAIN, 'a2 c2', 'c1-b1', ['slide']],
  [yote, YOTE_CHAIN, 'c2 e2 e4 f5', 'c2xe2xe4/a5/f5', ['capture']],
  [yote, YOTE_CHAIN, 'c2 e2 e4 f5', 'c2xe2/a5', ['hop', 'capture', 'capture']],
  [yote, YOTE_CHAIN, 'c2', '@c4', ['drop']],
])('after the taps $2, play($3) has the cues that are still due', (api, match, taps, move, cues) => {
  const controller = start(api, match);
  tapAll(controller, taps);
  controller.play(move);
  expect([movesOf(controller), cueTypes(controller)]).toEqual([[move], cues]);
});

test('veto applies to play and drag', () => {
  const veto = vi.fn(() => 'No.');
  const controller = start(hourglass, CHAIN, { veto });
  const { view } = controller.getState();
  controller.play('a2xc2xa4');
  controller.drag('c1', 'b1');
  expect(veto.mock.calls.map(([move]) => hourglass.formatMove(move))).toEqual(['a2xc2xa4', 'c1-b1']);
  expect(controller.getState()).toMatchObject({ view, message: 'No.', cues: [] });
});

test('the refusals of play and drag are translated', () => {
  const controller = start(hourglass, CHAIN, { wording: fr });
  controller.play('a2-c2');
  expect(controller.getState().message).toContain('Vouliez-vous dire a2xc2');
  controller.drag('a2', 'c2');
  controller.drag('c1', 'b1');
  expect(controller.getState().message).toBe(
    'Le pion en c1 ne peut pas bouger. Terminez le tour avec le pion en c2.',
  );
});

test("play and drag have no effect during the countdown or on the bot's turn", async () => {
  const controller = start(hourglass, { starter: 'red', opponent: { level: 'easy' } }, { pace: {} });
  const states = collectStates(controller);
  controller.play('b2-b3');
  controller.drag('b2', 'b3');
  expect(states).toHaveLength(1);
  await wait(3000);
  controller.play('b2-b3');
  controller.play('b4xb2');
  controller.drag('b4', 'b2');
  expect(movesOf(controller)).toEqual(['b2-b3']);
  await wait(2000);
  expect(movesOf(controller)).toHaveLength(2);
});

test("a run's controller has play and drag", async () => {
  const controller = runs.createController(runs.createRun({ seed: 1 }), AT_ONCE);
  collectStates(controller);
  await wait(2000);
  const { point } = controller.getState().view.points.find(({ mark }) => mark === 'drop');
  controller.play(`@${point}`);
  expect(cueTypes(controller)).toEqual(['drop']);
  await wait(2000);
  controller.drag(
    ...yote.legalMoves(controller.getState().value.game).find(({ kind }) => kind === 'slide').path,
  );
  expect(cueTypes(controller)).toEqual(['slide']);
});

test.each([
  [hourglass, CHAIN, 'a2xc2xa4', ['a5', 'b5'], 'a5-b5'],
  [yote, YOTE_CHAIN, 'c2xe2xe4/a5/f5', ['f1', 'f2'], 'f1-f2'],
])('online, play sends $2 and drag sends $4', async (api, match, move, [from, to], reply) => {
  const network = createNetwork(api, { match });
  const [red, blue] = ['red', 'blue'].map((side) => api.joinRoom(network.connect(side)));
  red.play(move);
  [red, blue].forEach(collectStates);
  await wait(3100);
  blue.play(move);
  red.play('nonsense');
  expect(red.getState()).toMatchObject({
    message: expect.stringMatching(/^Cannot read/),
    online: { unsent: false },
  });
  red.play(move);
  expect(cueTypes(red).slice(0, 4)).toEqual(['hop', 'capture', 'hop', 'capture']);
  await wait(3000);
  blue.drag(from, to);
  await wait(100);
  expect([red, blue].map(movesOf)).toEqual([
    [move, reply],
    [move, reply],
  ]);
});
