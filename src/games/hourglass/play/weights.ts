// The evaluation's weights. Change one only when the arena shows that it helps.

export const PIECE = 100;

/** For each piece on the centre line, where it has the most ways to go. */
export const CENTRED = 1;

// The rest count for the side that is ahead.

/** For each piece that the trailer has lost: an even trade brings the win nearer. */
export const TRADED = 25;

/** Against each slide that the trailer still has. */
export const UNHEMMED = 2;

/** Against each of the leader's pieces, for each step beyond two that it hangs back from the nearest rival. */
export const HANGING_BACK = 7;

/** For each slide left before the stand-off, so that shuffling costs something. */
export const TIME_LEFT = 1;
