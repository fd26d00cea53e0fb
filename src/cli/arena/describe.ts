// Turns the flags of the `arena` command into the header that identifies a run.

import type { Book } from '../../arena/book';
import {
  CLOCK_OPTIONS,
  countSeries,
  createPlan,
  DEFAULT_SEED,
  fixtureAt,
  lengthOf,
  type Plan,
  PLAN_OPTIONS,
} from '../../arena/plan';
import { type Clock, DEFAULT_MARGIN_MS } from '../../arena/player';
import type { SprtOptions } from '../../arena/statistics';
import { fail, quote } from '../../core/errors';
import { ENGINES } from '../engines';
import { type Args, numberFlag, normaliseWord, readNumber, textFlag } from '../command';
import { gameOfPlayers, isSearchPlayer } from '../players/built-in';
import { fingerprintOf } from '../players/fingerprint';
import { programOf } from '../players/named';
import type { Limits } from '../players/supervise';
import type { Setup } from '../setup';
import { type Header, MAX_SHARDS, type Shard } from './results-file';

/** The flags that say which games an arena run plays. */
export const RUN_FLAGS = {
  games: {
    value: 'N',
    help: `Games per pairing. Default: two per opening in an --openings file, and otherwise ${PLAN_OPTIONS.games.default}, or as many as --sprt needs.`,
  },
  matches: {
    value: 'N',
    help: 'Play N whole matches per pairing instead of single games. --preset sets the match format.',
  },
  gauntlet: { help: 'Play only the first player against each of the others, instead of a round robin.' },
  clock: {
    value: 'BASE+INC',
    help: "Each player's time per game, plus an increment per move, in milliseconds. Example: 2000+20.",
  },
  'move-time': { value: 'MS', help: 'A fixed time per move, instead of --clock.' },
  margin: {
    value: 'MS',
    help: `How far a player may exceed its time before it loses. Default: ${DEFAULT_MARGIN_MS}.`,
  },
  openings: {
    value: 'FILE|unbalanced',
    help: 'Start games from a file of positions (one per line) or game records. "unbalanced" uses random openings that leave one side ahead.',
  },
  'opening-plies': {
    value: 'N',
    help: `The number of random moves that start each game. Default: ${PLAN_OPTIONS.openingPlies.default}, or 0 with --openings.`,
  },
  seed: { value: 'N', help: `The random seed for the openings and the players. Default: ${DEFAULT_SEED}.` },
  sprt: {
    value: 'ELO0,ELO1',
    help: 'Stop a two-player run once a sequential test (SPRT) decides whether the first player is ELO0 or ELO1 stronger. Example: 0,10. Two more numbers set its error rates, alpha and beta, which are 0.05 by default.',
  },
  'sprt-model': { value: 'logistic|normalized', help: 'The Elo scale of ELO0 and ELO1. Default: logistic.' },
  shard: {
    value: 'I/N',
    help: 'Split the run into N parts and play only part I. Needs --results. Combine the files with the "merge" command.',
  },
};

function isUnbalanced(args: Args): boolean {
  return normaliseWord(textFlag(args, 'openings') ?? '') === 'unbalanced';
}

/** Returns the file that `--openings` names, or `undefined` if the flag is absent or asks for unbalanced openings. */
export function bookPath(args: Args): string | undefined {
  return isUnbalanced(args) ? undefined : textFlag(args, 'openings');
}

