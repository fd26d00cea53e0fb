// The public types of the controllers.

import type { AnyGame, Move, Outcome } from '../core/game';
import type { BySide, Side } from '../core/sides';
import type { WordingOptions } from '../core/wording';
import type { HINT } from '../match/opponent';
import type { Pace } from '../match/options';
import type { Cue } from '../ui/cues';
import type { View } from '../ui/view';

/** The names of the actions that a player can take, apart from tapping the board. */
export type ControllerAction = 'stop' | 'undo' | 'redo' | 'hint' | 'next' | 'resign';

/**
 * Runs a game for a front end: subscribe to it, draw its state, and forward the player's taps. Its methods do not use
 * `this`, so you can pass them as callbacks. Its timers, bot and socket run only while it has a subscriber.
 *
 * @typeParam S - the type of its state
 * @typeParam O - the settings that `configure` can change
 */
export interface Controller<S = ControllerState, O = ControllerSettings> {
  /** Returns the current state. It is the same object until something changes. */
  getState(): S;
  /** Calls `listener` with the current state, and again after each change. Returns a function that unsubscribes. */
  subscribe(listener: (state: S) => void): () => void;
  /** Handles a tap on a point, such as `'b2'`. If the tap is not allowed, `state.message` says why. */
  tap(point: string): void;
  /**
   * Plays a whole turn for the player, as if it had been tapped in. It replaces any part of the turn that has been
   * entered. If the move is illegal, no piece moves and `state.message` says why. Like a tap, it has no effect unless
   * `state.phase` is `'your-turn'`.
   *
   * @param move - a move object, or move text
   * @example
   * controller.play('a2xc2xa4');
   */
  play(move: Move | string): void;
  /**
   * Makes one slide or one hop with the piece on `from`, whichever piece is selected. If the step is illegal, no piece
   * moves, the selection is cleared and `state.message` says why. Yoté's drops and removals are entered with `tap`.
   *
   * @param to - where the piece was released. If that is `from` or is not a point, the drag is called off quietly.
   * @example
   * controller.drag('b2', 'b3');
   */
  drag(from: string, to: string | null | undefined): void;
  /** Ends a jump chain on the piece's current point. */
  stop(): void;
  /** Takes back the last hop of a jump chain in progress. Otherwise, goes back to the player's previous turn. */
  undo(): void;
  /** Reverses the last `undo`. */
  redo(): void;
  /** Asks for a hint. The coins are charged when the hint appears in `state.hint`. */
  hint(): void;
  /** Starts the next game or level. After a match or run has ended, starts a new one or, online, offers a rematch. */
  next(): void;
  /** Resigns a Yoté run or an online match. */
  resign(): void;
  /**
   * Changes the given settings. Other settings and a turn in progress are kept. Pass `wording: {}` to go back to
   * English.
   *
   * @throws `bad-option` if a setting is invalid, in which case nothing changes
   */
  configure(settings: O): void;
  /** Stops the controller permanently. It does not close a bot that you passed in. */
  close(): void;
}

/** How a game ended. */
export interface GameResult {
  /** The side that won, or `null` if nobody did. */
  readonly winner: Side | null;
  /** Why the game ended: by the rules, or by a resignation, a timeout or a lost connection. */
  readonly ending: Outcome['reason'] | 'resigned' | 'timeout' | 'dropped' | 'abandoned';
}

/**
 * Everything that a front end needs to draw.
 *
 * @typeParam V - the match or the run
 * @typeParam P - the names of the game's points
 */
