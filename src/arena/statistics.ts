import { fail, isObject, quote } from '../core/errors';
import { checkOption, checkOptions, COUNT } from '../core/options';
import { misfitOfRatio, misfitOfScore, scoresWithin } from './likelihood';

/** How many pairs of games scored 0, ½, 1, 1½ and 2. */
export type Pairs = readonly number[];

/** One player's results against another: game by game, or better, pair by pair. */
export type Results =
  { readonly wins: number; readonly draws: number; readonly losses: number } | { readonly pairs: Pairs };

/** A difference in strength. */
export interface Elo {
  readonly elo: number;
  /** Half the width of the 95% interval. */
  readonly error: number;
  /** The likelihood of superiority, from 0 to 1. */
  readonly los: number;
  /** After a clean sheet the true figure could be any size, so `elo` is only a `lower` or an `upper` bound. */
  readonly bound: 'lower' | 'upper' | null;
}

/** A sequential test of whether a player is `elo1` stronger than its rival (H1) or only `elo0` (H0). */
export interface SprtOptions {
  readonly elo0: number;
  readonly elo1: number;
  /** The scale of `elo0` and `elo1`. Default `'logistic'`, that of {@link elo}. */
  readonly model?: 'logistic' | 'normalized';
  /** The chance of accepting H1 wrongly. Default 0.05. */
  readonly alpha?: number;
  /** The chance of accepting H0 wrongly. Default 0.05. */
  readonly beta?: number;
}

/** Where a sequential test stands. */
export interface Sprt {
  /** The generalized log-likelihood ratio. The test ends when it leaves the range from `lower` to `upper`. */
  readonly llr: number;
  readonly lower: number;
  readonly upper: number;
  readonly verdict: 'h0' | 'h1' | 'continue';
}

/** Standard errors to each side of a 95% interval. */
export const Z_95 = 1.96;

/**
 * The difference in strength that results show. The figures are always finite.
 *
 * @throws `bad-option` if there are no results, or they are not counts
 * @example
 * elo({ wins: 136, draws: 111, losses: 96 }); // { elo: 40.7, error: 30.4, los: 0.996, bound: null }
 */
export function elo(results: Results): Elo {
  const counts = countsOf(results);
  const top = counts.length - 1;
  const played = sum(counts);
  if (played === 0) fail('bad-option', 'Elo needs at least one result.');
  const bound = counts[top] === played ? 'lower' : counts[0] === played ? 'upper' : null;
  // A clean sheet is rated as if one more result had been the least bit worse.
  if (bound) counts[bound === 'lower' ? top - 1 : 1]++;
  const { size, mean, variance } = describe(counts);
  const standardError = Math.sqrt(variance / size);
  // Near a clean sheet the interval would pass a score of 0 or 1. Its other half then stands for both.
  const halves = [-Z_95, Z_95]
    .map((z) => Math.abs(eloOf(mean + z * standardError) - eloOf(mean)))
    .filter(Number.isFinite);
  const error = halves.length > 0 ? sum(halves) / halves.length : slopeAt(mean) * Z_95 * standardError;
  // A clean sheet has no spread to go by. It is as likely by luck as a run of heads.
  const luck = 0.5 ** size;
  const los = !bound ? normalBelow((mean - 0.5) / standardError) : bound === 'lower' ? 1 - luck : luck;
  return { elo: eloOf(mean), error, los, bound };
}

/**
 * Whether pairs of games are enough to decide between two hypotheses.
 *
 * @throws `bad-option`
 * @example
 * sprt({ pairs: [3, 40, 120, 70, 9], elo0: 0, elo1: 10 }).verdict; // 'continue', 'h0' or 'h1'
 */
