// The exact likelihood of game-pair scores under a hypothesis, for SPRT and confidence intervals. The usual normal
// approximation fails when nearly all pairs have the same score.
//
// `pairs` is a histogram: how many game pairs scored 0, ½, 1, 1½ and 2 points. A "fit" is a probability distribution
// over those five scores, and the "loss" of a fit is how far its log-likelihood is below that of the best fit.

/** The five possible scores of a game pair, scaled to the range 0 to 1, minus the even score of ½. */
const EXCESSES = [-0.5, -0.25, 0, 0.25, 0.5];

const MAX_STEPS = 60;
const TOLERANCE = 1e-12;

/** Returns the log-likelihood ratio between the best fit to `pairs` and the best fit whose mean is `score`. */
export function logLikelihoodLossAtScore(pairs: readonly number[], score: number): number {
  return Math.abs(
    signedLossAtZeroMean(
      pairs,
      EXCESSES.map((excess) => excess + 0.5 - score),
    ),
  );
}

/** Like `logLikelihoodLossAtScore`, but for the constraint (mean − ½) / standard deviation = `ratio`. */
export function logLikelihoodLossAtRatio(pairs: readonly number[], ratio: number): number {
  if (ratio < 0) return logLikelihoodLossAtRatio([...pairs].reverse(), -ratio);
  // The constraint is not linear. Its tangent at a fixed standard deviation is a constraint on a mean, which we can
  // solve. The tangent that we need has the lowest signed loss: the smallest loss if the observed ratio is below
  // `ratio`, and the largest if it is above.
  const signedLossAt = (logDeviation: number): number => {
    const deviation = Math.exp(logDeviation);
    const tangent = (excess: number): number =>
      (1 + ratio ** 2) * (excess - (ratio * deviation) / 2) - (ratio * excess ** 2) / (2 * deviation);
    return signedLossAtZeroMean(pairs, EXCESSES.map(tangent));
  };
  return Math.abs(
    ratio === 0
      ? signedLossAt(0)
      : minimum(signedLossAt, Math.log(ratio / (1 + ratio ** 2) / 8), Math.log(0.5)),
  );
}

/**
 * Returns the log-likelihood lost by fitting `counts` of `values` with the most likely distribution whose mean is 0.
 * The result is negative if the observed mean is above 0. That distribution divides each observed frequency by 1 + λ ×
 * its value, where λ is a Lagrange multiplier.
 */
function signedLossAtZeroMean(counts: readonly number[], values: readonly number[]): number {
  if (counts.reduce((total, count, index) => total + count * values[index], 0) < 0) {
    return -signedLossAtZeroMean(
      counts,
      values.map((value) => -value),
    );
  }
  const least = Math.min(...values);
  if (least >= 0) return -Infinity;
  // Find λ by Newton's method, bisecting whenever a step leaves the range from `low` to `high`. If λ reaches the upper
  // limit, the leftover probability goes to a score that was never observed.
  let [low, lambda, high] = [0, 0, -1 / least];
  for (let step = 0; step < MAX_STEPS; step++) {
    let slope = 0;
    let curvature = 0;
    counts.forEach((count, index) => {
      const term = count && values[index] / (1 + lambda * values[index]);
      slope += count * term;
      curvature += count * term ** 2;
    });
    if (slope > 0) low = lambda;
    else high = lambda;
    const next = lambda + (slope && slope / curvature);
    if (Math.abs(next - lambda) < TOLERANCE || high - low < TOLERANCE * high) break;
    lambda = next > low && next < high ? next : (low + high) / 2;
  }
  return -counts.reduce(
    (total, count, index) => total + (count && count * Math.log1p(lambda * values[index])),
    0,
  );
}

const GRID_STEPS = 12;
/** (√5 − 1) / 2. */
const GOLDEN = 0.6180339887498949;

/** Returns the minimum of `f` in a range. A coarse grid locates it, and a golden-section search refines it. */
function minimum(f: (x: number) => number, from: number, to: number): number {
  const step = (to - from) / GRID_STEPS;
  const samples = Array.from({ length: GRID_STEPS + 1 }, (_, index) => f(from + index * step));
  const centre = from + step * samples.indexOf(Math.min(...samples));
  let [low, high] = [centre - step, centre + step];
  let [best, least] = [centre, Math.min(...samples)];
  while (high - low > 1e-4) {
    const isLeft = best - low > high - best;
    const probe = best + (1 - GOLDEN) * ((isLeft ? low : high) - best);
    const value = f(probe);
    if (value < least) {
      // The probe is the new best point, and the old one becomes the end of the range on its side.
      if (isLeft) high = best;
      else low = best;
      best = probe;
      least = value;
    } else if (isLeft) low = probe;
    else high = probe;
  }
  return least;
}

/** Returns the lowest and highest mean scores whose log-likelihood is within `maxLoss` of the best fit's. */
export function scoresWithin(pairs: readonly number[], mean: number, maxLoss: number): number[] {
  return [0, 1].map((edge) => {
    let [inside, outside] = [mean, edge];
    while (Math.abs(inside - outside) > 1e-9) {
      const middle = (inside + outside) / 2;
      if (logLikelihoodLossAtScore(pairs, middle) <= maxLoss) inside = middle;
      else outside = middle;
    }
    return inside;
  });
}
