// The evaluation's weights, from bench/tune.ts. Change one only when the arena shows that it helps.

export const PIECE = 100;

/** For being the one to move. */
export const TEMPO = 4;

/** For each piece on the board. */
export const IN_PLAY = 2;

/** For having a piece in hand. A drop can threaten anywhere, or wait. */
export const HAS_HAND = 70;

/** For a second and a third piece in hand. */
export const IN_RESERVE = 8;

/** For the side that is ahead, for each pair of pieces that has left the game. */
export const TRADED = 7;

/** For the side that is ahead, for each ply that it is into the last `HOME_STRETCH`. */
export const LATE_LEAD = 6;
export const HOME_STRETCH = 30;

/** Against each two pieces of one side that stand next to each other, since neighbours are targets. */
export const CROWDED = 4;

/** For each step open to a side with an empty hand, so that a removal leaves such a rival the fewest moves. */
export const MOBILE = 3;

/** For each square from which a side can threaten a jump, and not be jumped. */
export const SAFE_THREAT = 5;

/** For such a square that threatens two jumps. */
export const MOVER_FORK = 42;
export const WAITER_FORK = 7;

/** Against the mover, if one of its pieces can be jumped, or more than one. */
export const THREATENED = 17;
export const FORKED = 175;

/** For a jump that is open to the mover: most of the two pieces that it will take. */
export const OPEN_JUMP = 150;
