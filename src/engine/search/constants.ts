/** The score of a game won now. A win in `n` plies scores `WIN - n`, so the quicker win is preferred. */
export const WIN = 10000;

/** Room for the deepest search, and then a capture of every piece. */
export const MAX_PLY = 96;

/** Any score this far from 0 is a proven result. */
export const DECIDED = 9000;

export const HISTORY_SIZE = 2 * 33 * 33;

// A node's spare word sorts its move: rank × MAX_MOVES + the move's index.
export const ORDER = 3;
export const FIRST = 1 << 19;
export const CAPTURE = 1 << 18;
export const MAX_HISTORY = 256;
