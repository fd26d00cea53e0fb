// Plays the bot matches behind the balance statistics, such as how often the first player wins under each rule set.

import { createHash } from 'node:crypto';
import { unwrap } from '../src/core/errors';
import type { AnyGame, GameDefinition, Move } from '../src/core/game';
import { mix, pick } from '../src/core/random';
import * as hourglassBot from '../src/exports/bot';
import { createGame, hourglass } from '../src/exports/index';
import { probe, solveClassic } from '../src/exports/solver';
import * as yoteBot from '../src/exports/yote/bot';
import { yote } from '../src/exports/yote';
import { type AnyMatch, createMatch, nextGame, playMatch } from '../src/match/match';
import type { BalanceEntry, Estimate } from '../src/options/balance';
import { winnerOf } from '../src/record/record';
import { findDefence, isStandOff } from './tall-proof';

type Rules = BalanceEntry['rules'];

interface Sampling {
  readonly definition: GameDefinition;
  readonly level: string | number;
  readonly matches: number;
  readonly bot: {
    chooseMove(game: AnyGame, options: { level: never; seed: number }): Move;
    evaluate(game: AnyGame): number;
  };
}

const SAMPLING: Readonly<Record<BalanceEntry['game'], Sampling>> = {
  hourglass: { definition: hourglass, level: 'hard', matches: 500, bot: hourglassBot },
  yote: { definition: yote, level: 3, matches: 520, bot: yoteBot },
};

/** Every combination of a game's rule options. An option with a numeric range keeps its default. */
function ruleCombinations({ ruleOptions }: GameDefinition): Rules[] {
  let combinations: Rules[] = [{}];
  for (const [key, spec] of Object.entries(ruleOptions)) {
    const values = spec.choices ?? [spec.default ?? 0];
    combinations = combinations.flatMap((rules) => values.map((value) => ({ ...rules, [key]: value })));
  }
  return combinations;
}

const COMBINATIONS = (['hourglass', 'yote'] as const).flatMap((game) =>
  ruleCombinations(SAMPLING[game].definition).map((rules) => ({ game, rules })),
);

const DEFAULT_YOTE = COMBINATIONS.filter(({ game }) => game === 'yote')[0];

/** New sets go at the end, because apps may refer to an entry of `balance` by its index. */
export const RULE_SETS = [
  ...COMBINATIONS,
  ...[15, 30].map((moveLimit) => ({ ...DEFAULT_YOTE, rules: { ...DEFAULT_YOTE.rules, moveLimit } })),
];

export function measure({ game, rules }: (typeof RULE_SETS)[number]): BalanceEntry {
  const sampling = SAMPLING[game];
  const matches = Array.from({ length: sampling.matches }, (_, seed) => playOut(sampling, rules, seed));
  const records = matches.flatMap((match) => match.records);
  const scores = records.map(({ start, result }) =>
    winnerOf(result) ? Number(winnerOf(result) === start.turn) : 0.5,
  );
  return {
    game,
    rules,
    level: sampling.level,
    matches: matches.length,
    games: records.length,
    starterShare: estimate(scores),
    drawnShare: estimate(scores.map((score) => Number(score === 0.5))),
    pliesPerGame: estimate(records.map(({ moves }) => moves.length)),
    gamesPerMatch: estimate(matches.map((match) => match.records.length)),
    pliesPerMatch: estimate(matches.map((match) => match.records.flatMap(({ moves }) => moves).length)),
    solved: solve(rules),
  };
}

function solve({ board, mustJump, safeCentre }: Rules): BalanceEntry['solved'] {
  const extras = { mustJump: mustJump === true, safeCentre: safeCentre === true };
  if (board === 'classic') return probe(solveClassic(extras), createGame(extras)).result;
  return board === 'tall' && !mustJump && isStandOff(findDefence(extras.safeCentre)) ? 'draw' : null;
}

function playOut({ definition, level, bot }: Sampling, rules: Rules, seed: number): AnyMatch {
  let match = createMatch(definition, { games: 3, ...rules, seed });
  for (let ply = 0; !match.winner; ply++) {
    if (match.status === 'between-games') match = nextGame(definition, match);
    match = playMatch(
      definition,
      match,
      bot.chooseMove(match.game, { level: level as never, seed: mix(seed, ply) }),
    );
  }
  return match;
}

/**
 * A hash of how the rules and the bots behave. When it changes, the statistics must be measured again. For each rule
 * set it covers one bot game and some random games, which reach endings and evaluation terms that bots seldom do.
 */
export function fingerprint(): string {
  const hash = createHash('sha256');
  for (const { game, rules } of RULE_SETS) {
    const sampling = SAMPLING[game];
    hash.update(JSON.stringify(playOut(sampling, { ...rules, games: 1 }, 0).records));
    for (let seed = 0; seed < RANDOM_GAMES; seed++) hash.update(traceRandomGame(sampling, rules, seed));
    if (game === 'yote') hash.update(traceRandomGame(sampling, { ...rules, position: STUCK_IN_YOTE }, 0));
  }
  return hash.digest('hex');
}

const RANDOM_GAMES = 20;

/** A position in which the side to move is blocked. Even random games never reach one. */
const STUCK_IN_YOTE = 'rrrrrr/rrrrrr/bbbbbb/bbbbbb/6 r 0 0 24';

/** The number of moves and the evaluation at each ply, and then the outcome. */
function traceRandomGame({ definition, bot }: Sampling, rules: Rules, seed: number): string {
  const trace: number[] = [];
  let game = definition.createGame(rules);
  while (!definition.outcome(game)) {
    const moves = definition.legalMoves(game);
    trace.push(moves.length, bot.evaluate(game));
    game = unwrap(definition.validateMove(game, pick(moves, mix(seed, trace.length)))).next;
  }
  return JSON.stringify([trace, definition.outcome(game)]);
}

/** The mean, and the half-width of its 95% confidence interval. */
function estimate(samples: readonly number[]): Estimate {
  const meanOf = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const mean = meanOf(samples);
  const error =
    1.96 * Math.sqrt(meanOf(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1));
  return { mean: Number(mean.toFixed(4)), error: Number(error.toFixed(4)) };
}
