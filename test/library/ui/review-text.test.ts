import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { solveClassic } from '../../../src/exports/solver';
import { en } from '../../../src/exports/locale/en';
import { fr } from '../../../src/locale/fr';
import { GAMES, RULE_SETS } from '../../support/games';
import { checkClaims, checkFault, faultsOf, messageOf, recordOf } from '../../support/review-claims';

const { hourglass, yote } = GAMES;

function faultOf(api, options, move) {
  const game = api.createGame(options);
  const [review] = api.review(recordOf(api, game, [move]));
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
    const faults = faultsOf(RULE_SETS[0], { games: 160, plies: 8, solution: solveClassic() });
    expect(faults.length).toBeGreaterThan(100);
    for (const fault of faults) checkFault(hourglass, fault);
  });
});

test.each([
  [
    'a missed win comes before a later capture',
    hourglass,
    { mustJump: true, position: 'bbb/.b./r/r.r/..r r 5' },
    'b3-b2',
    'Blunder. By moving from b3 to b2, Red misses a forced win. It was better to move from c1 to b1, which forces a win within 9 moves.',
  ],
  [
    'of two equal captures, it says why the other is better',
    yote,
    { position: '..b..b/...b../..b.../....rb/r.r.rb b 8 6 13' },
    'f2xd2/c1',
    'misses a chance to win more pieces later. It was better to jump from f1 to d1, capturing on e1, and remove c1, which wins 4 pieces within 3 moves.',
  ],
  [
    'a count agrees with the reply',
    hourglass,
    { position: '..b/.b././r.r/r.b r 6' },
    'a2-b2',
    'Red loses 2 pieces and captures only one in return. Blue can now jump from c1 to b3, then to b1, capturing on c2 and b2.',
  ],
  [
    'a lost game is lost sooner',
    hourglass,
    { position: 'bbb/..b/b/rbr/.r. r 4' },
    'c2xa4',
    /already lost, but by jumping from c2 to a4, Red loses it sooner.* capturing on a4, a2 and b1, which ends the game/,
  ],
  [
    'a win at the move limit is explained',
    yote,
    { moveLimit: 8, position: '...b.r/...b../...r../6/r....b r 7 7 12' },
    '@c5',
    'Red lets Blue win by having more pieces when the moves run out.',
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

test('a later recapture is called later', () => {
  const game = hourglass.createGame({ mustJump: true, position: '.../b../r/br./.r. b 0' });
  const review = {
    move: 'a4xc2',
    refutation: ['b1-a1', 'c2-c1', 'a1xb3'],
    best: 'a2xc4',
    line: ['a2xc4', 'b1-a1'],
    verdict: 'blunder',
    reason: 'misses-capture',
  };
  expect(messageOf(hourglass, game, review)).toContain(
    'Blue captures a piece but lets Red capture back later.',
  );
});

test('each French sentence about a review has the same moves and numbers as the English one', () => {
  const values = { count: 2, moves: 3, won: 4, lost: 5, side: 'S', rival: 'R', played: 'P', move: 'M' };
  const valuesIn = (phrase) =>
    (typeof phrase === 'function' ? phrase(values) : phrase.replace(/{(\w+)}/g, (_, name) => values[name]))
      .match(/\d|\b[PM]\b|undefined|{/g)
      ?.sort();
  for (const key of Object.keys(en).filter((name) => /(Fault|Advice)$/.test(name))) {
    expect(valuesIn(fr[key]), key).toEqual(valuesIn(en[key]));
  }
});

test('the reviews that a release stored are explained truthfully', () => {
  const file = new URL('../../samples/3-d4be21f/reviewed-game.json', import.meta.url);
  const { record, reviews } = JSON.parse(readFileSync(file, 'utf8'));
  const faults = reviews.filter(({ reason }) => reason);
  expect(faults).not.toEqual([]);
  for (const review of faults) {
    checkClaims(
      yote,
      record.moves.slice(0, review.ply).reduce((game, move) => yote.play(game, move), record.start),
      review,
    );
  }
});