export interface ControllerState<V = unknown, P extends string = string> {
  /** The current match or run. It is plain JSON, so you can save it as it is. */
  readonly value: V;
  /** The board, pieces and prompt to draw. */
  readonly view: View<P>;
  /** What is happening now. `waiting` means that the bot, the rival or the server has to act. */
  readonly phase: 'countdown' | 'your-turn' | 'waiting' | 'result';
  /** Which methods are available now, such as `can.undo`. Calling an unavailable method has no effect. */
  readonly can: Readonly<Record<ControllerAction, boolean>>;
  /** The sides that people play on this device. */
  readonly sides: readonly Side[];
  /** The number to show during the countdown, and otherwise `null`. */
  readonly count: number | null;
  /** Whether the bot is working on its move or on a hint. */
  readonly busy: boolean;
  /** The sounds and animations for this state change only. */
  readonly cues: readonly PieceCue<P>[];
  /** One line of text for the player: a prompt, a hint, the reason for a refusal, or the result. */
  readonly message: string;
  /**
   * Text for an ARIA live region, to use alongside another for `message`. It describes the last move and its captures,
   * and is empty at the start. After an undo, a seek in a replay or a repeated refusal, it describes that event instead.
   * A text that would be the same twice in a row gets a trailing no-break space, so that screen readers read it again.
   */
  readonly announcement: string;
  /** A message for each side, for layouts that give each player a panel of their own. */
  readonly messages: BySide<string>;
  /** The coins that the player has left for hints. */
  readonly coins: number;
  /** The suggested move while a hint is shown, and otherwise `null`. */
  readonly hint: Move<P> | null;
  /** How the current game ended, or `null` while it is in progress. */
  readonly result: GameResult | null;
}

/** A cue from a controller or a replay. A capture cue also has the `id` that the piece had in `view.pieces`. */
export type PieceCue<P extends string = string> =
  Exclude<Cue<P>, { type: 'capture' }> | (Extract<Cue<P>, { type: 'capture' }> & { readonly id: string });

/**
 * The methods that a controller needs from a bot. A sliced bot has them, and so does a bot from `connectBot`.
 *
 * @typeParam G - the type of the game
 * @typeParam L - the game's bot levels
 */
export interface ControllerBot<G = AnyGame, L = string | number> {
  /** Returns the bot's move. `signal` aborts when the move is no longer needed. */
  chooseMove(
    game: G,
    options: { readonly level: L; readonly seed: number; readonly signal: AbortSignal },
  ): Promise<Move | string>;
  /** Returns the move to suggest to the player. `signal` aborts when the hint is no longer needed. */
  hint(game: G, options: { readonly signal: AbortSignal }): Promise<Move | string>;
}

/** Options for how a controller or a replay shows a game. */
export interface DisplayOptions extends WordingOptions {
  /** The side at the bottom of the board. Default: the player's side, or Red if there is no single player. */
  readonly facing?: Side;
  /** Overrides any of the timings in `PACE`. */
  readonly pace?: Partial<Pace>;
}

/** The options of `createController` that `configure` can change. */
export interface ControllerSettings extends DisplayOptions {
  /** The coins that the player has for buying hints. Default: 0. */
  readonly coins?: number;
}

/** The options of `createController`. */
export interface ControllerOptions<
  G = AnyGame,
  L = string | number,
  P extends string = string,
> extends ControllerSettings {
  /**
   * The bot that plays and finds hints. Default: a sliced bot, which needs no worker and searches for at most 1.5
   * seconds for a hint.
   */
  readonly bot?: ControllerBot<G, L>;
  /**
   * Overrides the price of a hint (`coins`, default 20) or how long it is shown (`showMs`, default 2000). `coins: 0`
   * makes hints free, and `showMs: Infinity` keeps a hint until the player's next move. `configure` cannot change it.
   */
  readonly hint?: Partial<typeof HINT>;
  /**
   * Called when the bot fails to give a move or a hint, with what it threw, or with an `EngineError` for its illegal
   * move. The controller then asks for the move again. Default: the error is passed to `console.error`.
   */
  readonly onError?: (error: unknown) => void;
  /** Set to `false` to turn undo off. Default: `true`. */
  readonly undo?: boolean;
  /**
   * Called with each move that a player completes, and the game before it. Return a string to reject the move: the
   * string becomes `state.message`, and the turn starts again.
   */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it may simply not return
  veto?(move: Move<P>, game: G): string | null | undefined | false | void;
}
