/**
 * Online matches of Hourglass Jump, as a pure function of a room and an event. The client is here too.
 *
 * @module hourglass-jump/referee
 */

import type { ConfigurableController, JoinOptions, RoomState } from '../../controller/controller';
import type { SocketLike } from '../../controller/link';
import * as client from '../../controller/online';
import type { Result } from '../../core/errors';
import type { Side } from '../../core/sides';
import type { WordingOptions } from '../../core/wording';
import type {
  Answer,
  AnyLiveState,
  AnyStateMessage,
  LiveAnswer,
  UpdateMessage,
} from '../../referee/messages';
import type { AnyRuling, RoomEvent } from '../../referee/receive';
import * as referee from '../../referee/receive';
import * as stored from '../../referee/restore';
import type { AnyRoom, AnyRoomOptions } from '../../referee/room';
import * as rooms from '../../referee/room';
import type { Match } from './match';
import type { MatchOptions } from './options';
import type { Point } from './rules/board';
import { hourglass } from './rules/definition';

export type { AnyMatch } from '../../match/match';
export type { AnySettings, Opponent } from '../../match/options';
export type { Match };
export type { MatchOptions, MatchSettings } from './options';
export type { Level } from './play/levels';
export type { BoardName, Point } from './rules/board';
export type { Game } from './rules/game';
export type * from '../../controller/types';
export type {
  JoinOptions,
  Pending,
  RoomControllerState,
  RoomState,
  RoomStatus,
} from '../../controller/controller';
export type { SocketLike } from '../../controller/link';
export {
  CLOSE_CODES,
  type Answer,
  type AnyStateMessage,
  type ClientMessage,
  type LiveAnswer,
  type LiveClientMessage,
  type UpdateMessage,
} from '../../referee/messages';
export type { RoomEvent } from '../../referee/receive';
export type { AnyRoom, Seat } from '../../referee/room';

/** An online match with its clocks. It is plain JSON, and no function changes it. Times are in milliseconds. */
export interface Room extends AnyRoom<Match> {}

/** The options of {@link createRoom}. Each time may be up to 30 days. */
export interface RoomOptions extends AnyRoomOptions<MatchOptions> {}

/** What the host is to do: store the room if its revision rose, then send the messages, then set a timer. */
export interface Ruling extends AnyRuling<Match> {}

/** The whole room as one player may see it. A client keeps the one with the highest `revision`. */
export interface StateMessage extends AnyStateMessage<Match> {}

/** What the host sends to a client, as JSON. */
export type ServerMessage = StateMessage | Answer;

/** The whole room as one player may see it, from {@link receiveLive}. */
export interface LiveStateMessage extends AnyLiveState<Match> {}

/** What the host sends to a client of {@link receiveLive}, as JSON. */
export type LiveServerMessage = LiveStateMessage | UpdateMessage | LiveAnswer;

/** A {@link Ruling} with the messages of {@link receiveLive}. */
export interface LiveRuling extends Omit<Ruling, 'messages'> {
  readonly messages: readonly { readonly to: Side; readonly data: LiveServerMessage }[];
}

/**
 * Opens a room, which waits for both players to join.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const room = createRoom({ match: BEST_OF_THREE, turnMs: 20_000 });
 */
export function createRoom(options: RoomOptions = {}): Room {
  return rooms.createRoom(hourglass, options);
}

/**
 * The referee, in a protocol that sends the whole state at each change.
 *
 * @deprecated Use {@link receiveLive}, whose messages are short and which {@link joinRoom} is made for.
 */
export function receive(room: Room, event: RoomEvent, now: number): Ruling {
  return referee.receive(hourglass, room, event, now) as Ruling;
}

/**
 * The referee. Nothing that a client sends makes it throw, and a host only stores the room and forwards the messages.
 *
 * @param now - the time in milliseconds, on a clock that all servers share
 * @throws `bad-option` if the host's own part of the event is wrong
 * @example
 * const ruling = receiveLive(room, { type: 'message', side, data }, Date.now());
 * await store(ruling.room);
 * for (const { to, data } of ruling.messages) sockets[to]?.send(JSON.stringify(data));
 */
export function receiveLive(room: Room, event: RoomEvent, now: number): LiveRuling {
  return referee.receiveLive(hourglass, room, event, now) as LiveRuling;
}

/** The room as a spectator may see it. The updates that the players get apply to it too. */
export function spectate(room: Room, now: number): Omit<LiveStateMessage, 'side'> {
  return referee.spectate(hourglass, room, now) as Omit<LiveStateMessage, 'side'>;
}

/**
 * Plays one seat of a room, with the same controller as local play. It connects with the first subscriber,
 * and again whenever the connection closes or falls silent.
 *
 * @param connect - opens a new socket to a host that calls {@link receiveLive}
 * @example
 * const controller = joinRoom(() => new WebSocket(url, token));
 * controller.subscribe(({ view, message, online }) => draw(view, message, online.clocks));
 */
export function joinRoom(
  connect: () => SocketLike,
  options?: JoinOptions,
): ConfigurableController<RoomState<Match, Point>, WordingOptions> {
  return client.joinRoom(hourglass, connect, options);
}

/** Checks a room that comes back from storage, already parsed from JSON. Refuses with `bad-data`. */
export function restoreRoom(data: unknown): Result<{ readonly room: Room }> {
  return stored.restoreRoom(hourglass, data) as Result<{ readonly room: Room }>;
}
