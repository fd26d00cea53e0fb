// Accumulates finished games into a report, in constant memory.

import type { AnyGame, GameDefinition } from '../core/game';
import { pickOptions } from '../core/options';
import { hashText } from '../core/random';
import { type Side, SIDES } from '../core/sides';
import { type ArenaGame, seriesWinner, movesOf, type Series, startingGame } from './game';
import { countPairings, type Fixture, fixtureAt, pairingAt, type Plan } from './plan';
import { addTimes, NO_TIME } from './player';
import { botError, type Pairing, type Report, type Spread, warningsOf } from './report';
import { elo, fitRatings, sprt, type Sprt, sum, Z_95 } from './statistics';

interface Tally {
  /** Add series in index order, so that SPRT always stops at the same game. */
  add(series: Series): void;
  /** Returns the state of the sequential test, or `null` if the run has none. */
  sprt(): Sprt | null;
  /** Whether SPRT has reached a verdict, or has met a broken bot. */
  shouldStop(): boolean;
  report(): Report;
}

interface Score {
  /** The numbers of losses, draws and wins, indexed by the half points that each result scores. */
  readonly games: number[];
  readonly pairs: number[];
  /** The first game of a pair, with the half points that it scored, until the second game is added. */
  firstOfPair: { readonly round: number; readonly halves: number } | null;
}

const MAX_FAULTS = 20;

/** Only this many games, from the start of the run, are checked for duplicates. */
const DUPLICATE_SAMPLE = 10_000;

/**
 * Creates the running totals of a run, from which its report is made.
 *
 * @param recover - Whether a player's error is an ordinary loss, instead of a sign that it is broken.
 */
export function createTally(definition: GameDefinition, plan: Plan, recover = false): Tally {
  const start = definition.createGame(plan.rules);
  const names = Array.from({ length: countPairings(plan) }, (_, pairing) => pairingAt(plan, pairing));
  const scores = names.map((): Score => ({ games: [0, 0, 0], pairs: [0, 0, 0, 0, 0], firstOfPair: null }));
  const endings = { captured: 0, stuck: 0, 'stand-off': 0, 'move-limit': 0, forfeit: 0 };
  const [plies, matchGames, matchPlies] = [createSpread(), createSpread(), createSpread()];
  const counts = { games: 0, series: 0, drawnGames: 0, drawnSeries: 0, splitPairs: 0 };
  const [starterShare, drawnShare] = [createShare(), createShare()];
  const times = new Map(plan.players.map((player) => [player, NO_TIME]));
  const faults: Report['faults'][number][] = [];
  const distinct = new Set<number>();
  let firstError: Report['faults'][number] | undefined;
  /** Whether a series is missing. The missing ones may be the slowest, so the rest are not a fair sample. */
  let hasGap = false;

  const isBroken = (): boolean => !recover && firstError !== undefined;

  function sprtState(): Sprt | null {
    const state = plan.sprt && sprt({ ...plan.sprt, pairs: scores[0].pairs });
    return state && (isBroken() || hasGap) ? { ...state, verdict: 'continue' } : state;
  }

  function add(series: Series): void {
    const { pairing, round } = fixtureAt(plan, series[0].index);
    if (series[0].index !== counts.series) hasGap = true;
    const score = scores[pairing];
    const halves = halvesFor(series[0].red === names[pairing][0] ? 'red' : 'blue', seriesWinner(series));
    score.games[halves]++;
    if (score.firstOfPair?.round !== round) score.firstOfPair = { round, halves };
    else {
      const total = score.firstOfPair.halves + halves;
      score.pairs[total]++;
      if (halves !== 1 && total === 2) counts.splitPairs++;
      score.firstOfPair = null;
    }
    counts.series++;
    if (halves === 1) counts.drawnSeries++;
    matchGames.add(series.length);
    matchPlies.add(sum(series.map((game) => movesOf(game).length)));
    series.forEach(addGame);
  }

  function addGame(game: ArenaGame): void {
    plies.add(movesOf(game).length);
    endings[game.reason]++;
    if (!game.winner) counts.drawnGames++;
    const starter = (game.start ? startingGame(definition, plan, game.start) : start).turn;
    const fixture = fixtureAt(plan, game.index);
    starterShare.add(fixture, halvesFor(starter, game.winner) / 2);
    drawnShare.add(fixture, Number(!game.winner));
    for (const side of SIDES) {
      times.set(game[side], addTimes(times.get(game[side]) ?? NO_TIME, game.times?.[side] ?? NO_TIME));
    }
    if (game.fault) {
      const fault = { index: game.index, ...game.fault };
      if (fault.kind === 'error') firstError ??= fault;
      if (faults.length < MAX_FAULTS || fault === firstError) faults.push(fault);
    }
    if (++counts.games <= DUPLICATE_SAMPLE) {
      distinct.add(hashText(`${game.red} ${game.blue} ${game.start} ${game.moves}`));
    }
  }

  function report(): Report {
    const { games } = counts;
    const pairings = scores.flatMap((score, index) =>
      sum(score.games) > 0 ? [toPairing(names[index], score)] : [],
    );
    const pairs = sum(scores.map((score) => sum(score.pairs)));
    const timed = [...times]
      .filter(([, { moves }]) => moves > 0)
      .map(([player, { moves, totalMs, maxMs }]) => ({ player, meanMs: totalMs / moves, maxMs }));
    return {
      kind: 'arena-report',
      version: 1,
      game: definition.kind,
      rules: rulesOf(definition, start),
      seed: plan.seed,
      games,
      pairings,
      ratings: pairings.length === names.length ? fitRatings(plan.players, pairings) : [],
      endings: { ...endings },
      plies: plies.get(),
      starterShare: starterShare.mean(),
      drawnShare: drawnShare.mean(),
      starterError: starterShare.error(),
      drawnError: drawnShare.error(),
      faults: [...faults],
      sprt: sprtState(),
      times: timed,
      ...(plan.matches && {
        matches: {
          played: counts.series,
          givenUp: counts.drawnSeries,
          games: matchGames.get(),
          plies: matchPlies.get(),
          replayed: games && (counts.drawnGames - counts.drawnSeries) / games,
        },
      }),
      warnings: [
        ...(firstError && !recover ? [botError(firstError, endings.forfeit, games)] : []),
        ...(definition.warnings?.(start) ?? []),
        ...warningsOf(plan, {
          pairings,
          times: timed,
          fewestPairs: Math.min(...scores.map((score) => sum(score.pairs))),
          repeated: 1 - distinct.size / Math.min(games, DUPLICATE_SAMPLE),
          split: pairs >= 5 ? counts.splitPairs / pairs : 0,
          forfeited: endings.forfeit / games,
        }),
      ],
    };
  }

  function shouldStop(): boolean {
    if (!plan.sprt) return false;
    // Only a finished pair can change the verdict.
    return isBroken() || (scores[0].firstOfPair === null && sprtState()?.verdict !== 'continue');
  }

  return { add, report, sprt: sprtState, shouldStop };
}

