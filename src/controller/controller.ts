// What an app sees of a controller. Apps may mock these types, so what is new goes in a type that extends them.

import type { AnyGame, Move, Outcome } from '../core/game';
import type { BySide, Side } from '../core/sides';
import type { WordingOptions } from '../core/wording';
import type { Pace } from '../match/options';
import type { RoomEnding } from '../referee/room';
import type { Cue } from '../ui/cues';
import type { View } from '../ui/view';

/** What a player can do, beside tapping the board. */
export type ControllerAction = 'stop' | 'undo' | 'redo' | 'hint' | 'next' | 'resign';

/**
 * The turn loop of a front end: subscribe, draw, and forward taps. Its functions need no `this`.
 * Its timers, its bot and its socket run only while it has a subscriber.
 *
 * @typeParam S - its state
 */
export interface Controller<S = ControllerState> {
  /** The same object until something changes. */
  getState(): S;
  /** Calls the listener at once, and at each change. Returns the function that unsubscribes. */
  subscribe(listener: (state: S) => void): () => void;
  /** A tap that means nothing sets `message` to the reason. */
  tap(point: string): void;
  /** Ends a chain where it stands. */
  stop(): void;
  /** Takes back a hop of this turn, or else goes back to the player's last turn. */
  undo(): void;
  /** Reverses an undo. */
  redo(): void;
  /** Buys a hint, which is paid for as it is shown. */
  hint(): void;
  /** Goes on to the next game or level. After the end it starts again or, online, offers a rematch. */
  next(): void;
  /** Gives up a run or an online match. */
  resign(): void;
  /** Stops it for good. A bot that you gave it stays open. */
  close(): void;
}

/** How a game ended, on the board or off it. */
export interface GameResult {
  readonly winner: Side | null;
  readonly ending: Outcome['reason'] | Exclude<RoomEnding, 'match'>;
}

/**
 * All that a front end draws.
 *
 * @typeParam V - the match or the run
 * @typeParam P - its game's points
 */
export interface ControllerState<V = unknown, P extends string = string> {
  /** Ready to save. */
  readonly value: V;
  readonly view: View<P>;
  readonly phase: 'countdown' | 'your-turn' | 'waiting' | 'result';
  /** A call that this does not allow does nothing. */
  readonly can: Readonly<Record<ControllerAction, boolean>>;
  /** The sides that people play at this device. */
  readonly sides: readonly Side[];
  /** The number to show in the countdown. */
  readonly count: number | null;
  /** Whether the bot is working on its move or on a hint. */
  readonly busy: boolean;
  /** What to sound and animate for this change alone. */
  readonly cues: readonly Cue<P>[];
  /** One line for the player: the prompt, a hint, a refusal or the result. */
  readonly message: string;
  readonly coins: number;
  /** The hint that is on show. */
  readonly hint: Move<P> | null;
  readonly result: GameResult | null;
  /** Only from `joinRoom`. */
  readonly online?: OnlineStatus;
}

/** A cue from a controller or a replay. That of a capture has the `id` which the piece had in `view.pieces`. */
export type PieceCue<P extends string = string> =
  Exclude<Cue<P>, { type: 'capture' }> | (Extract<Cue<P>, { type: 'capture' }> & { readonly id: string });

/** What a controller tells of the play, beside its `message`. */
export interface Narration<P extends string = string> {
  /** The last move in words, with what it captured, for a live region. It is empty before the first. */
  readonly announcement: string;
  /** The line for each side's dock. */
  readonly messages: BySide<string>;
  /** What to sound and animate for this change alone. */
  readonly cues: readonly PieceCue<P>[];
}

/** The state from `createController`. */
export interface LocalState<V = unknown, P extends string = string>
  extends Omit<ControllerState<V, P>, 'cues'>, Narration<P> {}

/**
 * A controller that can be changed in place.
 *
 * @typeParam O - what can be changed
 */
export interface ConfigurableController<S = LocalState, O = ControllerSettings> extends Controller<S> {
  /**
   * Changes what is given, and keeps the rest, and the turn in progress too. `wording: {}` goes back to English.
   *
   * @throws `bad-option`, and then nothing has changed
   */
  configure(settings: O): void;
}

