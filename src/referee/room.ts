import { checkAgrees, checkOptions } from '../core/options';
import { bySide, type BySide, type Side } from '../core/sides';
import type { MatchOptions } from '../games/hourglass/options';
import { createMatch, type Match } from '../match/match';

/** A player's place in a room. */
export interface Seat {
  /** The host's name for the player's connection, or `null` while there is none. */
  readonly connection: string | null;
  /** When a dropped player loses. */
  readonly graceUntil: number | null;
}

/**
 * Why a room is over: the `match` was won on the board, or the loser `resigned`, let the turn timer run out
 * (`timeout`) or stayed away past the grace period (`dropped`). `abandoned`, with no winner, takes 1,000 games.
 */
export type RoomEnding = 'match' | 'resigned' | 'timeout' | 'dropped' | 'abandoned';

/** An online match with its clocks. It is plain JSON, and no function changes it. Times are in milliseconds. */
export interface Room {
  readonly kind: 'room';
  readonly version: 1;
  readonly match: Match;
  readonly turnMs: number;
  readonly graceMs: number;
  readonly phase: 'waiting' | 'countdown' | 'playing' | 'over';
  readonly seats: BySide<Seat>;
  /** When the countdown or the turn ends. */
  readonly deadline: number | null;
  /** Unlike `match.winner`, this also counts a win off the board. */
  readonly winner: Side | null;
  readonly ending: RoomEnding | null;
  /** Moves played in the whole match. The next move must carry this number. */
  readonly ply: number;
  /** Rises with every change, for compare-and-swap in a store. */
  readonly revision: number;
  /** The time of the last change. An earlier `now` is taken as this. */
  readonly time: number;
}

/** The options of {@link createRoom}. Each time may be up to 30 days. */
export interface RoomOptions {
  /** The options of `createMatch`. The opponent is always `'online'`. */
  readonly match?: MatchOptions;
  /** The time for each turn. Default 30,000. */
  readonly turnMs?: number;
  /** The time that a dropped player has to come back. Default 30,000. */
  readonly graceMs?: number;
}

const ROOM_OPTIONS = {
  match: {},
  turnMs: { range: [1, 2_592_000_000], default: 30_000 },
  graceMs: { range: [0, 2_592_000_000], default: 30_000 },
} as const;

/** The most characters in the name of a connection. */
export const MAX_CONNECTION = 256;

/**
 * Opens a room, which waits for both players to join.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * const room = createRoom({ match: BEST_OF_THREE, turnMs: 20_000 });
 */
export function createRoom(options: RoomOptions = {}): Room {
  checkOptions(options, ROOM_OPTIONS);
  const { turnMs = ROOM_OPTIONS.turnMs.default, graceMs = ROOM_OPTIONS.graceMs.default } = options;
  const { options: settings } = createMatch(options.match);
  checkAgrees('opponent', options.match?.opponent, 'online', 'a room');
  return {
    kind: 'room',
    version: 1,
    match: createMatch({ ...settings, opponent: 'online' }),
    turnMs,
    graceMs,
    phase: 'waiting',
    seats: bySide(() => ({ connection: null, graceUntil: null })),
    deadline: null,
    winner: null,
    ending: null,
    ply: 0,
    revision: 0,
    time: 0,
  };
}
