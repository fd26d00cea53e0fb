// The messages between the referee and its clients.

import type { ErrorCode, RefusalDetails } from '../../core/errors';
import type { Move } from '../../core/game';
import type { BySide, Side } from '../../core/sides';
import type { AnyMatch } from '../../match/match';
import type { AnyRoom, RoomEnding } from './room';

/**
 * WebSocket close codes that tell `joinRoom` not to reconnect. Use `replaced` when another connection takes the seat,
 * and `refused` when the room or the token is unknown.
 */
export const CLOSE_CODES = /* @__PURE__ */ Object.freeze({ replaced: 4000, refused: 4001 } as const);

/**
 * A message from a client to the referee. `sync` asks for the whole state. Include `round` so that a delayed request
 * cannot affect a rematch.
 */
export type ClientMessage =
  | {
      readonly type: 'move';
      readonly round?: number;
      /** The `ply` of the state in which the move was chosen. */
      readonly ply: number;
      readonly move: Move | string;
      /**
       * The position in which the move was chosen, from `formatPosition`. If it is given, the move is refused in any
       * other position. After a server rollback, the same `ply` can have a different position.
       */
      readonly seenPosition?: string;
    }
  | { readonly type: 'resign' | 'rematch'; readonly round?: number }
  | { readonly type: 'ping' | 'sync' };

/** The whole room. The referee sends it to a player who joins or sends `sync`. */
export interface AnyStateMessage<M extends AnyMatch = AnyMatch> {
  /** Identifies the message. */
  readonly type: 'state';
  /** The side of the player who receives this message. */
  readonly side: Side;
  /** Increases with every change to the room. */
  readonly revision: number;
  /**
   * The server's time of the room's last change. A server that is restored from a backup uses the same revision numbers
   * again, and this tells them apart.
   */
  readonly time: number;
  /** The number of rematches before this match. */
  readonly round: number;
  /** The number of moves played in the whole match. Send it with the next move. */
  readonly ply: number;
  /** The room's phase. */
  readonly phase: AnyRoom['phase'];
  /** The match, with the current game and all records. */
  readonly match: M;
  /** The winner of the match, including a win by resignation or on time. */
  readonly winner: Side | null;
  /** Why the match ended, or `null` while it is in progress. */
  readonly ending: RoomEnding | null;
  /** The side that has offered a rematch. */
  readonly offer: Side | null;
  /** The pause between a game and the next countdown, in milliseconds. */
  readonly pauseMs: number;
  /**
   * The time left in the countdown or the turn. It is a duration, so the client's clock need not match the server's.
   */
  readonly timeLeftMs: number | null;
  /** Whether each player is connected. */
  readonly connected: BySide<boolean>;
  /** The time that each disconnected player has left to come back. */
  readonly graceLeftMs: BySide<number | null>;
}

/**
 * One change to the room, sent to both players. It applies to the state with the same `round` and the previous
 * `revision`.
 */
export interface UpdateMessage extends Omit<AnyStateMessage, 'type' | 'side' | 'match' | 'pauseMs'> {
  /** Identifies the message. */
  readonly type: 'update';
  /** The move that was played, as text. */
  readonly move?: string;
  /** The `time` of the state that this update applies to. */
  readonly previousTime: number;
}

/** The referee's reply to the sender of a message. A `pong` lets the client detect a missed update. */
export type Answer =
  | { readonly type: 'accepted'; readonly round: number; readonly ply: number }
  | {
      readonly type: 'refused';
      readonly round: number;
      readonly ply: number | null;
      readonly code: ErrorCode;
      readonly message: string;
      readonly details?: RefusalDetails;
    }
  | { readonly type: 'pong'; readonly revision: number; readonly time: number };

/** Any message from the referee, in either game. */
export type AnyServerMessage<M extends AnyMatch = AnyMatch> = AnyStateMessage<M> | UpdateMessage | Answer;
