import { expect, test } from 'vitest';
import { WIN } from '../../../src/engine/constants';
import { classify, needsTactics, provenResult, verdictOf } from '../../../src/review/classify';

const winIn = (plies) => WIN - plies;
const lossIn = (plies) => plies - WIN;

/** A scored line, given the number of pieces that each ply captures. The sides alternate, starting with the player. */
const line = (score, captures = [0, 0]) => ({
  score,
  winIn: null,
  line: captures.map((count, ply) => ({ path: [`ply ${ply}`], captures: Array(count).fill('a1') })),
});

const searched = (played, best, more = {}) => ({ played, best, isSolved: false, ...more });
const solved = (played, best, more = {}) => ({ played, best, isSolved: true, ...more });

const onlyMove = line(lossIn(2));
const dropsPiece = { tactics: { played: line(-1, [0, 1]), best: line(0) } };
const skipsCapture = { tactics: { played: line(0), best: line(1, [1, 0]) } };
const levelTactics = { tactics: { played: line(0), best: line(0) } };
const endsSooner = {
  tactics: { played: { ...line(lossIn(2), [0, 1]), winIn: -2 }, best: line(lossIn(4), [0, 0, 0, 1]) },
};

// prettier-ignore
const CASES = [
  ['the only move', searched(onlyMove, onlyMove), 'best', null],
  ['a move that beats the alternative', searched(line(30), line(10)), 'best', null],
  ['a move that ties with the alternative', searched(line(10), line(10)), 'best', null],
  ['49 points worse', searched(line(0), line(49)), 'good', null],
  ['50 points worse', searched(line(0), line(50), levelTactics), 'mistake', 'position'],
  ['from winning to level, by 79 points', searched(line(1), line(80), levelTactics), 'mistake', 'position'],
  ['from winning to level, by 80 points', searched(line(0), line(80), levelTactics), 'blunder', 'position'],
  ['from level to losing', searched(line(-80), line(0), levelTactics), 'blunder', 'position'],
  ['much worse but still winning', searched(line(100), line(300), levelTactics), 'mistake', 'position'],
  ['worse in a decided game', searched(line(-600), line(-400), levelTactics), 'good', null],

  ['a short win missed', searched(line(0), line(winIn(5))), 'blunder', 'misses-win'],
  ['a short win delayed', searched(line(winIn(3)), line(winIn(1))), 'mistake', 'misses-win'],
  ['an equally short win', searched(line(winIn(3)), line(winIn(3)), levelTactics), 'best', null],
  ['a long win delayed', searched(line(winIn(9)), line(winIn(7)), levelTactics), 'good', null],
  ['a long win missed', searched(line(0), line(winIn(7))), 'blunder', 'misses-win'],
  ['a short loss allowed', searched(line(lossIn(4)), line(0)), 'blunder', 'allows-loss'],
  ['a long loss allowed', searched(line(lossIn(6)), line(0)), 'blunder', 'allows-loss'],
  ['a long loss that starts with a lost piece', searched(line(lossIn(6), [0, 1]), line(0)), 'blunder', 'allows-loss'],
  ['a long win missed along with a capture', searched(line(0), line(winIn(7), [1, 0])), 'blunder', 'misses-win'],
  ['a quicker loss in a lost game', searched(line(lossIn(2)), line(lossIn(8)), levelTactics), 'good', null],
  ['a piece dropped where the alternative loses as fast', searched(line(lossIn(8)), line(lossIn(8))), 'best', null],
  ['the last piece given up early', searched(line(lossIn(2)), line(lossIn(4)), endsSooner), 'mistake', 'loses-pieces'],

  ['a piece lost at once', searched(line(-100), line(0), dropsPiece), 'blunder', 'loses-pieces'],
  ['a capture missed', searched(line(0), line(100), skipsCapture), 'blunder', 'misses-capture'],
  ['a piece lost later', searched(line(-80, [0, 0, 0, 1]), line(0), levelTactics), 'blunder', 'loses-pieces'],
  ['a piece lost later for compensation', searched(line(-79, [0, 0, 0, 1]), line(0), levelTactics), 'mistake', 'position'],
  ['a capture missed and as much lost', searched(line(-100, [0, 1]), line(100, [1, 0]), levelTactics), 'blunder', 'misses-capture'],
  ['a capture missed and more lost', searched(line(-200, [0, 2]), line(100, [1, 0]), levelTactics), 'blunder', 'loses-pieces'],

  ['solved: a draw kept', solved(line(0), line(0), levelTactics), 'best', null],
  ['solved: a draw kept but a piece lost', solved(line(0), line(0), dropsPiece), 'mistake', 'loses-pieces'],
  ['solved: a win turned into a draw', solved(line(0), line(winIn(21))), 'blunder', 'misses-win'],
  ['solved: a draw turned into a loss', solved(line(lossIn(20)), line(0)), 'blunder', 'allows-loss'],
  ['solved: a win kept but a piece lost', solved(line(winIn(21)), line(winIn(9)), dropsPiece), 'mistake', 'loses-pieces'],
  ['solved: a winning sacrifice', solved(line(winIn(7)), line(winIn(9)), { ...dropsPiece, isSacrifice: true }), 'best', null],
] as const;

test.each(CASES)('classify: %s', (_, evidence, verdict, reason) => {
  const diagnosis = classify(evidence);
  expect([verdictOf(evidence, diagnosis), diagnosis?.reason ?? null]).toEqual([verdict, reason]);
  expect(needsTactics(evidence)).toBe('tactics' in evidence);
});

test('a refutation is the rest of the line that showed the mistake', () => {
  const played = line(-100, [0, 0, 0, 1]);
  const refutationWith = (tactics) => classify(searched(played, line(0), tactics))?.refutation;
  expect(refutationWith(levelTactics)).toEqual(played.line.slice(1));
  expect(refutationWith(dropsPiece)).toEqual(dropsPiece.tactics.played.line.slice(1));
});

test("the better move's line is replaced only if it does not show the pieces that the move wins", () => {
  const lineWith = (best) => classify(searched(line(0), best, skipsCapture))?.line;
  expect(lineWith(line(100, [1, 1]))).toEqual(skipsCapture.tactics.best.line);
  expect(lineWith(line(100, [1, 0, 0, 0]))).toBeUndefined();
});

test.each([
  [winIn(30), false, 'win'],
  [lossIn(30), false, 'loss'],
  [900, false, 'unknown'],
  [0, false, 'unknown'],
  [0, true, 'draw'],
])('a score of %i (solved: %s) proves the result %s', (score, isSolved, result) => {
  expect(provenResult(score, isSolved)).toBe(result);
});
