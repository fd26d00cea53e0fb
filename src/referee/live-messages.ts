// The wider protocol that `receiveLive` and `joinRoom` speak.

import type { RefusalDetails } from '../core/errors';
import type { Side } from '../core/sides';
import type { AnyMatch } from '../match/match';
import type { Answer, AnyStateMessage, ClientMessage } from './messages';

/** The codes with which a host closes a connection that is not to come back. */
export const CLOSE_CODES = { replaced: 4000, refused: 4001 } as const;

/**
 * What a client may send to `receiveLive`. `sync` asks for the whole state. With `round`, a request that
 * arrives late cannot touch the rematch.
 */
export type LiveClientMessage =
  | ((ClientMessage | { readonly type: 'rematch' }) & { readonly round?: number })
  | { readonly type: 'ping' | 'sync' };

/** The whole room, sent on joining and when asked for. */
export interface AnyLiveState<M extends AnyMatch = AnyMatch> extends AnyStateMessage<M> {
  /** How many rematches came before this match. */
  readonly round: number;
  /** The side that has offered a rematch. */
  readonly offer: Side | null;
  readonly pauseMs: number;
}

/** One change, the same for everyone. It follows the state whose `revision` is one less, and whose `round` is the same. */
export interface UpdateMessage extends Omit<AnyLiveState, 'type' | 'side' | 'match' | 'pauseMs'> {
  readonly type: 'update';
  /** The move that was played, as text. */
  readonly move?: string;
}

/** What only the sender of a message is told. By a `pong`'s revision it can see that it has missed a change. */
export type LiveAnswer =
  | (Answer & { readonly round: number; readonly details?: RefusalDetails })
  | { readonly type: 'pong'; readonly revision: number };

export type AnyLiveMessage = AnyLiveState | UpdateMessage | LiveAnswer;
