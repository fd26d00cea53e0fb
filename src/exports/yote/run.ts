/**
 * The run, Yoté's single-player mode: a ladder of 12 levels with one game at each. The player is Red, and the bot (the
 * rival) is Blue. At each level the bot searches deeper and the move limit is shorter. A win clears the level, and a
 * loss or a draw ends the run.
 *
 * Start with {@link createRun}. For an interactive front end, pass the run to {@link createController}. To run the turn
 * loop yourself, use {@link playRun}, {@link rivalMove} and {@link nextLevel}.
 *
 * @module hourglass-jump/yote/run
 * @group API: Yoté
 */

import type { Controller, ControllerOptions, ControllerState } from '../../controller/controller';
import type { GameMode } from '../../controller/game-mode';
import { controlLocally } from '../../controller/local';
import { unwrap } from '../../core/errors';
import { mix } from '../../core/random';
import { createTranslator } from '../../core/wording';
import type { Point } from '../../games/yote/rules/board';
import { yote } from '../../games/yote/rules/definition';
import type { Game } from '../../games/yote/rules/game';
import { createRun, endRun, nextLevel, playRun, restoreRun, rivalTurn, type Run } from '../../games/yote/run';
import { RUN_WORDS } from '../../games/yote/wording';
import { declareResult } from '../../record/record';
import { createSlicedBot } from './bot';

export type * from '../../controller/types';
export type { MoveReview } from '../../core/search';
export type { BotOptions } from '../../games/yote/play/levels';
export * from '../../games/yote/run';
export type { Replay, ReplayOptions, ReplayState } from '../../review/replay';
export { createReplay } from './match';
export type { Game, Point };

const isGivenUp = ({ status, record }: Run): boolean => status === 'over' && record.result === '*';

/** Adapts a run to the local controller, which also runs matches. */
const RUN: GameMode<Run> = {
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
    return createTranslator(RUN_WORDS, wording)(key, { result, level: run.level, score: run.score });
  },
};

/**
 * Creates a controller that plays a run in your front end, like the controller for a match. A run has no hints, and
 * `undo` can only take back a hop of the move that is being entered.
 *
 * @throws `bad-data` if the run fails {@link restoreRun}, or `bad-option` for an invalid option.
 * @example
 * const controller = createController(createRun());
 * controller.subscribe(({ value, view }) => draw(value.level, view));
 */
export function createController(
  run: Run,
  options?: Omit<ControllerOptions<Game, number, Point>, 'hint'>,
): Controller<ControllerState<Run, Point>> {
  return controlLocally(RUN, createSlicedBot(), run, options);
}
