/** The score of a game won now. A win in `n` plies scores `WIN - n`, so the quicker win is preferred. */
export const WIN = 10000;

/** Room for the deepest search, and then a capture of every piece. */
export const MAX_PLY = 96;

/** Any score this far from 0 is a proven result. */
export const DECIDED = 9000;

/** The 32 bits of a word, and none. */
export const BIT_PLACES = 33;

/** For each side, each place to leave and each to take. */
export const HISTORY_SIZE = 2 * 33 * 33;

// A node's spare word sorts its move: rank × MOVE_INDEXES + the move's index, counted down.
export const ORDER = 3;
export const MOVE_INDEXES = 1 << 14;

// Ranks: the table's move, then captures less the score that they leave, then quiet moves by their history.
export const FIRST = 1 << 16;
export const CAPTURE = 1 << 15;
export const MAX_HISTORY = 256;
