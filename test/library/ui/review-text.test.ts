import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { en } from '../../../src/exports/locale/en';
import { fr } from '../../../src/locale/fr';
import { GAMES, RULE_SETS } from '../../support/games';
import {
  advisesFasterLoss,
  checkFault,
  faultsOf,
  messageOf,
  recordOf,
  solutionOf,
} from '../../support/review-claims';

const { hourglass, yote } = GAMES;

function faultOf(api, options, move, isSolved = false) {
  const game = api.createGame(options);
  const [review] = api.review(recordOf(api, game, [move]), isSolved ? { solution: solutionOf(game) } : {});
  return { game, review };
}

describe('every sentence about a faulted move is true', () => {
  // Each of these faults costs the search of a hint, so there are few. The `long` suite checks many more.
  test.each(RULE_SETS)('$name', (set) => {
    const faults = faultsOf(set, {
      games: set.rules.mustJump || set.rules.safeCentre ? 12 : 4,
      plies: 3,
      nodes: 1000,
    });
    expect(faults).not.toEqual([]);
    for (const fault of faults) checkFault(set.api, fault);
  });

  // A review with a solution needs no deep search to confirm a mistake, so these faults are cheap to find.
  test('Classic with a solution', () => {
    const faults = faultsOf(RULE_SETS[0], { games: 160, plies: 8, solution: solutionOf(RULE_SETS[0].rules) });
    expect(faults.length).toBeGreaterThan(100);
    for (const fault of faults) checkFault(hourglass, fault);
    expect(faults.filter((fault) => advisesFasterLoss(hourglass, fault))).toEqual([]);
  });
});

test.each([
  [
    'a distant win has no distance',
    hourglass,
    { mustJump: true, position: 'bbb/.b./r/r.r/..r r 5' },
    'b3-b2',
    'Blunder. Red moves from b3 to b2. Instead, Red could move from c1 to b1, which forces a win.',
  ],
  [
    'a later gain is an estimate',
    yote,
    { position: '..b..b/...b../..b.../....rb/r.r.rb b 8 6 13' },
    'f2xd2/c1',
    'The bot prefers to jump from f1 to d1, capturing on e1, and remove c1, and expects that to win pieces later.',
  ],
  [
    'a count agrees with the reply',
    hourglass,
    { position: '..b/.b././r.r/r.b r 6' },
    'a2-b2',
    'Red leaves 2 pieces open to capture. Blue can now jump from c1 to b3, then to b1, capturing on c2 and b2.',
  ],
  [
    'a lost game is lost sooner',
    hourglass,
    { position: 'bbb/..b/b/rbr/.r. r 4' },
    'c2xa4',
    /By jumping from c2 to a4, Red leaves 3 pieces open.* capturing on a4, a2 and b1, which ends the game/,
  ],
  [
    'a win at the move limit is explained',
    yote,
    { moveLimit: 8, position: '...b.r/...b../...r../6/r....b r 7 7 12' },
    '@c5',
    'Blue can force a win within 2 moves.',
  ],
  [
    'a gain that the opponent can avoid is not counted',
    yote,
    { position: 'b..br./...b.r/b..bb./....../.rrr.. b 5 6 15' },
    'd5xf5/d1',
    /The bot prefers to jump from d5 to f5, capturing on e5, and remove c1\D*$/,
  ],
  [
    'a reply that wins by blocking says so',
    hourglass,
    { safeCentre: true, position: 'bb./.bb/r/r.r/rbr r 4' },
    'b3-b2',
    'Blue can now move from c4 to b3, which leaves Red with no legal move.',
  ],
])('%s', (_, api, options, move, expected) => {
  const { game, review } = faultOf(api, options, move);
  checkFault(api, { game, review });
  expect(messageOf(api, game, review)).toMatch(expected);
});

test('a piece that is dropped at once comes before a distant loss, whatever reply the review expects', () => {
  const { game, review } = faultOf(hourglass, { position: 'b.b/bbb/./rrr/rr. r 3' }, 'c2-b3', true);
  const piece =
    'By moving from c2 to b3, Red leaves a piece open to capture. Blue can now jump from a4 to c2';
  expect(messageOf(hourglass, game, review)).toContain(`${piece}, capturing on b3. Blue can force a win.`);
  expect(messageOf(hourglass, game, { ...review, refutation: ['a5-b5'] })).toContain(piece);
});

const MUST_JUMP_GAME = 'b2-b3 b4xb2 b1xb3 c4-b4 a1-b1 b4xb2 b1xb3 a4-b4 b3-c4 c5xb3xa1 c2-b2 b4-a4 b2-b1';

describe.each([true, false])('advice that loses as fast is never given (with a solution: %s)', (isSolved) => {
  test.each([
    [{ position: '.../bbb/b/..b/r.r r 8' }, 'c1-b1'],
    [{ mustJump: true }, MUST_JUMP_GAME],
  ])('%j', (options, moves) => {
    const start = hourglass.createGame(options);
    const record = recordOf(hourglass, start, moves.split(' '));
    const review = hourglass.review(record, isSolved ? { solution: solutionOf(start) } : {}).at(-1);
    const game = record.moves.slice(0, -1).reduce((position, move) => hourglass.play(position, move), start);
    expect(review.reason !== null && advisesFasterLoss(hourglass, { game, review })).toBe(false);
  });
});

test("a later loss in the review's line is given as the bot's estimate", () => {
  const game = yote.createGame({ position: '6/6/2b3/6/5r r 5 5 9' });
  const review = { move: '@a1', refutation: ['@a5', '@c2', 'c3xc1/a1'], best: '@f5', verdict: 'mistake' };
  expect(messageOf(yote, game, { ...review, reason: 'loses-pieces' })).toBe(
    'Mistake. Red drops a piece on a1. The bot expects Red to lose pieces. The bot prefers to drop a piece on f5.',
  );
});

test("a score is not taken as proof for a move that an app put in the review's place", () => {
  const { game, review } = faultOf(hourglass, { position: '.../.../b/.r./rrr r 0' }, 'a1-a2');
  expect(messageOf(hourglass, game, review)).toContain('which wins at once');
  expect(messageOf(hourglass, game, { ...review, best: 'c1-c2' })).toMatch(
    /The bot prefers to move from c1 to c2\.$/,
  );
});

test('each French sentence about a review has the same moves and numbers as the English one', () => {
  const values = { count: 2, side: 'S', rival: 'R', played: 'P', move: 'M' };
  const valuesIn = (phrase) =>
    (typeof phrase === 'function' ? phrase(values) : phrase.replace(/{(\w+)}/g, (_, name) => values[name]))
      .match(/\d|\b[PMSR]\b|undefined|{/g)
      ?.sort();
  for (const key of Object.keys(en).filter((name) => /(Fault|Advice)$/.test(name))) {
    expect(valuesIn(fr[key]), key).toEqual(valuesIn(en[key]));
  }
});

test.each(['3-d4be21f', '4-53550b1'])(
  'the reviews that release %s stored are explained truthfully',
  (release) => {
    const file = new URL(`../../samples/${release}/reviewed-game.json`, import.meta.url);
    const { record, reviews } = JSON.parse(readFileSync(file, 'utf8'));
    const api = GAMES[record.start.kind];
    const faults = reviews.filter(({ reason }) => reason);
    expect(faults).not.toEqual([]);
    for (const review of faults) {
      const game = record.moves
        .slice(0, review.ply)
        .reduce((position, move) => api.play(position, move), record.start);
      checkFault(api, { game, review });
    }
  },
);
