/**
 * Matches of Hourglass Jump: a single game or the best of three, against a friend or the bot, with scoring, undo and
 * hints.
 *
 * Start with {@link createMatch}. For an interactive front end, pass the match to {@link createController}, which runs
 * the turn loop for you. To run the loop yourself, use {@link playMatch}, {@link botMove} and {@link nextGame}.
 * {@link createReplay} steps through a recorded game.
 *
 * The presets {@link SINGLE_GAME}, {@link BEST_OF_THREE} and {@link TOURNAMENT} are ready-made {@link MatchOptions}.
 *
 * @module hourglass-jump/match
 * @group API: essentials
 */

import { matchMode } from '../controller/game-mode';
import type { ControllerOptions, Controller, ControllerState } from '../controller/controller';
import { controlLocally } from '../controller/local';
import { type Replay, replayOf, type ReplayOptions } from '../review/replay';
import type { Result } from '../core/errors';
import type { Move } from '../core/game';
import { withQuickHints } from '../worker/sliced';
import type { AnyMatch } from '../match/match';
import * as matches from '../match/match';
import * as opponents from '../match/opponent';
import type { GameRecord } from '../record/record';
import { type BotOptions, chooseMove, createSlicedBot } from './bot';
import type { MatchOptions, MatchSettings } from '../games/hourglass/options';
import type { Level } from '../games/hourglass/play/levels';
import type { Point } from '../games/hourglass/rules/board';
import { hourglass } from '../games/hourglass/rules/definition';
import type { Game } from '../games/hourglass/rules/game';

export type { AnyMatch } from '../match/match';
export type { AnySettings, Opponent } from '../match/options';
export type { BotOptions, Level } from '../games/hourglass/play/levels';
export type { BoardName, Point } from '../games/hourglass/rules/board';
export type { Game } from '../games/hourglass/rules/game';
export type { Replay, ReplayOptions, ReplayState } from '../review/replay';
export type { MoveReview } from '../core/search';
export type * from '../controller/types';
export { canUndo, humanSides } from '../match/match';
export { buyHint, HINT } from '../match/opponent';
export { BEST_OF_THREE, PACE, SINGLE_GAME } from '../match/options';
export {
  TOURNAMENT,
  type BotOpponent,
  type MatchOptions,
  type MatchSettings,
} from '../games/hourglass/options';

/**
 * The state of a match of Hourglass Jump: its options, current game, records and score. It is immutable, plain JSON.
 * Save it with `JSON.stringify`, and load it with `JSON.parse` and {@link restoreMatch}.
 */
export interface Match extends AnyMatch<Game, Point, MatchSettings> {}

/**
 * Creates a match of Hourglass Jump. By default, it is a single game between two people on one device, and the side
 * that moves first is chosen at random.
 *
 * @throws `bad-option` for an invalid option, or `bad-position` for an invalid or finished starting position.
 * @example
 * let match = createMatch({ ...BEST_OF_THREE, board: 'tall', opponent: { level: 'hard' } });
 * if (botTurn(match)) match = playMatch(match, botMove(match));
 */
export function createMatch(options: MatchOptions = {}): Match {
  return matches.createMatch(hourglass, options);
}

/** Returns the record (the starting position and moves) of the current game, `match.game`. */
export function currentRecord(match: Match): GameRecord<Game, Point> {
  return matches.currentRecord(match);
}

/**
 * Plays a move for the side to move, and returns the new match. If the move ends the game, `wins`, `winner` and
 * `status` are updated too.
 *
 * @param move - Move text or a move object.
 * @throws An `EngineError` if the move is illegal, with the same `code` that `validateMove` returns.
 * @example
 * match = playMatch(match, legalMoves(match.game)[0]);
 * if (match.status === 'between-games') match = nextGame(match);
 */
export function playMatch(match: Match, move: Move | string): Match {
  return matches.playMatch(hourglass, match, move);
}

/**
 * Starts the next game, and returns the new match. The loser of the last game moves first. After a stand-off (a draw),
 * the side that moved second now moves first.
 *
 * @throws `wrong-status` unless `match.status` is `'between-games'`, or `too-large` if the match has 1,000 games.
 */
export function nextGame(match: Match): Match {
  return matches.nextGame(hourglass, match);
}

/**
 * Takes back the last move that a human made in the current game, along with the bot's reply, and returns the new
 * match. It can also undo the move that ended the game. If there is nothing to undo, the match is unchanged.
 *
 * @throws `no-undo` in a tournament or an online match.
 */
export function undoMatch(match: Match): Match {
  return matches.undoMatch(hourglass, match);
}

/**
 * Returns the bot's `level` and `seed` if it is the bot's turn, or `null` otherwise. Pass them to `chooseMove`, for
 * example in a worker, to get the same move as {@link botMove}.
 */
export function botTurn(match: Match): Required<BotOptions> | null {
  return opponents.botTurn(match);
}

/**
 * Returns the bot's move without playing it. Pass the move to {@link playMatch}.
 *
 * @throws `game-over` if the current game has ended, or `not-your-turn` if it is a human's turn.
 * @example
 * if (botTurn(match)) match = playMatch(match, botMove(match));
 */
export function botMove(match: Match): Move<Point> {
  return opponents.botMove(match, chooseMove);
}

/**
 * Validates a match that was saved as JSON, by replaying all its moves.
 *
 * @param data - The result of `JSON.parse`, not the JSON text.
 * @returns `{ ok: true, match }`, or a refusal with the code `bad-data`. It never throws.
 */
export function restoreMatch(data: unknown): Result<{ readonly match: Match }> {
  return matches.restoreMatch(hourglass, data);
}

/**
 * Creates a controller that runs a match for your front end. It handles the countdown, taps on the board, the bot's
 * turns, hints, undo and starting the next game. Subscribe to it, and draw each state that it gives you.
 *
 * @throws `bad-data` if the match fails {@link restoreMatch}, or `bad-option` for an invalid option.
 * @example
 * const controller = createController(createMatch({ opponent: { level: 'normal' } }), { coins: 100 });
 * controller.subscribe(({ view, message }) => draw(view, message));
 * board.onclick = (event) => controller.tap(event.target.id);
 */
export function createController(
  match: Match,
  options?: ControllerOptions<Game, Level, Point>,
): Controller<ControllerState<Match, Point>> {
  return controlLocally(matchMode(hourglass), withQuickHints(createSlicedBot()), match, options);
}

/**
 * Creates a replay that steps through a recorded game from its start. You can open it at once, and add the reviews
 * later with `configure`.
 *
 * Like a controller's state, its state has a `view` of the board to draw, and `cues`: the events of the latest change,
 * such as a hop or a capture, for which you can play a sound or an animation. So the same code can present both.
 *
 * @throws `bad-data` if the record fails `restoreRecord`, or `bad-option` for an invalid option.
 * @example
 * const replay = createReplay(record, { reviews: review(record) });
 * replay.subscribe(({ view, message }) => draw(view, message));
 * nextButton.onclick = replay.forward;
 */
export function createReplay(record: GameRecord<Game, Point>, options?: ReplayOptions<Point>): Replay<Point> {
  return replayOf(hourglass, record, options);
}