/** Builds the header of a results file from the command line. A repeated player is numbered, as in `name (2)`. */
export function describeRun(
  args: Args,
  { game, rules }: Setup,
  book: Book | undefined,
  { ugiLimit, endgames }: Limits,
): Header {
  const names = args.positionals.map((name, index) => {
    const earlier = args.positionals.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
  const sprt = readSprt(args);
  const plan = createPlan(ENGINES[game].definition, names, {
    rules,
    ...lengthOf(
      {
        games: numberFlag(args, 'games', PLAN_OPTIONS.games),
        matches: numberFlag(args, 'matches', PLAN_OPTIONS.games),
        sprt,
      },
      book,
    ),
    gauntlet: !!args.flags.gauntlet,
    unbalanced: isUnbalanced(args),
    clock: readClock(textFlag(args, 'clock')),
    moveTimeMs: numberFlag(args, 'move-time', PLAN_OPTIONS.moveTimeMs),
    marginMs: numberFlag(args, 'margin', PLAN_OPTIONS.marginMs),
    seed: numberFlag(args, 'seed', PLAN_OPTIONS.seed),
    openingPlies: numberFlag(args, 'opening-plies', PLAN_OPTIONS.openingPlies),
    sprt,
  });
  const shard = readShard(textFlag(args, 'shard'));
  if (shard[1] > 1 && plan.sprt) {
    fail(
      'bad-option',
      '--sprt cannot be combined with --shard, because the test must see every game as it ends.',
    );
  }
  if (shard[1] > 1 && !args.flags.results) {
    fail('bad-option', '--shard needs --results, so that "merge" has a file to read.');
  }
  const { botVersion } = ENGINES[game];
  const hasBot = args.positionals.some((name) => isSearchPlayer(name) || gameOfPlayers([name]));
  const fingerprints = args.positionals.map((name) => fingerprintOf(programOf(name)));
  return {
    kind: 'arena-results',
    version: 1,
    game,
    plan,
    ugiLimit,
    endgames,
    shard,
    ...(hasBot && botVersion > 1 && { botVersion }),
    ...(fingerprints.some((files) => files.length > 0) && { fingerprints }),
  };
}

function readClock(text: string | undefined): Clock | undefined {
  if (text === undefined) return undefined;
  const [base, increment = '0', extra] = text.split('+');
  if (extra !== undefined) {
    fail('bad-option', `--clock must be BASE+INC, such as 2000+20, not ${quote(text)}.`);
  }
  return {
    baseMs: readNumber('The base of --clock, in milliseconds,', base, CLOCK_OPTIONS.baseMs),
    incrementMs: readNumber(
      'The increment of --clock, in milliseconds,',
      increment,
      CLOCK_OPTIONS.incrementMs,
    ),
  };
}

function readSprt(args: Args): SprtOptions | null {
  const [text, model] = ['sprt', 'sprt-model'].map((name) => textFlag(args, name));
  if (text === undefined) return model ? fail('bad-option', '--sprt-model needs --sprt.') : null;
  const numbers = text.split(',').map((word) => (word.trim() ? Number(word) : NaN));
  if (![2, 4].includes(numbers.length)) {
    fail('bad-option', `--sprt must be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10, not ${quote(text)}.`);
  }
  const [elo0, elo1, alpha, beta] = numbers;
  return { elo0, elo1, alpha, beta, model: (model && normaliseWord(model)) as SprtOptions['model'] };
}

function readShard(text = '1/1'): Shard {
  const words = text.split('/');
  if (words.length !== 2) fail('bad-option', `--shard must be I/N, such as 2/8, not ${quote(text)}.`);
  const parts = readNumber('The number of shards', words[1], { range: [1, MAX_SHARDS] });
  return [readNumber('The shard', words[0], { range: [1, parts] }), parts];
}

/**
 * Returns the shard, counted from 1, that plays the series (a game or a match) at `index`. All series that share an
 * opening go to the same shard, so that no pair is split and each shard's own report is meaningful.
 */
export function shardOf(plan: Plan, index: number, parts: number): number {
  return (fixtureAt(plan, index).round % parts) + 1;
}

/** Yields the index of each series that a shard plays. */
export function* indexesIn(plan: Plan, [part, parts]: Shard): Generator<number> {
  const total = countSeries(plan);
  for (let index = 0; index < total; index++) if (shardOf(plan, index, parts) === part) yield index;
}
