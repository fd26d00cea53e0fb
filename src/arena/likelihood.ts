// The exact likelihood of pair scores under a hypothesis. A normal approximation fails when nearly all pairs score
// alike.

/** How far the five pair scores lie from an even one, on a scale from 0 to 1. */
const EXCESSES = [-0.5, -0.25, 0, 0.25, 0.5];

const MAX_STEPS = 60;
const TOLERANCE = 1e-12;

/** The log-likelihood that `pairs` lose when their mean must be `score`. */
export function misfitOfScore(pairs: readonly number[], score: number): number {
  return Math.abs(
    costOfZeroMean(
      pairs,
      EXCESSES.map((excess) => excess + 0.5 - score),
    ),
  );
}

/** The log-likelihood that `pairs` lose when (mean − ½) / deviation must be `ratio`. */
export function misfitOfRatio(pairs: readonly number[], ratio: number): number {
  if (ratio < 0) return misfitOfRatio([...pairs].reverse(), -ratio);
  // That condition is curved. Its tangent at a given deviation is a condition on a mean, and the likeliest
  // distribution lies on the tangent of least cost.
  const costAt = (logDeviation: number): number => {
    const deviation = Math.exp(logDeviation);
    const tangent = (excess: number): number =>
      (1 + ratio ** 2) * (excess - (ratio * deviation) / 2) - (ratio * excess ** 2) / (2 * deviation);
    return costOfZeroMean(pairs, EXCESSES.map(tangent));
  };
  return Math.abs(
    ratio === 0 ? costAt(0) : minimum(costAt, Math.log(ratio / (1 + ratio ** 2) / 8), Math.log(0.5)),
  );
}

/**
 * The log-likelihood that counts of `values` lose under the likeliest distribution with a mean of 0. It is
 * negative if their own mean is above 0. That distribution divides each frequency by 1 + λ × its value.
 */
function costOfZeroMean(counts: readonly number[], values: readonly number[]): number {
  if (counts.reduce((total, count, index) => total + count * values[index], 0) < 0) {
    return -costOfZeroMean(
      counts,
      values.map((value) => -value),
    );
  }
  const least = Math.min(...values);
  if (least >= 0) return -Infinity;
  // Newton's method for λ, kept between `low` and `high`. At the far end, a score that was never seen takes the rest.
  let [low, lambda, high] = [0, 0, -1 / least];
  for (let step = 0; step < MAX_STEPS; step++) {
    let slope = 0;
    let bend = 0;
    counts.forEach((count, index) => {
      const term = count && values[index] / (1 + lambda * values[index]);
      slope += count * term;
      bend += count * term ** 2;
    });
    if (slope > 0) low = lambda;
    else high = lambda;
    const next = lambda + (slope && slope / bend);
    if (Math.abs(next - lambda) < TOLERANCE || high - low < TOLERANCE * high) break;
    lambda = next > low && next < high ? next : (low + high) / 2;
  }
  return -counts.reduce(
    (total, count, index) => total + (count && count * Math.log1p(lambda * values[index])),
    0,
  );
}

const GRID = 12;
/** (√5 − 1) / 2. */
const GOLDEN = 0.6180339887498949;

/** The least value of `f` in a range: a grid finds the deepest valley, and a golden-section search its floor. */
function minimum(f: (x: number) => number, from: number, to: number): number {
  const step = (to - from) / GRID;
  const samples = Array.from({ length: GRID + 1 }, (_, index) => f(from + index * step));
  const centre = from + step * samples.indexOf(Math.min(...samples));
  let [near, far] = [centre - step, centre + step];
  let [best, least] = [centre, Math.min(...samples)];
  while (far - near > 1e-4) {
    const isLeft = best - near > far - best;
    const probe = best + (1 - GOLDEN) * ((isLeft ? near : far) - best);
    const value = f(probe);
    if (value < least) {
      [near, far, best, least] = isLeft ? [near, best, probe, value] : [best, far, probe, value];
    } else [near, far] = isLeft ? [probe, far] : [near, probe];
  }
  return least;
}

/** The lowest and the highest mean score that lose no more than `misfit`. */
export function scoresWithin(pairs: readonly number[], mean: number, misfit: number): number[] {
  return [0, 1].map((edge) => {
    let [inside, outside] = [mean, edge];
    while (Math.abs(inside - outside) > 1e-9) {
      const middle = (inside + outside) / 2;
      if (misfitOfScore(pairs, middle) <= misfit) inside = middle;
      else outside = middle;
    }
    return inside;
  });
}
