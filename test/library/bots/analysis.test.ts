import { describe, expect, test } from 'vitest';
import { analyseTask } from '../../../src/engine/analysis';
import { probe, solveClassic, solveEndgames } from '../../../src/exports/solver';
import { anyGame, expectError, fc, GAMES, RULE_SETS, W } from '../../support/games';

const { analyse, createGame, formatMove, hint, threats } = GAMES.hourglass;
const { yote } = GAMES;

test('analyse scores only the requested moves, reports winIn, and rejects invalid requests', () => {
  const game = createGame({ position: '.../.b./r/.../... r 0' });
  const lines = analyse(game, { moves: [' B3xB5', 'b3xb5', 'b3-b2'], depth: 3 });
  expect(lines.map(({ move, winIn }) => [formatMove(move), winIn])).toEqual([
    ['b3xb5', 1],
    ['b3-b2', null],
  ]);
  expect(
    analyse(createGame({ position: '.../.b././.r./... r 0' }), { moves: ['b2-b3'], depth: 3 })[0].winIn,
  ).toBe(-2);
  expectError(() => analyse(game, { moves: ['b3-b4'] }), 'occupied');
  expectError(() => analyse(game, { moves: [] }), 'bad-option', 'moves');
  expectError(() => yote.analyse(yote.createGame(), { solution: {} }), 'bad-option', 'no solver');
});

test('analyse returns every move even when the node limit interrupts the first iteration', () => {
  expect(yote.analyse(yote.createGame(), { nodes: 3 })).toHaveLength(30);
});

test.each([2, 3, 100])(
  'analyse with lines: %d returns the last completed depth when the node limit interrupts the next',
  (lines) => {
    const game = createGame({ position: 'b.b/.b./.bb/.../b/r../.r./r.r/.rr r 0' });
    const withoutNodes = (results) => results.map((result) => ({ ...result, nodes: undefined }));
    for (let nodes = 500; nodes <= 5000; nodes += 250) {
      let completed;
      const onDepth = (results) => (completed = results);
      const results = analyse(game, { nodes, onDepth, lines });
      expect(withoutNodes(results), `${nodes} nodes`).toEqual(withoutNodes(completed));
    }
  },
);

test('threats lists the captures available to the side that is not to move', () => {
  expect(threats(createGame({ position: '.../.b./r/.../.r. r 0' })).map(formatMove)).toEqual(['b4xb2']);
  expect(threats(createGame({ position: '.../.b./r/.../.r. r 40' }))).toEqual([]);
  expect(yote.threats(yote.createGame({ position: '6/6/br4/6/5r r 3 3 9' })).map(formatMove)).toEqual([
    'a3xc3/f1',
  ]);
});

test('analyse lists two jump chains that reach the same position as separate moves', () => {
  const game = createGame({ position: '.b./bbb/r/.rb/rbr r 16' });
  const names = (lines) => lines.map(({ move }) => formatMove(move));
  expect(names(analyse(game, { depth: 4 })).sort()).toEqual(
    GAMES.hourglass.legalMoves(game).map(formatMove).sort(),
  );
  for (const chain of ['b3xc5xa5xb3', 'b3xa5xc5xb3']) {
    expect(names(analyse(game, { moves: [chain], depth: 4 }))).toEqual([chain]);
  }
});

/** Checks by brute force whether `side` can force a win within `plies` plies. */
function canWin(api, game, side, plies) {
  const end = api.outcome(game);
  if (end || plies === 0) return end?.winner === side;
  const wins = (move) => canWin(api, api.play(game, move), side, plies - 1);
  return api.legalMoves(game)[game.turn === side ? 'some' : 'every'](wins);
}

/** Checks a line that claims a forced result. Returns 1 if the line makes such a claim, and 0 otherwise. */
function expectProven(api, game, { move, winIn, line }, checkedPlies) {
  if (winIn === null) return 0;
  const winner = winIn > 0 ? game.turn : api.otherSide(game.turn);
  expect([line.length, api.outcome(line.reduce((at, next) => api.play(at, next), game))?.winner]).toEqual([
    Math.abs(winIn),
    winner,
  ]);
  if (line.length <= checkedPlies) {
    expect(canWin(api, api.play(game, move), winner, line.length - 1)).toBe(true);
  }
  return 1;
}

test.each(RULE_SETS)(
  '$name: analyse reports only wins that can be forced, and the same best score with lines: 1',
  (set) => {
    const { api } = set;
    const games = fc
      .sample(anyGame(set), 150)
      .filter((game) => !api.outcome(game) && api.legalMoves(game).length < 16);
    let proven = 0;
    for (const game of games) {
      const all = api.analyse(game, { depth: 3, exact: true });
      expect(api.analyse(game, { depth: 3, exact: true, lines: 1 })[0].score).toBe(all[0].score);
      for (const line of [...all, ...api.analyse(game, { nodes: 1500 })]) {
        proven += expectProven(api, game, line, 4);
      }
    }
    expect(proven).toBeGreaterThan(0);
  },
);

describe('analyse with a solution', () => {
  const api = GAMES.hourglass;
  const solution = solveClassic();
  const at = (position) => createGame({ position });

  test('reported wins can be forced, and hint picks the shortest win within five plies', () => {
    const games = fc.sample(anyGame(RULE_SETS[0]), 150).filter((game) => !api.outcome(game));
    let shortWins = 0;
    for (const game of [...games, ...['.br/bb././rr./.br r 12', 'bb./.bb/b/.../..r b 20'].map(at)]) {
      const all = analyse(game, { solution });
      for (const line of all) expectProven(api, game, line, 6);
      expect([analyse(game, { solution, lines: 1 }), hint(game, { solution })]).toEqual([
        [all[0]],
        all[0].move,
      ]);
      const shortest = [1, 3, 5].find((plies) => canWin(api, game, game.turn, plies));
      if (shortest && ++shortWins) expect(all[0].winIn).toBe(shortest);
      const { result, plies } = probe(solution, game);
      if (result === 'win' && plies < 8) expect(canWin(api, game, game.turn, plies)).toBe(true);
    }
    expect(shortWins).toBeGreaterThan(10);
    expect(formatMove(hint(at('.r./..b/./r../r.. r 0'), { solution }))).toBe('a2-b3');
  });

  test('a line that reaches a solved endgame continues to the end of the game', () => {
    const game = at('b../.../.../..././.../.b./.r./r.r r 0');
    const [line] = analyse(game, { depth: 2, lines: 1, solution: solveEndgames({ pieces: 4 }) });
    expect(expectProven(api, game, line, 0)).toBe(1);
  });
});

test('the line of a forced win includes the final captures beyond the search depth', () => {
  const [{ winIn, line }] = analyse(createGame({ position: '.r./..b/./..r/rr. r 9' }), {
    lines: 1,
    depth: 4,
  });
  expect([winIn, line.length]).toEqual([5, 5]);
});

test('analysing a position with thousands of moves builds few move objects per time slice', () => {
  let [built, mostPerSlice] = [0, 0];
  const movesBetween = (...all) => (built++, yote.model.movesBetween(...all));
  const task = analyseTask({ ...yote.model, movesBetween }, W, { nodes: 20_000 });
  let step;
  do {
    built = 0;
    step = task.next();
    mostPerSlice = Math.max(mostPerSlice, built);
  } while (!step.done);
  expect(mostPerSlice).toBeLessThan(600);
  expect(new Set(step.value.map(({ move }) => formatMove(move)))).toEqual(
    new Set(yote.legalMoves(W).map(formatMove)),
  );
});
