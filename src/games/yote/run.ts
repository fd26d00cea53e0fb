/**
 * Yoté's solo ladder. The player is Red, and each level brings a deeper rival and a shorter game.
 *
 * @module hourglass-jump/yote/run
 */

import type { Contest } from '../../controller/contest';
import type { ConfigurableController, ControllerOptions, LocalState } from '../../controller/controller';
import { controlLocally } from '../../controller/local';
import { checkKind, fail, type Result, unwrap } from '../../core/errors';
import { gameOver, type Move } from '../../core/game';
import { checkOption, checkOptions, COUNT, SEED } from '../../core/options';
import { mix, randomSeed } from '../../core/random';
import { restore, storedList, storedObject } from '../../core/restore';
import { speaker } from '../../core/wording';
import { advance, createRecord, declareResult, type GameRecord, MAX_PLIES } from '../../record/record';
import { type BotOptions, chooseMove, createSlicedBot } from './bot';
import { LEVEL, moveLimitAt, TOP_LEVEL } from './play/levels';
import type { Point } from './rules/board';
import { yote } from './rules/definition';
import type { Game } from './rules/game';
import { createGame } from './rules/notation';
import { RUN_WORDS } from './wording';

export type { BotOptions, Game, Point };
export type { Replay, ReplayOptions, ReplayState } from '../../controller/replay';
export type { MoveReview, ReviewedMove } from '../../core/search';
export type * from '../../controller/types';
export { createReplay } from './match';

/** What a player keeps from run to run. */
export interface RunStats {
  /** Levels won in all. */
  readonly wins: number;
  /** The highest score of a finished run, or `null` before the first one ends. */
  readonly best: number | null;
}

/** A run at any moment. It is plain JSON, and no function changes it. */
export interface Run {
  readonly kind: 'run';
  readonly version: 1;
  readonly seed: number;
  /** From 1 to 12. */
  readonly level: number;
  /** Levels won in this run. */
  readonly score: number;
  readonly stats: RunStats;
  /** After `cleared`, go on with {@link nextLevel}. */
  readonly status: 'playing' | 'cleared' | 'over';
  readonly game: Game;
  /** This level's moves. */
  readonly record: GameRecord<Game, Point>;
}

/** The options of {@link createRun}. */
export interface RunOptions {
  /** Settles the rival's choice between equal moves. Default: a random one. */
  readonly seed?: number;
  /** Those of the last run. */
  readonly stats?: RunStats;
}

/**
 * Starts a run at level 1.
 *
 * @throws `bad-option`
 * @example
 * let run = createRun({ stats: lastRun.stats });
 * run = playRun(run, '@c3');
 * run = playRun(run, rivalMove(run));
 */
export function createRun(options: RunOptions = {}): Run {
  checkOptions(options, { seed: SEED, stats: {} });
  const { seed = randomSeed(), stats = { wins: 0, best: null } } = options;
  checkOptions(stats, { wins: {}, best: {} });
  checkOption('wins', stats.wins, COUNT);
  if (stats.best !== null) checkOption('best', stats.best, { range: [0, TOP_LEVEL] });
  return startLevel(seed, 1, { wins: stats.wins, best: stats.best });
}

function startLevel(seed: number, level: number, stats: RunStats): Run {
  const game = createGame({ moveLimit: moveLimitAt(level) });
  const record = createRecord(yote, game);
  return { kind: 'run', version: 1, seed, level, score: level - 1, stats, status: 'playing', game, record };
}

/**
 * Plays a move for the side whose turn it is, and scores the level if that ends it.
 *
 * @throws the refusal that `validateMove` gives
 */
export function playRun(run: Run, move: Move | string): Run {
  checkKind(run, 'run');
  if (run.status !== 'playing') unwrap(gameOver());
  const next = { ...run, ...advance(yote, run.record, run.game, move) };
  if (next.record.result === '*') return next;
  if (next.record.result !== '1-0') return endRun(next);
  const stats = { ...run.stats, wins: run.stats.wins + 1 };
  const cleared: Run = { ...next, status: 'cleared', score: run.level, stats };
  return run.level === TOP_LEVEL ? endRun(cleared) : cleared;
}

