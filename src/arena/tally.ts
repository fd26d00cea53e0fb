// Adds games up as they come, in constant memory.

import type { GameDefinition } from '../core/definition';
import type { AnyGame } from '../core/game';
import { pickOptions } from '../core/options';
import { mix } from '../core/random';
import type { Side } from '../core/sides';
import { doubts } from './doubts';
import { fixtureAt, pairingsOf, type Plan } from './plan';
import { movesOf, type ArenaGame } from './play';
import { fitRatings } from './ratings';
import type { Pairing, Report } from './report';
import { elo, sprt, sum, type Sprt } from './statistics';

export interface Tally {
  /** Games must come in the order of their indexes, so that a test stops at the same game every time. */
  add(game: ArenaGame): void;
  /** Whether SPRT has its verdict. */
  isDecided(): boolean;
  report(): Report;
}

interface Score {
  /** Losses, draws and wins, which is to say games by their half points. */
  readonly games: number[];
  readonly pairs: number[];
  /** The half points of a game whose return game is still to come. */
  firstOfPair: number | null;
}

const MAX_FAULTS = 20;

/** Repeats are looked for among this many games. */
const SAMPLE = 10_000;

export function createTally(definition: GameDefinition, plan: Plan): Tally {
  const start = definition.createGame(plan.rules);
  const names = pairingsOf(plan);
  const scores = names.map((): Score => ({ games: [0, 0, 0], pairs: [0, 0, 0, 0, 0], firstOfPair: null }));
  const endings = { captured: 0, stuck: 0, 'stand-off': 0, 'move-limit': 0, forfeit: 0 };
  const plies = { min: Infinity, total: 0, max: 0 };
  const faults: Report['faults'][number][] = [];
  const distinct = new Set<number>();
  let games = 0;
  let starterHalves = 0;
  let splitPairs = 0;

  const test = (): Sprt | null => plan.sprt && sprt({ ...plan.sprt, pairs: scores[0].pairs });

  function add(game: ArenaGame): void {
    const { pairing } = fixtureAt(plan, game.index);
    const score = scores[pairing];
    const halves = halvesFor(game.red === names[pairing][0] ? 'red' : 'blue', game);
    score.games[halves]++;
    if (score.firstOfPair === null) score.firstOfPair = halves;
    else {
      score.pairs[score.firstOfPair + halves]++;
      if (halves !== 1 && score.firstOfPair + halves === 2) splitPairs++;
      score.firstOfPair = null;
    }
    const { length } = movesOf(game);
    plies.min = Math.min(plies.min, length);
    plies.max = Math.max(plies.max, length);
    plies.total += length;
    endings[game.reason]++;
    starterHalves += halvesFor(start.turn, game);
    if (game.fault && faults.length < MAX_FAULTS) faults.push({ index: game.index, ...game.fault });
    if (++games <= SAMPLE) distinct.add(hash(`${game.red} ${game.blue} ${game.moves}`));
  }

  function report(): Report {
    const pairings = scores.flatMap((score, index) =>
      sum(score.games) > 0 ? [toPairing(names[index], score)] : [],
    );
    const pairs = sum(scores.map((score) => sum(score.pairs)));
    const repeats = Math.min(games, SAMPLE) - distinct.size;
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
      plies: { min: games && plies.min, mean: games && plies.total / games, max: plies.max },
      starterShare: games && starterHalves / (2 * games),
      faults: [...faults],
      sprt: test(),
      warnings: [
        ...(definition.warnings?.(start) ?? []),
        ...doubts(plan, {
          fewestPairs: Math.min(...scores.map((score) => sum(score.pairs))),
          repeated: repeats / Math.min(games, SAMPLE),
          split: pairs >= 5 ? splitPairs / pairs : 0,
          forfeited: endings.forfeit / games,
        }),
      ],
    };
  }

  return { add, report, isDecided: () => (test()?.verdict ?? 'continue') !== 'continue' };
}

function halvesFor(side: Side, { winner }: ArenaGame): number {
  return winner === side ? 2 : winner ? 0 : 1;
}

function hash(text: string): number {
  let value = 0;
  for (let at = 0; at < text.length; at++) value = (Math.imul(value, 31) + text.charCodeAt(at)) | 0;
  return mix(value, text.length);
}

function toPairing([a, b]: readonly [string, string], score: Score): Pairing {
  const [losses, draws, wins] = score.games;
  const pairs = [...score.pairs];
  return { a, b, wins, draws, losses, pairs, ...elo(sum(pairs) > 0 ? { pairs } : { wins, draws, losses }) };
}

function rulesOf(definition: GameDefinition, start: AnyGame): Report['rules'] {
  const rules = pickOptions(definition.ruleOptions, start);
  const [position, usual] = [start, definition.createGame(rules)].map(definition.formatPosition);
  return position === usual ? rules : { ...rules, position };
}
