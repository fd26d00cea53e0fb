/**
 * Online matches of Hourglass Jump, as a pure function of a room and an event. It has no sockets and no timers.
 *
 * @module hourglass-jump/referee
 */

export type { ClientMessage, ServerMessage, StateMessage } from '../../referee/messages';
export { receive, type RoomEvent, type Ruling } from '../../referee/receive';
export { restoreRoom } from '../../referee/restore';
export { createRoom, type Room, type RoomEnding, type RoomOptions, type Seat } from '../../referee/room';