/** The state from `joinRoom`. Its `value` and `view` are `null` until the server first answers. */
export interface RoomControllerState<V = unknown, P extends string = string> extends Omit<
  ControllerState<V | null, P>,
  'view' | 'online'
> {
  readonly view: View<P> | null;
  readonly online: OnlineStatus;
}

/** The state from `joinRoom`, with all that it tells. */
export interface RoomState<V = unknown, P extends string = string>
  extends Omit<RoomControllerState<V, P>, 'cues'>, Narration<P> {
  readonly online: RoomStatus;
}

/** All that `joinRoom` knows of its room and its connection. */
export interface RoomStatus extends OnlineStatus {
  /** Whether the other player is connected, after the match too. */
  readonly isRivalHere: boolean;
  /** What is still unsent, or `null`. Store it whenever it changes, for the option of the same name. */
  readonly pending: Pending | null;
}

/** What a client has yet to send. It is plain JSON: store it as it is, and give it to the next `joinRoom`. */
export interface Pending {
  readonly kind: 'pending';
  readonly version: 1;
  /** These three say which match it is for, and which seat. */
  readonly seed: number;
  readonly side: Side;
  readonly round: number;
  /** The oldest first. */
  readonly requests: readonly (
    | { readonly type: 'move'; readonly ply: number; readonly move: string }
    | { readonly type: 'resign' | 'rematch' }
  )[];
}

/** The options of `joinRoom`. */
export interface JoinOptions extends WordingOptions {
  /** The last `state.online.pending`. It is sent if it still applies, and if it is damaged it does no harm. */
  readonly pending?: unknown;
}

/** How an online match and its connection stand. */
export interface OnlineStatus {
  /** `replaced` and `refused` are final, and lock the board. */
  readonly connection: 'connecting' | 'open' | 'replaced' | 'refused';
  /** Whether a move, a resignation or an offer of a rematch has yet to be answered. */
  readonly unsent: boolean;
  /** Whether the match waits for its second player: the time to show the invitation. */
  readonly isInviting: boolean;
  /**
   * What is left of the turn, and of each absent player's grace period, rounded up to whole seconds. While the
   * connection is down they are not known, and are `null`.
   */
  readonly clocks: { readonly timeLeftMs: number | null; readonly graceLeftMs: BySide<number | null> };
}

/**
 * What a controller asks of a bot. A sliced bot will do, and so will one from `connectBot`.
 *
 * @typeParam G - its game
 * @typeParam L - that game's levels
 */
export interface ControllerBot<G = AnyGame, L = string | number> {
  /** The signal aborts once the move is no longer wanted. */
  chooseMove(
    game: G,
    options: { readonly level: L; readonly seed: number; readonly signal: AbortSignal },
  ): Promise<Move | string>;
  /** The move to advise. */
  hint(game: G, options: { readonly signal: AbortSignal }): Promise<Move | string>;
}

/** How a controller or a replay shows a game. */
export interface DisplayOptions extends WordingOptions {
  /** The side whose end is at the bottom. Default: the player's, or else Red. */
  readonly facing?: Side;
  /** Any part of `PACE`, to use in its place. */
  readonly pace?: Partial<Pace>;
}

/** The options of `createController` that `configure` can change. */
export interface ControllerSettings extends DisplayOptions {
  /** The wallet that hints are paid from. Default 0. */
  readonly coins?: number;
}

/** The options of `createController`. */
export interface ControllerOptions<
  G = AnyGame,
  L = string | number,
  P extends string = string,
> extends ControllerSettings {
  /** Default: a sliced bot, which needs no worker, and gives its best hint after 1.5 seconds at most. */
  readonly bot?: ControllerBot<G, L>;
  /** `false` turns undo off. */
  readonly undo?: boolean;
  /** Asked about each move of a player. If it gives a text, that is shown, and the turn starts again. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it may simply not return
  veto?(move: Move<P>, game: G): string | null | undefined | false | void;
}
