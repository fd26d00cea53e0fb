/** The score of a game won now. A win in `n` plies scores `WIN - n`, so the quicker win is preferred. */
export const WIN = 10000;

/** Room for the deepest search, and then a capture of every piece. */
export const MAX_PLY = 96;

/** Any score this far from 0 is a proven result. */
export const DECIDED = 9000;

/** In place of a score or a solver's value: it takes a search to tell. */
export const UNKNOWN = 100_000;

/** The 32 bits of a word, and none. */
export const BIT_PLACES = 33;

/** For each side, each place to leave and each to take. */
export const HISTORY_SIZE = 2 * 33 * 33;

// A node's spare word sorts its move: rank × MOVE_INDEXES + the move's index, counted down.
export const ORDER = 3;
export const MOVE_INDEX_BITS = 14;
export const MOVE_INDEXES = 1 << 14;

// The ranks of quiet moves: their history, and one of these on top.
export const MAX_HISTORY = 256;
export const KILLER = 2048;
export const THREAT = 1024;
export const BLUNDER = -1024;

// The order in which a position's moves are tried.
export const TABLE_MOVE = 0;
export const CAPTURES = 1;
export const QUIET_MOVES = 2;
