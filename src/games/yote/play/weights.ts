// The evaluation's weights. Change one only when the arena shows that it helps.

export const PIECE = 100;

/** For each piece on the board, for a side that is playing to capture. */
export const IN_PLAY = 1;

/** For each piece in hand, where it is safe, for a side that is behind or is sitting on its lead. */
export const IN_HAND = 2;

/** A side that is ahead plays quietly once fewer plies than this are left. */
export const HOME_STRETCH = 20;

/** Against each piece that stands next to one of its own, since neighbours are targets. */
export const CROWDED = 4;

/** For each step open to a side with an empty hand, so that a removal leaves such a rival the fewest moves. */
export const MOBILE = 1;

/** For a jump that is open to the mover: most of the two pieces that it will take. */
export const OPEN_JUMP = 150;
