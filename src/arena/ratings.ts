import type { Elo } from './statistics';

/** A player's strength, measured from the last player named. */
export interface Rating extends Pick<Elo, 'elo' | 'error' | 'bound'> {
  readonly name: string;
}

type Difference = Elo & { readonly a: string; readonly b: string };

/** A clean sheet says little about the size of a gap. It should place only a player whom nothing else does. */
const WEIGHT_OF_A_BOUND = 0.01;

/**
 * The ratings that fit all the differences best, by least squares, each weighted by its precision.
 * For two players that is their difference itself. Strongest first.
 */
export function fitRatings(players: readonly string[], differences: readonly Difference[]): Rating[] {
  const unknowns = players.slice(0, -1);
  const signs = differences.map(({ a, b }) => unknowns.map((name) => +(name === a) - +(name === b)));
  const weights = differences.map(({ error, bound }) => (bound ? WEIGHT_OF_A_BOUND : 1) / error ** 2);
  const overDifferences = (term: (index: number) => number): number =>
    differences.reduce((total, _, index) => total + term(index), 0);
  const inverse = invert(
    unknowns.map((_, i) =>
      unknowns.map((_, j) => overDifferences((d) => weights[d] * signs[d][i] * signs[d][j])),
    ),
  );
  const ratings = unknowns.map((name, i): Rating => {
    // How much of each difference goes into this rating.
    const shares = signs.map(
      (row, d) => weights[d] * row.reduce((total, sign, j) => total + sign * inverse[i][j], 0),
    );
    const elo = overDifferences((d) => shares[d] * differences[d].elo);
    const error = Math.sqrt(overDifferences((d) => (shares[d] * differences[d].error) ** 2));
    const restsOnBounds = overDifferences((d) => (differences[d].bound ? Math.abs(shares[d]) : 0)) > 0.5;
    return { name, elo, error, bound: restsOnBounds ? (elo > 0 ? 'lower' : 'upper') : null };
  });
  return [...ratings, { name: players[unknowns.length], elo: 0, error: 0, bound: null }].sort(
    (a, b) => b.elo - a.elo,
  );
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: readonly number[][]): number[][] {
  let rows = matrix.map((row, i) => [...row, ...row.map((_, j) => +(i === j))]);
  for (let i = 0; i < matrix.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    rows = rows.map((row, r) => (r === i ? pivot : row.map((value, j) => value - row[i] * pivot[j])));
  }
  return rows.map((row) => row.slice(matrix.length));
}
