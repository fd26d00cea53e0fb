// The games behind the balance figures. All that this file reaches is in their fingerprint.

import type { GameDefinition } from '../src/core/definition';
import type { AnyGame } from '../src/core/game';
import type { Move } from '../src/core/move';
import { mix } from '../src/core/random';
import * as hourglassBot from '../src/games/hourglass/bot';
import { createGame, hourglass } from '../src/games/hourglass/index';
import { probe, solveClassic } from '../src/games/hourglass/solver';
import * as yoteBot from '../src/games/yote/bot';
import { yote } from '../src/games/yote/index';
import { createMatch, nextGame, playMatch, type AnyMatch } from '../src/match/match';
import type { BalanceEntry, Estimate } from '../src/options/balance';
import { winnerOf } from '../src/record/record';

type Rules = BalanceEntry['rules'];

interface Sampling {
  readonly definition: GameDefinition;
  readonly level: string | number;
  readonly matches: number;
  chooseMove(game: AnyGame, options: { level: never; seed: number }): Move;
}

const SAMPLING: Readonly<Record<BalanceEntry['game'], Sampling>> = {
  hourglass: { definition: hourglass, level: 'hard', matches: 500, chooseMove: hourglassBot.chooseMove },
  yote: { definition: yote, level: 3, matches: 80, chooseMove: yoteBot.chooseMove },
};

/** Every combination of the rules that have choices. One with a range keeps its default. */
export const RULE_SETS = (['hourglass', 'yote'] as const).flatMap((game) =>
  Object.entries(SAMPLING[game].definition.ruleOptions)
    .reduce<Rules[]>(
      (sets, [key, spec]) =>
        sets.flatMap((set) =>
          (spec.choices ?? [spec.default ?? 0]).map((value) => ({ ...set, [key]: value })),
        ),
      [{}],
    )
    .map((rules) => ({ game, rules })),
);

export function measure({ game, rules }: (typeof RULE_SETS)[number]): BalanceEntry {
  const sampling = SAMPLING[game];
  const matches = Array.from({ length: sampling.matches }, (_, seed) => playOut(sampling, rules, seed));
  const records = matches.flatMap((match) => match.records);
  const scores = records.map(({ start, result }) =>
    winnerOf(result) ? Number(winnerOf(result) === start.turn) : 0.5,
  );
  const { mustJump, safeCentre } = rules as Record<string, boolean>;
  const classic = { mustJump, safeCentre };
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
    solved: rules.board === 'classic' ? probe(solveClassic(classic), createGame(classic)).result : null,
  };
}

function playOut({ definition, level, chooseMove }: Sampling, rules: Rules, seed: number): AnyMatch {
  let match = createMatch(definition, { ...rules, games: 3, seed });
  for (let ply = 0; !match.winner; ply++) {
    if (match.status === 'between-games') match = nextGame(definition, match);
    match = playMatch(
      definition,
      match,
      chooseMove(match.game, { level: level as never, seed: mix(seed, ply) }),
    );
  }
  return match;
}

function estimate(samples: readonly number[]): Estimate {
  const meanOf = (values: readonly number[]): number =>
    values.reduce((sum, value) => sum + value) / values.length;
  const mean = meanOf(samples);
  const error =
    1.96 * Math.sqrt(meanOf(samples.map((sample) => (sample - mean) ** 2)) / (samples.length - 1));
  return { mean: Number(mean.toFixed(4)), error: Number(error.toFixed(4)) };
}
