/**
 * Online matches of Hourglass Jump, as a pure function of a room and an event. It has no sockets and no timers.
 *
 * @module hourglass-jump/referee
 */

export type { ClientMessage, ServerMessage, StateMessage } from './messages';
export { receive, type RoomEvent, type Ruling } from './receive';
export { restoreRoom } from './restore';
export { createRoom, type Room, type RoomEnding, type RoomOptions, type Seat } from './room';
