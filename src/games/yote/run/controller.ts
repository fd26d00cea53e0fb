import type { Contest } from '../../../controller/contest';
import type { Controller, ControllerOptions, ControllerState } from '../../../controller/controller';
import { controlLocally } from '../../../controller/local';
import { unwrap } from '../../../core/errors';
import { mix } from '../../../core/random';
import { speaker } from '../../../core/wording';
import { declareResult } from '../../../record/record';
import { createSlicedBot } from '../bot';
import type { Point } from '../rules/board';
import { yote } from '../rules/definition';
import type { Game } from '../rules/game';
import { RUN_WORDS } from '../wording';
import { createRun, endRun, nextLevel, playRun, restoreRun, rivalTurn, type Run } from './run';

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
  options?: ControllerOptions<Game, number>,
): Controller<ControllerState<Run, Point>> {
  return controlLocally(RUN, createSlicedBot(), run, options);
}
