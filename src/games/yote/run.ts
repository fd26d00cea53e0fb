// The run, Yoté's single-player mode: a ladder of 12 levels with one game at each.

import { checkKind, fail, type Result, unwrap } from '../../core/errors';
import { gameOver, type Move } from '../../core/game';
import { checkOption, checkOptions, COUNT, SEED } from '../../core/options';
import { mix, randomSeed } from '../../core/random';
import { restore, storedList, storedObject } from '../../core/restore';
import { runToCompletion } from '../../engine/task';
import { advance, createRecord, type GameRecord, MAX_PLIES } from '../../record/record';
import { type BotOptions, chooseMoveTask, LEVEL, moveLimitAt, TOP_LEVEL } from './play/levels';
import type { Point } from './rules/board';
import { yote } from './rules/definition';
import type { Game } from './rules/game';
import { createGame } from './rules/notation';

/** A player's statistics, which carry over from one run to the next. */
export interface RunStats {
  /** The total number of levels won, across all runs. */
  readonly wins: number;
  /** The highest score of a finished run, or `null` before the first one ends. */
  readonly best: number | null;
}

/**
 * The state of a run. It is immutable, plain JSON. Save it with `JSON.stringify`, and load it with `JSON.parse` and
 * {@link restoreRun}.
 */
export interface Run {
  readonly kind: 'run';
  readonly version: 1;
  /** The random seed for the bot's choices. */
  readonly seed: number;
  /** The current level, from 1 to 12. */
  readonly level: number;
  /** The number of levels won in this run. */
  readonly score: number;
  /** The player's statistics, including this run. */
  readonly stats: RunStats;
  /** `cleared` means that the player has won this level. Call {@link nextLevel} to continue. */
  readonly status: 'playing' | 'cleared' | 'over';
  /** The game at the current level. */
  readonly game: Game;
  /** The record of the game at the current level. */
  readonly record: GameRecord<Game, Point>;
}

/** The options of {@link createRun}. */
export interface RunOptions {
  /** The random seed for the bot's choices. Default: a random seed. */
  readonly seed?: number;
  /** The `stats` of the previous run, to carry over. Default: no wins and no best score. */
  readonly stats?: RunStats;
}

/**
 * Creates a run at level 1.
 *
 * @throws `bad-option` for an invalid option.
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
 * Plays a move for the side to move, and returns the new run. If the move ends the game, `status`, `score` and `stats`
 * are updated too. Winning level 12 ends the run.
 *
 * @param move - Move text or a move object.
 * @throws An `EngineError` if the move is illegal, with the same `code` that `validateMove` returns.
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

/**
 * Ends the run, as when the player gives up, and counts its score towards `stats.best`. A run that is already over is
 * unchanged.
 */
export function endRun(run: Run): Run {
  checkKind(run, 'run');
  return { ...run, status: 'over', stats: { ...run.stats, best: Math.max(run.stats.best ?? 0, run.score) } };
}

/**
 * Starts the next level, and returns the new run.
 *
 * @throws `wrong-status` unless `run.status` is `'cleared'`.
 */
export function nextLevel(run: Run): Run {
  checkKind(run, 'run');
  if (run.status !== 'cleared') {
    fail(
      'wrong-status',
      `The next level can start only after a level is cleared, but the run is ${run.status}.`,
    );
  }
  return startLevel(run.seed, run.level + 1, run.stats);
}

/**
 * Returns the bot's `level` and `seed` if it is the bot's turn, or `null` otherwise. Pass them to `chooseMove`, for
 * example in a worker, to get the same move as {@link rivalMove}.
 */
export function rivalTurn(run: Run): Required<BotOptions> | null {
  checkKind(run, 'run');
  if (run.status !== 'playing' || run.game.turn !== 'blue') return null;
  return { level: run.level, seed: mix(run.seed, run.level) };
}

/**
 * Returns the bot's move without playing it. Pass the move to {@link playRun}.
 *
 * @throws `game-over` if the level or the run has ended, or `not-your-turn` if it is the player's turn.
 */
export function rivalMove(run: Run): Move<Point> {
  checkKind(run, 'run');
  if (run.status !== 'playing') unwrap(gameOver());
  return runToCompletion(
    chooseMoveTask(run.game, rivalTurn(run) ?? fail('not-your-turn', "It is the player's turn.")),
  );
}

/**
 * Validates a run that was saved as JSON, by replaying the moves of its current level.
 *
 * @param data - The result of `JSON.parse`, not the JSON text.
 * @returns `{ ok: true, run }`, or a refusal with the code `bad-data`. It never throws.
 */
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
    if (stats.wins < played.score) {
      fail('bad-data', `stats.wins is ${stats.wins}, which is less than the score.`);
    }
    // Keep the stored stats: they already include a win at this level, which the replay has counted again.
    const run = { ...played, stats };
    return played.status === 'over' || stored.status === 'over' ? endRun(run) : run;
  });
}
