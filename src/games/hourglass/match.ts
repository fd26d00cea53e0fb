/**
 * Matches of Hourglass Jump: presets, the bot as an opponent, undo and hints.
 *
 * @module hourglass-jump/match
 */

import { matchContest } from '../../controller/contest';
import type { ConfigurableController, ControllerOptions, LocalState } from '../../controller/controller';
import { controlLocally } from '../../controller/local';
import { type Replay, replayOf, type ReplayOptions } from '../../controller/replay';
import type { Result } from '../../core/errors';
import type { Move } from '../../core/game';
import { withQuickHints } from '../../engine/sliced';
import type { AnyMatch } from '../../match/match';
import * as matches from '../../match/match';
import * as opponents from '../../match/opponent';
import type { GameRecord } from '../../record/record';
import { type BotOptions, chooseMove, createSlicedBot } from './bot';
import type { MatchOptions, MatchSettings } from './options';
import type { Level } from './play/levels';
import type { Point } from './rules/board';
import { hourglass } from './rules/definition';
import type { Game } from './rules/game';

export type { AnyMatch } from '../../match/match';
export type { AnySettings, Opponent } from '../../match/options';
export type { BotOptions, Level } from './play/levels';
export type { BoardName, Point } from './rules/board';
export type { Game } from './rules/game';
export type { Replay, ReplayOptions, ReplayState } from '../../controller/replay';
export type { MoveReview, ReviewedMove } from '../../core/search';
export type * from '../../controller/types';
export { canUndo, humanSides } from '../../match/match';
export { buyHint, HINT } from '../../match/opponent';
export { BEST_OF_THREE, PACE, SINGLE_GAME } from '../../match/options';
export { TOURNAMENT, type BotOpponent, type MatchOptions, type MatchSettings } from './options';

/** A match of Hourglass Jump at any moment. It is plain JSON, and no function changes it. */
export interface Match extends AnyMatch<Game, Point, MatchSettings> {}

/**
 * Starts a match of Hourglass Jump.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * let match = createMatch({ ...BEST_OF_THREE, board: 'tall', opponent: { level: 'hard' } });
 * if (botTurn(match)) match = playMatch(match, botMove(match));
 */
export function createMatch(options: MatchOptions = {}): Match {
  return matches.createMatch(hourglass, options);
}

/** The record of `match.game`. */
export function currentRecord(match: Match): GameRecord<Game, Point> {
  return matches.currentRecord(match);
}

/**
 * Plays a move for the side whose turn it is, and scores the game if that ends it.
 *
 * @throws the refusal that `validateMove` gives
 */
export function playMatch(match: Match, move: Move | string): Match {
  return matches.playMatch(hourglass, match, move);
}

/**
 * Starts the next game. The loser moves first, or after a stand-off whoever did not start it.
 *
 * @throws `wrong-status` unless the match is between games, and `too-large` after 1,000 games
 */
export function nextGame(match: Match): Match {
  return matches.nextGame(hourglass, match);
}

/**
 * Goes back to a person's last turn in this game, past the bot's reply and past the game's end.
 * With nothing to take back, the match stays as it is.
 *
 * @throws `no-undo` online
 */
export function undoMatch(match: Match): Match {
  return matches.undoMatch(hourglass, match);
}

/** On the bot's turn, the options for `chooseMove` that give its move, as in a worker. Otherwise `null`. */
export function botTurn(match: Match): Required<BotOptions> | null {
  return opponents.botTurn(match);
}

/**
 * The bot's move, to pass to {@link playMatch}.
 *
 * @throws `game-over` or `not-your-turn`
 */
export function botMove(match: Match): Move<Point> {
  return opponents.botMove(match, chooseMove);
}

/** Checks a match that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreMatch(data: unknown): Result<{ readonly match: Match }> {
  return matches.restoreMatch(hourglass, data);
}

/**
 * Runs a match for a front end: the countdown, taps, the bot's turns, hints, undo and the next game.
 *
 * @throws `bad-data` for what `restoreMatch` refuses, or `bad-option`
 * @example
 * const controller = createController(createMatch({ opponent: { level: 'normal' } }), { coins: 100 });
 * controller.subscribe(({ view, message }) => draw(view, message));
 * board.onclick = (event) => controller.tap(event.target.id);
 */
export function createController(
  match: Match,
  options?: ControllerOptions<Game, Level, Point>,
): ConfigurableController<LocalState<Match, Point>> {
  return controlLocally(matchContest(hourglass), withQuickHints(createSlicedBot()), match, options);
}

/**
 * Steps through a record from its start, with the view and the cues of a controller.
 *
 * @throws `bad-data` for what `restoreRecord` refuses, or `bad-option`
 * @example
 * const replay = createReplay(record, { reviews: review(record) });
 * replay.subscribe(({ view, message }) => draw(view, message));
 * nextButton.onclick = replay.forward;
 */
export function createReplay(record: GameRecord<Game, Point>, options?: ReplayOptions<Point>): Replay<Point> {
  return replayOf(hourglass, record, options);
}
