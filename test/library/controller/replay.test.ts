import { beforeAll, expect, test, vi } from 'vitest';
import * as runs from '../../../src/exports/yote/run';
import { fr } from '../../../src/locale/fr';
import { append, createRecord, declareResult, gameAt } from '../../../src/exports/record';
import { cues } from '../../../src/exports/ui';
import { useFakeTimers, collectStates } from '../../support/controller';
import { choices, expectError, fc, GAMES, playOut, RULE_SETS, viaJson } from '../../support/games';

const { hourglass, yote } = GAMES;
useFakeTimers();

const recordOf = ({ definition, createGame }, rules, moves) =>
  moves.reduce(
    (record, move) => append(definition, record, move),
    createRecord(definition, createGame(rules)),
  );

const CHAIN = recordOf(hourglass, { position: 'b../.b./b/rb./... r 0' }, ['a2xc2xa4', 'b4-b3']);
const BLUNDERS = recordOf(yote, {}, ['@c3', '@c4', '@f1', 'c4xc2/f1']);
let blunderReviews;
beforeAll(() => void (blunderReviews = yote.review(BLUNDERS, { nodes: 4000 })));

test.each(RULE_SETS.map((set) => [set.name, set]))(
  'stepping through a replay emits each cue once and gives the same states as seek: %s',
  (_, { api, rules }) =>
    fc.assert(
      fc.property(choices(30), (picks) => {
        const { games, moves } = playOut(api, api.createGame(rules), picks);
        const [replay, seeker] = [0, 1].map(() => api.createReplay(recordOf(api, rules, moves)));
        const states = collectStates(replay);
        moves.forEach((move, ply) => {
          const { view } = replay.getState();
          const { pieces } = view;
          states.length = 0;
          replay.forward();
          vi.runAllTimers();
          const withIds = cues(api.definition, games[ply], move).map((cue) =>
            cue.type === 'capture' ? { ...cue, id: pieces.find(({ point }) => point === cue.point).id } : cue,
          );
          expect(states.flatMap((state) => state.cues)).toEqual(withIds);
          seeker.seek(ply + 1);
          const state = replay.getState();
          const announcement = `Move ${ply + 1} of ${moves.length}. ${state.announcement}`;
          expect(seeker.getState()).toEqual({ ...state, cues: [], announcement });
          expect(state.before).toEqual(view);
        });
      }),
      { numRuns: 3 },
    ),
);

test('a replay starts at ply 0, and forward() during a jump chain skips the remaining hops', () => {
  const replay = hourglass.createReplay(declareResult(CHAIN, '1-0'), {
    facing: 'blue',
    pace: { hopMs: 900 },
  });
  const states = collectStates(replay);
  replay.back();
  expect(states).toMatchObject([
    {
      ply: 0,
      plies: 2,
      message: 'Red to move',
      announcement: '',
      review: null,
      can: { back: false, forward: true },
    },
  ]);
  replay.forward();
  vi.advanceTimersByTime(800);
  expect(replay.getState()).toMatchObject({ ply: 1, view: { racks: { red: 3 } } });
  replay.forward();
  replay.forward();
  expect([vi.getTimerCount(), states.length]).toEqual([0, 3]);
  expect(replay.getState()).toMatchObject({ ply: 2, message: 'Red wins.', can: { forward: false } });
  replay.back();
  expect(replay.getState()).toMatchObject({ ply: 1, cues: [], view: { result: null, racks: { red: 4 } } });
});

test('a replay explains a blunder and the better move in words, in English and French', () => {
  const [english, french] = [{}, fr].map((wording) => {
    const replay = runs.createReplay(BLUNDERS, { reviews: viaJson(blunderReviews.slice(2)), wording });
    replay.seek(2);
    expect(replay.getState().review).toBe(null);
    replay.forward();
    expect(replay.getState().review).toEqual(viaJson(blunderReviews[2]));
    return replay.getState().message;
  });
  expect(english).toBe(
    'Blunder. By dropping a piece on f1, Red leaves 2 pieces open to capture. ' +
      'Blue can now jump from c4 to c2, capturing on c3, and remove f1. ' +
      'The bot prefers to jump from c3 to c5, capturing on c4, which leaves Blue no capture on the next move.',
  );
  expect(french).toContain('Le robot préfère sauter de c3 à c5');
});

test('a replay can seek to ply 1999 of a 2,000-ply game', () => {
  const shuffle = ['a1-a2', 'f5-f4', 'a2-a1', 'f4-f5'].map((text) => ({
    kind: 'slide',
    path: text.split('-'),
    captures: [],
  }));
  const start = createRecord(
    yote.definition,
    yote.createGame({ moveLimit: 1000, position: '5b/6/6/6/r5 r 0 0 0' }),
  );
  const record = { ...start, moves: Array(500).fill(shuffle).flat(), result: '1/2-1/2' };
  const replay = yote.createReplay(record);
  replay.seek(1999);
  expect(replay.getState().view.pieces).toMatchObject(yote.pieces(gameAt(yote.definition, record, 1999)));
});

