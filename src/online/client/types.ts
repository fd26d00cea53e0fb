// The public types of the online client.

import type { ControllerState } from '../../controller/controller';
import type { BySide, Side } from '../../core/sides';
import type { WordingOptions } from '../../core/wording';
import type { View } from '../../ui/view';

/** The state of a controller from `joinRoom`. `value` and `view` are `null` until the server's first message. */
export interface RoomState<V = unknown, P extends string = string> extends Omit<
  ControllerState<V | null, P>,
  'view'
> {
  /** The board to draw, or `null` until the server's first message. */
  readonly view: View<P> | null;
  /** The status of the connection, the clocks and the unsent requests. */
  readonly online: OnlineStatus;
}

/** Requests that the server has not confirmed. It is plain JSON: store it as it is, and pass it to `joinRoom`. */
export interface Pending {
  /** Identifies this kind of stored value. */
  readonly kind: 'pending';
  /** The version of the stored format. */
  readonly version: 1;
  /**
   * The match's seed. With `side` and `round`, it identifies the seat that the requests belong to, so each room needs a
   * different seed.
   */
  readonly seed: number;
  /** The player's side. */
  readonly side: Side;
  /** The number of rematches before this match. */
  readonly round: number;
  /** The requests, oldest first. */
  readonly requests: readonly (
    | {
        readonly type: 'move';
        readonly ply: number;
        readonly move: string;
        /** The position in which the player chose the move. Data stored by earlier releases does not have it. */
        readonly seenPosition?: string;
      }
    | { readonly type: 'resign' | 'rematch' }
  )[];
}

/** The options of `joinRoom`. */
export interface JoinOptions extends WordingOptions {
  /**
   * The last stored `state.online.pending`, as an object or as JSON text. Its requests are sent if they still apply.
   * Damaged data is ignored.
   */
  readonly pending?: unknown;
}

/** The status of an online match and its connection. */
export interface OnlineStatus {
  /**
   * `replaced` means that the seat was opened somewhere else, and `refused` that the server rejected this client. Both
   * are final and lock the board.
   */
  readonly connection: 'connecting' | 'open' | 'replaced' | 'refused';
  /** Whether a move, a resignation or a rematch offer is waiting for the server to confirm it. */
  readonly unsent: boolean;
  /** Whether the match is waiting for its second player. Show the invitation link while this is `true`. */
  readonly isInviting: boolean;
  /** Whether the other player is connected. It stays up to date after the match has ended. */
  readonly isRivalHere: boolean;
  /**
   * The requests that the server has not confirmed, or `null`. Store this whenever it changes, and pass it to
   * `joinRoom` as `pending` after a page reload.
   */
  readonly pending: Pending | null;
  /**
   * The time left for the current turn, and for each disconnected player to come back, rounded up to whole seconds. A
   * value is `null` if its clock is not running, or while this client is offline.
   */
  readonly clocks: { readonly timeLeftMs: number | null; readonly graceLeftMs: BySide<number | null> };
}
