// npx tsx bench/tune.ts [ROUNDS] [GAMES]. Tunes Yoté's weights by self-play, and prints them.
//
// Each round plays games with the weights so far. A quiet position's target is the search's later scores in that
// game and then its result, fading with distance, as in TD(λ). A logistic regression then fits the weights to those.

import type { AnyGame } from 'hourglass-jump';
import { dice } from './measure';
import { buildTunable, type Weights } from './tunable';

const [ROUNDS = 4, GAMES = 1000] = process.argv.slice(2).map(Number);
const NODES = 2000;
const LAMBDA = 0.85;

/** The score at which the odds are e to 1. */
const SCALE = 90;

/** One move in this many is random, so that bad shapes are seen too. */
const RANDOM_MOVES = 25;

/** These set the scale, count plies, or apply only where a capture is open. */
const FIXED = ['PIECE', 'HOME_STRETCH', 'OPEN_JUMP'];

const game = await buildTunable('yote');
const roll = dice();
const chances = (score: number): number => 1 / (1 + Math.exp(-score / SCALE));

interface Sample {
  readonly position: AnyGame;
  readonly target: number;
}

function selfPlay(): Sample[] {
  const turns = [];
  let position = game.createGame({ moveLimit: 20 + roll(40) });
  while (!game.outcome(position)) {
    const legal = game.legalMoves(position);
    const { move, score } = game.search(position, { nodes: NODES, seed: roll(10_000) });
    const isRandom: boolean = turns.length < 4 || roll(RANDOM_MOVES) === 0;
    turns.push({ position, score, isRandom, isQuiet: legal.every(({ kind }) => kind !== 'jump') });
    position = game.play(position, isRandom ? legal[roll(legal.length)] : move);
  }
  let target = chances(game.evaluate(position));
  return turns.reverse().flatMap(({ position, score, isRandom, isQuiet }) => {
    // What follows a random move says nothing of the position before it.
    target = isRandom ? chances(score) : LAMBDA * (1 - target) + (1 - LAMBDA) * chances(score);
    return isQuiet ? [{ position, target }] : [];
  });
}

/** Newton's method, one weight at a time. The evaluation is linear, so adding 1 to a weight shows its term. */
function fit(start: Weights, samples: readonly Sample[]): Weights {
  const scoresUnder = (weights: Weights): Float64Array => {
    game.setWeights(weights);
    return Float64Array.from(samples, ({ position }) => game.evaluate(position));
  };
  const scores = scoresUnder(start);
  const names = Object.keys(start).filter((name) => !FIXED.includes(name));
  const terms = names.map((name) =>
    scoresUnder({ ...start, [name]: start[name] + 1 }).map((score, at) => score - scores[at]),
  );
  const weights = { ...start };
  for (let pass = 0; pass < 60; pass++) {
    terms.forEach((term, index) => {
      let slope = 0;
      let bend = 1;
      for (let at = 0; at < term.length; at++) {
        if (term[at] === 0) continue;
        const expected = chances(scores[at]);
        slope += term[at] * (samples[at].target - expected);
        bend += term[at] ** 2 * expected * (1 - expected);
      }
      // The last passes round, so that the other weights can make up for it.
      const exact = weights[names[index]] + (SCALE * slope) / bend;
      const step = (pass >= 55 ? Math.round(exact) : exact) - weights[names[index]];
      weights[names[index]] += step;
      for (let at = 0; at < term.length; at++) scores[at] += step * term[at];
    });
  }
  return weights;
}

let { weights } = game;
for (let round = 1; round <= ROUNDS; round++) {
  game.setWeights(weights);
  const samples = Array.from({ length: GAMES }, selfPlay).flat();
  weights = fit(weights, samples);
  console.log(`Round ${round}, ${samples.length} positions: ${JSON.stringify(weights)}`);
}
