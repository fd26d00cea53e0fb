import { expect, test } from 'vitest';
import { elo, sprt } from '../../../src/exports/arena';
import { fitRatings } from '../../../src/arena/statistics';
import { expectError, fc, vectors } from '../../support/games';

test.each(vectors('statistics'))(
  'elo and sprt match the figures that fastchess publishes (case %#)',
  (vector) => {
    const { wins, draws, losses, pairs, model, elo0, elo1 } = vector;
    const found = model
      ? sprt({ pairs, model, elo0, elo1 })
      : elo(pairs ? { pairs } : { wins, draws, losses });
    for (const key of ['elo', 'error', 'los', 'llr'].filter((key) => key in vector)) {
      expect(found[key], key).toBeCloseTo(vector[key], key === 'los' ? 3 : 1.7);
    }
  },
);

test.each([
  [{ pairs: [0, 0, 23, 0, 0], elo1: 20 }, -1.36],
  [{ pairs: [0, 0, 0, 0, 104], elo1: 5, model: 'normalized' }, 2.09],
  [{ pairs: [0, 0, 1000, 0, 0], elo1: 5, model: 'normalized' }, -0.41],
])('the SPRT log-likelihood ratio is correct when all game pairs have the same score: %j', (options, llr) => {
  expect(sprt({ elo0: 0, ...options }).llr).toBeCloseTo(llr, 1.7);
});

test('elo and sprt are finite for any results, and swapping the players negates the Elo difference', () => {
  const counts = fc.array(fc.oneof(fc.constant(0), fc.nat(3), fc.nat(1e6)), { minLength: 5, maxLength: 5 });
  const property = fc.property(
    counts.filter((pairs) => pairs.some(Boolean)),
    (pairs) => {
      const [ours, theirs] = [elo({ pairs }), elo({ pairs: pairs.toReversed() })];
      const { llr } = sprt({ pairs, elo0: 0, elo1: 5, model: 'normalized' });
      expect([ours.elo, ours.error, llr].every(Number.isFinite)).toBe(true);
      expect(ours.error).toBeGreaterThan(0);
      expect(ours.elo).toBeCloseTo(-theirs.elo);
      expect(ours.los + theirs.los).toBeCloseTo(1);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test('elo reports all wins or all losses as a bound, which grows with the number of games', () => {
  const [few, many] = [10, 100].map((wins) => elo({ wins, draws: 0, losses: 0 }));
  expect([few.bound, elo({ pairs: [4, 0, 0, 0, 0] }).bound, elo({ pairs: [0, 0, 4, 0, 0] }).bound]).toEqual([
    'lower',
    'upper',
    null,
  ]);
  expect(elo({ pairs: [0, 0, 0, 0, 1] }).los).toBe(0.75);
  expect(many.elo).toBeGreaterThan(few.elo);
});

test('sprt returns continue, h1 or h0 according to the results', () => {
  const verdict = (pairs) => sprt({ pairs, elo0: 0, elo1: 10 }).verdict;
  expect(
    [
      [0, 0, 0, 0, 0],
      [1, 2, 3, 2, 1],
      [5, 20, 90, 90, 60],
      [60, 90, 90, 20, 5],
    ].map(verdict),
  ).toEqual(['continue', 'continue', 'h1', 'h0']);
});

test('elo and sprt reject invalid counts and reversed hypotheses', () => {
  expectError(() => elo({ wins: 0, draws: 0, losses: 0 }), 'bad-option');
  expectError(() => elo({ wins: 1.5, draws: 0, losses: 0 }), 'bad-option');
  expectError(() => elo({ pairs: [1, 2, 3] }), 'bad-option');
  expectError(() => sprt({ pairs: [1, 1, 1, 1, 1], elo0: 5, elo1: 0 }), 'bad-option', 'elo1');
});

test('fitRatings fits pairwise Elo differences, and indirect comparisons reduce the error', () => {
  const gap = (a, b, elo) => ({ a, b, elo, error: 30, bound: null });
  const [a, b, c] = fitRatings(['a', 'b', 'c'], [gap('a', 'b', 100), gap('a', 'c', 330), gap('b', 'c', 200)]);
  expect([a.elo, b.elo, c.elo].map(Math.round)).toEqual([320, 210, 0]);
  expect(a.error).toBeCloseTo(30 * Math.sqrt(2 / 3));
});
