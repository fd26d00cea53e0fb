// What the referee and its clients say to each other.

import { type ErrorCode, isObject, type RefusalDetails, refuse, type Result } from '../core/errors';
import type { Move } from '../core/game';
import { bySide, type BySide, type Side } from '../core/sides';
import type { AnyMatch } from '../match/match';
import type { AnyRoom, RoomEnding } from './room';

/** What a client may send. A move carries the `ply` of the state that it answers. */
export type ClientMessage =
  { readonly type: 'move'; readonly ply: number; readonly move: Move | string } | { readonly type: 'resign' };

/** The whole room as one player may see it. A client keeps the one with the highest `revision`. */
export interface AnyStateMessage<M extends AnyMatch = AnyMatch> {
  readonly type: 'state';
  /** The side of the player that it is for. */
  readonly side: Side;
  readonly revision: number;
  readonly ply: number;
  readonly phase: AnyRoom['phase'];
  readonly match: M;
  readonly winner: Side | null;
  readonly ending: RoomEnding | null;
  /** Of the countdown or the turn. It is a span, so the client's clock need not agree with the server's. */
  readonly timeLeftMs: number | null;
  readonly connected: BySide<boolean>;
  /** How long a dropped player has to come back. */
  readonly graceLeftMs: BySide<number | null>;
}

/** What the sender of a message is told. */
export type Answer =
  | { readonly type: 'accepted'; readonly ply: number }
  | {
      readonly type: 'refused';
      readonly ply: number | null;
      readonly code: ErrorCode;
      readonly message: string;
    };

/** The part of a state that is the same for everyone, and short. */
export type Progress = Omit<AnyStateMessage, 'type' | 'side' | 'match'>;

export function stateFor(side: Side, room: AnyRoom, now: number): AnyStateMessage {
  return { type: 'state', side, ...progressOf(room, now), match: room.match };
}

export function progressOf(room: AnyRoom, now: number): Progress {
  const { revision, ply, phase, winner, ending, seats } = room;
  const left = (until: number | null): number | null => (until === null ? null : until - now);
  return {
    revision,
    ply,
    phase,
    winner,
    ending,
    timeLeftMs: left(room.deadline),
    connected: bySide((side) => seats[side].connection !== null),
    graceLeftMs: bySide((side) => left(seats[side].graceUntil)),
  };
}

/** Reads the envelope of whatever a client sent. The move inside is for `validateMove`. */
export function readClientMessage(
  data: unknown,
): Result<
  { readonly type: 'resign' } | { readonly type: 'move'; readonly ply: number; readonly move: unknown }
> {
  try {
    const { type, ply, move } = isObject(data) ? data : ({} as Record<string, unknown>);
    if (type === 'resign') return { ok: true, type };
    if (type === 'move' && Number.isSafeInteger(ply) && Number(ply) >= 0) {
      return { ok: true, type, ply: Number(ply), move };
    }
  } catch {
    // A getter or a proxy can throw on any read. That is as malformed as anything else.
  }
  const shapes = '{ type: "move", ply: a whole number, move } or { type: "resign" }';
  return refuse('malformed', `A message is ${shapes}${typeof data === 'string' ? ', not text' : ''}.`);
}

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

/**
 * One change, the same for everyone. It follows the state whose `revision` is one less, and whose `round` is the
 * same.
 */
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
