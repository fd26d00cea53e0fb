// The engine's fixed numbers. They have a file with no imports, since only from such a file does the bundler write
// them into the hot code as literals.

/** Words from one node to the next: own, rival, state, and a spare one for the caller. */
export const NODE = 4;

/** What one ply adds to a node's `state`. */
export const PLY = 256;

// A kernel's verdicts.
export const LOST = -1;
export const DRAWN = 0;
export const WON = 1;
export const ONGOING = 2;

/** The `maxMoves` of most kernels. */
export const MAX_MOVES = 1024;

/** The deepest that a search or a perft goes. */
export const MAX_DEPTH = 60;

/** Room for the deepest search, and then a capture of every piece. */
export const MAX_PLY = 96;

/** The score of a game won now. A win in `n` plies scores `WIN - n`, so the quicker win is preferred. */
export const WIN = 10000;

/** Any score this far from 0 is a proven result. */
export const DECIDED = 9000;

/** In place of a score or a solver's value: it takes a search to tell. */
export const UNKNOWN = 100_000;

/** In place of a score: the search has paused. Once negated it is below every alpha, so it starts no re-search. */
export const PAUSED = 200_000;

/** Listing and ranking this many captures takes about as long as visiting a node. */
export const CAPTURES_PER_NODE = 16;

/** In place of a move's index. */
export const NO_MOVE = -1;

// The steps of a principal variation search of one move.
export const NOT_BEGUN = 0;
export const REDUCED = 1;
export const NULL_WINDOW = 2;
export const FULL_WINDOW = 3;

// The stages in which a position's moves are tried.
export const TABLE_MOVE = 0;
export const CAPTURES = 1;
export const QUIET_MOVES = 2;

// A node's spare word sorts its move: rank × MOVE_INDEXES + the move's index, counted down.
export const ORDER = 3;
export const MOVE_INDEX_BITS = 14;
export const MOVE_INDEXES = 1 << 14;

// The rank of a quiet move is its history, with one of the other three added.
export const MAX_HISTORY = 256;
export const KILLER = 2048;
export const THREAT = 1024;
export const BLUNDER = -1024;

/** The 32 bits of a word, and none. */
export const BIT_PLACES = 33;

/** The history has a count for each side, each place to leave and each place to take. */
export const HISTORY_SIZE = 2 * 33 * 33;

/** Words in an entry of the transposition table. */
export const ENTRY = 4;

/** The entries of a full table, which takes 8 MB. */
export const MAX_ENTRIES = 1 << 19;

// What a score in the table says of the true one. An exact score has both flags, so no entry is 0.
export const AT_LEAST = 1;
export const AT_MOST = 2;
