// The evaluation's weights. Change one only when the arena shows that it helps.

export const PIECE = 100;

/** In a level game, for each piece on the centre line, where it has the most ways to go. */
export const CENTRED = 1;

// The rest count for the side that is ahead.

/** Makes up for what the others take away. */
export const AHEAD = 440;

/** Against each piece that the trailer still has: an even trade brings the win nearer. */
export const UNTRADED = 40;

/** Against each point that the trailer can reach without passing where it would be jumped. */
export const ROOM = 7;

/** Against each such slide that it has now. */
export const SAFE_SLIDE = 10;

/** Against each of the leader's pieces, for each step beyond two that it hangs back from the nearest rival. */
export const HANGING_BACK = 9;

/** Against a piece of the leader's that can be jumped, once the trailer has no more than `HUNTED`. */
export const HANGING = 60;
export const HUNTED = 2;

/** For each piece more that the trailer has on the centre line, where it can be jumped two ways. */
export const FLANKED = 5;

/** For each slide left before the stand-off, so that shuffling costs something. */
export const TIME_LEFT = 2;
