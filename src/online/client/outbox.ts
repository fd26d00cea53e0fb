// The online player's requests that the room has not confirmed yet. Apps store them, so they survive a page reload.

import { MAX_TEXT } from '../../board/move-text';
import type { GameDefinition } from '../../core/game';
import { checkOption, COUNT, SEED } from '../../core/options';
import { storedList, storedObject, storedOfKind } from '../../core/restore';
import { SIDES } from '../../core/sides';
import { wasPlayed } from '../referee/requests';
import type { OnlineStatus, Pending } from './types';
import type { RoomSnapshot } from './replica';

export type PendingRequest = Pending['requests'][number];

/** Why a request had no effect. Each reason is also the wording key of its message. */
export type DropReason = 'moveTooLate' | 'resignTooLate' | 'moveRolledBack';

export interface Outbox {
  readonly pending: Pending | null;
  /** The round in which the player offered a rematch. The referee forgets the offer when the player disconnects. */
  readonly rematchOfferedIn: number | null;
  /** Why the last request was dropped. The player is told about it until their next action. */
  readonly dropped: DropReason | null;
}

/** Creates an outbox that holds the requests in `stored`, which is the `pending` option of `joinRoom`. */
export function createOutbox(stored: unknown): Outbox {
  return { pending: readPending(stored), rematchOfferedIn: null, dropped: null };
}

export function hasRequest({ pending }: Outbox, type: PendingRequest['type']): boolean {
  return !!pending?.requests.some((request) => request.type === type);
}

/** Adds a request, unless one of the same type is already waiting or the client is a spectator. */
export function enqueue(
  outbox: Outbox,
  { match, side, round }: RoomSnapshot,
  request: PendingRequest,
): Outbox {
  if (!side || hasRequest(outbox, request.type)) return outbox;
  const requests = [...(outbox.pending?.requests ?? []), request];
  return {
    ...outbox,
    pending: { kind: 'pending', version: 1, seed: match.options.seed, side, round, requests },
  };
}

/** Removes the move that the referee has accepted or refused. Returns the same outbox if that move is not in it. */
export function acknowledge(outbox: Outbox, round: number, ply: number | null): Outbox {
  const { pending } = outbox;
  const isAnswered = (request: PendingRequest): boolean => request.type === 'move' && request.ply === ply;
  if (pending?.round !== round || !pending.requests.some(isAnswered)) return outbox;
  return { ...outbox, pending: filterRequests(pending, (request) => !isAnswered(request)) };
}

/** Drops the requests that the room already shows or can no longer grant, and renews a forgotten rematch offer. */
export function reconcile(
  definition: GameDefinition,
  outbox: Outbox,
  room: RoomSnapshot,
  connection: OnlineStatus['connection'],
): Outbox {
  const pending = outbox.pending && isForSeat(outbox.pending, room) ? outbox.pending : null;
  const statuses = new Map(
    pending?.requests.map((request) => [request, statusOf(definition, request, room)]),
  );
  const dropped = [...statuses.values()].find((status) => status !== 'unsent' && status !== 'done');
  const isOfferInRoom = room.offer === room.side;
  const hasOffered = room.phase === 'over' && (isOfferInRoom || outbox.rematchOfferedIn === room.round);
  const next = {
    pending: filterRequests(pending, (request) => statuses.get(request) === 'unsent'),
    rematchOfferedIn: hasOffered ? room.round : null,
    dropped: dropped ?? outbox.dropped,
  };
  const mayBeForgotten = connection === 'connecting' || (connection === 'open' && !isOfferInRoom);
  return hasOffered && mayBeForgotten ? enqueue(next, room, { type: 'rematch' }) : next;
}

function filterRequests(pending: Pending | null, keep: (request: PendingRequest) => boolean): Pending | null {
  const requests = pending?.requests.filter(keep) ?? [];
  return pending && requests.length > 0 ? { ...pending, requests } : null;
}

function isForSeat({ seed, side, round }: Pending, room: RoomSnapshot): boolean {
  return seed === room.match.options.seed && side === room.side && round === room.round;
}

type RequestStatus = 'unsent' | 'done' | DropReason;

function statusOf(definition: GameDefinition, request: PendingRequest, room: RoomSnapshot): RequestStatus {
  const { match, phase, ply, side = 'red', offer, ending, winner } = room;
  switch (request.type) {
    case 'rematch':
      return phase === 'over' && offer !== side ? 'unsent' : 'done';
    case 'resign':
      if (phase !== 'over') return 'unsent';
      return ending === 'resigned' && winner !== side ? 'done' : 'resignTooLate';
    case 'move': {
      if (request.ply < ply) {
        return wasPlayed(definition, match, side, request.ply, request.move) ? 'done' : 'moveTooLate';
      }
      if (phase === 'over') return 'moveTooLate';
      const position = definition.formatPosition(match.game);
      const isSamePosition = request.ply === ply && (request.seenPosition ?? position) === position;
      const isOurTurn = phase === 'playing' && match.game.turn === side;
      const isPlayable = isSamePosition && isOurTurn && definition.validateMove(match.game, request.move).ok;
      // The move was legal when the player chose it, and the room has not moved past it, so the room went back.
      return isPlayable ? 'unsent' : 'moveRolledBack';
    }
  }
}

/** Longer JSON text is not parsed. Real data has about 300 characters. */
const MAX_PENDING_TEXT = 10_000;

/** Reads what an app stored. Damaged data is ignored, because it must not keep a player out of the match. */
function readPending(data: unknown): Pending | null {
  try {
    const isText = typeof data === 'string' && data.length <= MAX_PENDING_TEXT;
    const {
      seed,
      side,
      round,
      requests: list,
    } = storedOfKind('pending', isText ? JSON.parse(data.trim()) : data);
    checkOption('seed', seed, SEED);
    checkOption('side', side, { choices: SIDES });
    checkOption('round', round, COUNT);
    const requests = Array.from(storedList('requests', list, 3), readRequest);
    return requests.length > 0
      ? ({ kind: 'pending', version: 1, seed, side, round, requests } as Pending)
      : null;
  } catch {
    return null;
  }
}

function readRequest(data: unknown): PendingRequest {
  const { type, ply, move, seenPosition } = storedObject('a request', data);
  checkOption('type', type, { choices: ['move', 'resign', 'rematch'] });
  if (type !== 'move') return { type } as PendingRequest;
  checkOption('ply', ply, COUNT);
  for (const text of seenPosition === undefined ? [move] : [move, seenPosition]) {
    checkOption('the length of a text', typeof text === 'string' && text.length, { range: [1, MAX_TEXT] });
  }
  return { type, ply, move, ...(seenPosition !== undefined && { seenPosition }) } as PendingRequest;
}