export function sprt(options: SprtOptions & { readonly pairs: Pairs }): Sprt {
  checkOptions(options, {
    pairs: {},
    elo0: {},
    elo1: {},
    model: { choices: ['logistic', 'normalized'] },
    alpha: {},
    beta: {},
  });
  const { pairs, elo0, elo1, model = 'logistic', alpha = 0.05, beta = 0.05 } = options;
  checkBetween('elo0', elo0, -2000, 2000);
  checkBetween('elo1', elo1, elo0, 2000);
  checkBetween('alpha', alpha, 0, 0.5);
  checkBetween('beta', beta, 0, 0.5);
  const counts = countsOf({ pairs });
  const misfit = (elo: number): number =>
    model === 'logistic'
      ? misfitOfScore(counts, 1 / (1 + 10 ** (-elo / 400)))
      : misfitOfRatio(counts, (elo * Math.SQRT2 * Math.LN10) / 800);
  const llr = misfit(elo0) - misfit(elo1);
  const lower = Math.log(beta / (1 - alpha));
  const upper = Math.log((1 - beta) / alpha);
  return { llr, lower, upper, verdict: llr >= upper ? 'h1' : llr <= lower ? 'h0' : 'continue' };
}

/** How far past the interval of `elo` the exact one may reach, as a share of the error, before it counts as wider. */
const SLACK = 0.2;

/** The 95% interval in Elo by the exact likelihood, if the usual one is too narrow. An end may be infinite. */
export function widerInterval(pairs: Pairs): readonly number[] | null {
  const usual = elo({ pairs });
  const ends = scoresWithin(pairs, describe(pairs).mean, Z_95 ** 2 / 2).map(eloOf);
  return ends.some((end) => Math.abs(end - usual.elo) > (1 + SLACK) * usual.error) ? ends : null;
}

function checkBetween(key: string, value: unknown, low: number, high: number): void {
  if (!(typeof value === 'number' && value > low && value < high)) {
    fail('bad-option', `${key} must be a number above ${low} and below ${high}, not ${quote(value)}.`);
  }
}

/** How many samples had each score, from 0 to 1 in even steps. */
function countsOf(results: Results): number[] {
  if (!isObject(results)) fail('bad-option', `Results must be an object, not ${quote(results)}.`);
  const counts: unknown = 'pairs' in results ? results.pairs : [results.losses, results.draws, results.wins];
  if (!Array.isArray(counts) || ('pairs' in results && counts.length !== 5)) {
    fail('bad-option', 'pairs must be a list of five counts.');
  }
  const name = 'pairs' in results ? 'Each of pairs' : 'Each of wins, draws and losses';
  for (const count of counts) checkOption(name, count, COUNT);
  return [...(counts as number[])];
}

function describe(counts: readonly number[]): { size: number; mean: number; variance: number } {
  const size = sum(counts);
  const step = 1 / (counts.length - 1);
  const mean = sum(counts.map((count, index) => count * index * step)) / size;
  const spread = sum(counts.map((count, index) => count * (index * step - mean) ** 2));
  // Samples that all agree do not prove that they always will: take it that one was a step out.
  return { size, mean, variance: (counts.includes(size) ? step ** 2 : spread) / size };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function eloOf(score: number): number {
  return 400 * Math.log10(score / (1 - score));
}

/** Elo for each unit of score. */
function slopeAt(score: number): number {
  return 400 / (Math.LN10 * score * (1 - score));
}

/** Φ, by its power series, which is exact to rounding wherever the answer is not all but 0 or 1. */
function normalBelow(z: number): number {
  if (Math.abs(z) > 7) return z > 0 ? 1 : 0;
  let series = z;
  for (let term = z, n = 3; Math.abs(term) > 1e-17; n += 2) series += term *= (z * z) / n;
  return 0.5 + (series * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** A player's strength, measured from the last player named. */
export interface Rating extends Pick<Elo, 'elo' | 'error' | 'bound'> {
  readonly name: string;
}

type Difference = Elo & { readonly a: string; readonly b: string };

/** Winning every game says little about the size of a gap, so such a result counts only where there is no other. */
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