/** Gives the run up, so that its score counts towards `best`. A run that is over stays as it is. */
export function endRun(run: Run): Run {
  checkKind(run, 'run');
  return { ...run, status: 'over', stats: { ...run.stats, best: Math.max(run.stats.best ?? 0, run.score) } };
}

/**
 * Goes on from a cleared level.
 *
 * @throws `wrong-status`
 */
export function nextLevel(run: Run): Run {
  checkKind(run, 'run');
  if (run.status !== 'cleared') {
    fail('wrong-status', `Only a cleared level leads on, and the run is ${run.status}.`);
  }
  return startLevel(run.seed, run.level + 1, run.stats);
}

/** On the rival's turn, the options for `chooseMove` that give its move, as in a worker. Otherwise `null`. */
export function rivalTurn(run: Run): Required<BotOptions> | null {
  checkKind(run, 'run');
  if (run.status !== 'playing' || run.game.turn !== 'blue') return null;
  return { level: run.level, seed: mix(run.seed, run.level) };
}

/**
 * The rival's move, to pass to {@link playRun}.
 *
 * @throws `game-over` or `not-your-turn`
 */
export function rivalMove(run: Run): Move<Point> {
  checkKind(run, 'run');
  if (run.status !== 'playing') unwrap(gameOver());
  return chooseMove(run.game, rivalTurn(run) ?? fail('not-your-turn', "It is the player's turn."));
}

/** Checks a run that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreRun(data: unknown): Result<{ readonly run: Run }> {
  return restore('run', 'run', data, (stored) => {
    checkOption('seed', stored.seed, SEED);
    checkOption('level', stored.level, LEVEL);
    const { seed, stats } = createRun({
      seed: stored.seed,
      stats: storedObject('stats', stored.stats),
    } as object);
    const moves = storedList('moves', storedObject('record', stored.record).moves, MAX_PLIES) as Move[];
    const played = Array.from(moves).reduce(playRun, startLevel(seed, stored.level as number, stats));
    if (stats.wins < played.score) fail('bad-data', `${stats.wins} wins are fewer than the score.`);
    // The stored wins already count this level.
    const run = { ...played, stats };
    return played.status === 'over' || stored.status === 'over' ? endRun(run) : run;
  });
}

const isGivenUp = ({ status, record }: Run): boolean => status === 'over' && record.result === '*';

const RUN: Contest<Run> = {
  definition: yote,
  restore: (value) => unwrap(restoreRun(value)).run,
  record: (run) => (isGivenUp(run) ? declareResult(run.record, '0-1') : run.record),
  humanSides: () => ['red'],
  botTurn: rivalTurn,
  play: playRun,
  next: (run) =>
    run.status === 'cleared' ? nextLevel(run) : createRun({ seed: mix(run.seed, -1), stats: run.stats }),
  resign: (run) => (run.status === 'over' ? null : endRun(run)),
  summary(run, result, wording) {
    const key = run.status === 'cleared' ? 'levelCleared' : isGivenUp(run) ? 'runGivenUp' : 'runOver';
    return speaker(RUN_WORDS, wording)(key, { result, level: run.level, score: run.score });
  },
};

/**
 * Runs the ladder for a front end. It sells no hints, and `undo` takes back only a hop of the turn in progress.
 *
 * @throws `bad-data` for what `restoreRun` refuses, or `bad-option`
 * @example
 * const controller = createController(createRun());
 * controller.subscribe(({ value, view }) => draw(value.level, view));
 */
export function createController(
  run: Run,
  options?: ControllerOptions<Game, number, Point>,
): ConfigurableController<LocalState<Run, Point>> {
  return controlLocally(RUN, createSlicedBot(), run, options);
}
