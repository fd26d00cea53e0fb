/**
 * Online matches of Yoté, for both the server and the client.
 *
 * On the server, {@link createRoom} creates a room, and the referee, {@link receiveLive}, applies each event to it. The
 * referee is a pure function that validates moves and runs the clocks. Your server (the host) supplies the sockets,
 * storage and timers. On the client, {@link joinRoom} connects to the host and returns a controller for your UI.
 *
 * @module hourglass-jump/yote/referee
 * @group API: online play
 */

import type { Controller } from '../../controller/controller';
import type { JoinOptions, RoomState } from '../../online/client/types';
import type { SocketLike } from '../../online/client/sockets';
import * as client from '../../online/client/join';
import type { Result } from '../../core/errors';
import type { WordingOptions } from '../../core/wording';
import type { AnyServerMessage, AnyStateMessage } from '../../online/referee/messages';
import type { AnyRuling, RoomEvent } from '../../online/referee/receive';
import * as referee from '../../online/referee/receive';
import * as stored from '../../online/referee/restore';
import type { AnyRoom, AnyRoomOptions } from '../../online/referee/room';
import * as rooms from '../../online/referee/room';
import type { Match } from './match';
import type { MatchOptions } from '../../games/yote/options';
import type { Point } from '../../games/yote/rules/board';
import { yote } from '../../games/yote/rules/definition';

export type { AnyMatch } from '../../match/match';
export type { AnySettings, Opponent } from '../../match/options';
export type { Match };
export type { MatchOptions, MatchSettings } from '../../games/yote/options';
export type { Point } from '../../games/yote/rules/board';
export type { Game } from '../../games/yote/rules/game';
export type * from '../../controller/types';
export type * from '../../online/client/types';
export type { SocketLike } from '../../online/client/sockets';
export {
  CLOSE_CODES,
  type Answer,
  type AnyStateMessage,
  type ClientMessage,
  type AnyServerMessage,
  type UpdateMessage,
} from '../../online/referee/messages';
export type { RoomEvent } from '../../online/referee/receive';
export type { AnyRoom, RoomEnding, Seat } from '../../online/referee/room';

/**
 * The state of an online match: the match itself, the players' connections and the clocks. It is immutable, plain JSON.
 * Times are in milliseconds.
 */
export interface Room extends AnyRoom<Match> {}

/** The options of {@link createRoom}. Durations are in milliseconds, and can be up to 30 days. */
export interface RoomOptions extends AnyRoomOptions<MatchOptions> {}

/**
 * The referee's response to an event. The host should store `room` if its `revision` increased, then send `messages`,
 * and then set a timer to send a `tick` event at `wakeAt`.
 */
export interface Ruling extends AnyRuling<Match> {}

/** The whole room, as one player sees it. The referee sends it to a player who joins or sends `sync`. */
export interface StateMessage extends AnyStateMessage<Match> {}

/** Any message from {@link receiveLive}, which the host sends to a client as JSON. */
export type ServerMessage = AnyServerMessage<Match>;

/**
 * Creates a room for an online match. The match starts once both players have joined.
 *
 * @throws `bad-option` for an invalid option, or `bad-position` for an invalid or finished starting position.
 * @example
 * const room = createRoom({ match: BEST_OF_THREE, turnMs: 20_000 });
 */
export function createRoom(options: RoomOptions = {}): Room {
  return rooms.createRoom(yote, options);
}

/**
 * The referee: applies an event to a room, and returns the new room, the messages to send and the time of the next
 * `tick`. It has no side effects. Nothing that a client sends can make it throw.
 *
 * @param event - A player joining or leaving, a client's message, a timer `tick`, or a `resume` after server downtime.
 * @param now - The current time in milliseconds, such as `Date.now()`. All servers must use the same clock.
 * @throws `bad-option` if `now` or a field that the host fills in, such as `type` or `side`, is invalid.
 * @example
 * const ruling = receiveLive(room, { type: 'message', side, data }, Date.now());
 * await store(ruling.room);
 * for (const { to, data } of ruling.messages) sockets[to]?.send(JSON.stringify(data));
 */
export function receiveLive(room: Room, event: RoomEvent, now: number): Ruling {
  return referee.receiveLive(yote, room, event, now);
}

/**
 * Returns a snapshot of the room for a spectator. To keep it current, forward the same updates that the players get.
 *
 * @param now - The current time in milliseconds, on the same clock as for {@link receiveLive}.
 */
export function spectate(room: Room, now: number): Omit<StateMessage, 'side'> {
  return referee.spectate(yote, room, now);
}

/**
 * Creates the client for one player in a room. It returns a controller with the same interface as for local play. The
 * controller connects when it gets its first subscriber, and reconnects if the socket closes or stops responding.
 *
 * @param connect - Opens a new socket to a host that calls {@link receiveLive}. It is called again to reconnect.
 * @throws `bad-option` if `connect` is not a function or an option is invalid.
 * @example
 * const controller = joinRoom(() => new WebSocket(url, token));
 * controller.subscribe(({ view, message, online }) => draw(view, message, online.clocks));
 */
export function joinRoom(
  connect: () => SocketLike,
  options?: JoinOptions,
): Controller<RoomState<Match, Point>, WordingOptions> {
  return client.joinRoom(yote, connect, options);
}

/**
 * Validates a room that was saved as JSON.
 *
 * @param data - The result of `JSON.parse`, not the JSON text.
 * @returns `{ ok: true, room }`, or a refusal with the code `bad-data`. It never throws.
 */
export function restoreRoom(data: unknown): Result<{ readonly room: Room }> {
  return stored.restoreRoom(yote, data) as Result<{ readonly room: Room }>;
}