function createSpread(): { add(value: number): void; get(): Spread } {
  let [count, total, min, max] = [0, 0, Infinity, 0];
  return {
    add(value) {
      count++;
      total += value;
      min = Math.min(min, value);
      max = Math.max(max, value);
    },
    get: () => ({ min: count && min, mean: count && total / count, max }),
  };
}

/**
 * Tracks the mean and error of a per-game value from 0 to 1. The two games of a pair share an opening and tend to end
 * the same way, so the error treats each pair as one sample.
 */
function createShare(): { add(fixture: Fixture, value: number): void; mean(): number; error(): number } {
  const lastPairs = new Map<number, { round: number; total: number; games: number }>();
  // `squares`, `products` and `sizes` are the sums, over the pairs, of a pair's total², total × games and games².
  let [total, games, squares, products, sizes] = [0, 0, 0, 0, 0];
  const mean = (): number => games && total / games;
  return {
    add({ pairing, round }, value) {
      const last = lastPairs.get(pairing);
      const before = last?.round === round ? last : { total: 0, games: 0 };
      const after = { round, total: before.total + value, games: before.games + 1 };
      lastPairs.set(pairing, after);
      total += value;
      games++;
      squares += after.total ** 2 - before.total ** 2;
      products += after.total * after.games - before.total * before.games;
      sizes += after.games ** 2 - before.games ** 2;
    },
    mean,
    error() {
      const spread = Math.sqrt(Math.max(0, squares - 2 * mean() * products + mean() ** 2 * sizes));
      // The rule of three: an event unseen in n games may still have a rate of 3/n, so that is the minimum error.
      return games && Math.min(Math.max(mean(), 1 - mean()), Math.max(Z_95 * spread, 3) / games);
    },
  };
}

/** Returns the half points that `side` scores: 2 for a win, 1 for a draw and 0 for a loss. */
function halvesFor(side: Side, winner: Side | null): number {
  if (!winner) return 1;
  return winner === side ? 2 : 0;
}

function toPairing([a, b]: readonly [string, string], score: Score): Pairing {
  const [losses, draws, wins] = score.games;
  const pairs = [...score.pairs];
  return { a, b, wins, draws, losses, pairs, ...elo(sum(pairs) > 0 ? { pairs } : { wins, draws, losses }) };
}

function rulesOf(definition: GameDefinition, start: AnyGame): Report['rules'] {
  const rules = pickOptions(definition.ruleOptions, start);
  const [position, defaultStart] = [start, definition.createGame(rules)].map(definition.formatPosition);
  return position === defaultStart ? rules : { ...rules, position };
}