test('a replay rejects a record of the other game, invalid options and an invalid ply', () => {
  expectError(() => yote.createReplay(CHAIN), 'bad-data');
  const other = yote.review(recordOf(yote, {}, ['@a1']), { nodes: 100 });
  for (const options of [
    { reviews: other },
    { reviews: [null] },
    { reviews: {} },
    { facing: 'up' },
    { coins: 1 },
  ]) {
    expectError(() => yote.createReplay(BLUNDERS, options), 'bad-option');
  }
  for (const ply of [-1, 5, 0.5, '1']) expectError(() => yote.createReplay(BLUNDERS).seek(ply), 'bad-option');
});

test('a replay of a game that Blue started announces each move for the side that played it', () => {
  const replay = yote.createReplay(recordOf(yote, { starter: 'blue' }, ['@c3', '@f5']));
  replay.forward();
  expect(replay.getState().announcement).toBe('Blue drops a piece on c3.');
  replay.forward();
  expect(replay.getState().announcement).toBe('Red drops a piece on f5.');
});

test("a replay of a game that Blue started says that Red can punish Blue's blunder", () => {
  // A review does not name sides, so it also fits the same moves played with the colours swapped.
  const record = recordOf(yote, { starter: 'blue' }, BLUNDERS.moves);
  const replay = yote.createReplay(record, { reviews: blunderReviews });
  replay.seek(3);
  expect(replay.getState().message).toContain('Red can now jump from c4 to c2');
});

test('before is null at the start, and then shows the position in which the played and better moves were legal', () => {
  const replay = yote.createReplay(BLUNDERS, { reviews: blunderReviews });
  expect(replay.getState().before).toBe(null);
  replay.seek(4);
  replay.back();
  const { before, review } = replay.getState();
  const sidesOn = ({ path }) => path.map((name) => before.points.find(({ point }) => point === name).side);
  expect([sidesOn(review.move), sidesOn(review.best)]).toEqual([[null], ['red', null]]);
});

test('configure adds reviews, turns the board and translates, and keeps the ply and the other options', () => {
  const options = { reviews: blunderReviews, facing: 'blue', wording: fr };
  const [late, early] = [yote.createReplay(BLUNDERS), yote.createReplay(BLUNDERS, options)];
  for (const replay of [late, early]) replay.seek(3);
  const states = collectStates(late);
  for (const [key, value] of Object.entries(options)) late.configure({ [key]: value });
  late.configure({});
  expect(states).toHaveLength(4);
  expect(late.getState()).toEqual(early.getState());
  late.configure({ reviews: [], wording: {} });
  expect(late.getState()).toMatchObject({ ply: 3, review: null, message: 'Blue to move' });
});

test('configure during a jump chain changes the pace, and does not repeat the cues', () => {
  const replay = hourglass.createReplay(CHAIN, { pace: { hopMs: 900 } });
  collectStates(replay);
  replay.forward();
  replay.configure({ facing: 'blue', pace: { hopMs: 10 } });
  expect(replay.getState()).toMatchObject({
    cues: [],
    view: { racks: { red: 3 } },
    before: { racks: { red: 2 } },
  });
  vi.advanceTimersByTime(10);
  expect(replay.getState().view.racks.red).toBe(4);
});

test('a refused configure changes nothing', () => {
  const [replay, untouched] = [0, 1].map(() => yote.createReplay(BLUNDERS));
  const valid = { reviews: blunderReviews, facing: 'blue', wording: fr };
  for (const invalid of [
    { reviews: null },
    { reviews: Array(1) },
    { pace: { hopMs: -1 } },
    { wording: 7 },
    { coins: 1 },
  ]) {
    expectError(() => replay.configure({ ...valid, ...invalid }), 'bad-option');
  }
  for (const each of [replay, untouched]) each.seek(3);
  expect(replay.getState()).toEqual(untouched.getState());
});

test.each([
  { reason: 'foo' },
  { reason: 7 },
  { verdict: 'awful' },
  { verdict: undefined },
  { ply: '2' },
  { score: '9999' },
  { bestScore: null },
  { loss: NaN },
  { move: null },
  { best: 7 },
  { line: 'c3xc5' },
  { line: [null] },
  { line: ['@c3'] },
  { refutation: {} },
  { refutation: ['@c3'] },
])('createReplay and configure reject a review with %o', (change) => {
  const reviews = [{ ...blunderReviews[2], ...change }];
  expectError(() => yote.createReplay(BLUNDERS, { reviews }), 'bad-option', 'reviews[0]');
  expectError(() => yote.createReplay(BLUNDERS).configure({ reviews }), 'bad-option', 'reviews[0]');
});

test('a replay accepts a review from an early release, and one whose best move the app has replaced', () => {
  const { ply, move, line, loss, verdict } = blunderReviews[2];
  const replay = yote.createReplay(BLUNDERS, { reviews: [{ ply, move, best: '@a1', line, loss, verdict }] });
  replay.seek(3);
  expect(replay.getState().review).toMatchObject({
    reason: 'position',
    refutation: [],
    line: [{ path: ['a1'] }],
  });
});
