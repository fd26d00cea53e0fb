// The evaluation's weights. Change one only when arena matches show that the change helps.

/** The value of a piece, which sets the scale of all scores. */
export const PIECE = 100;

/** Bonus per piece on the centre line, where it has the most moves. Applies only when the piece counts are equal. */
export const CENTRED = 1;

// The remaining terms are scored for the leader, the side with more pieces. The other side is the trailer.

/** Bonus for being the leader. It offsets the penalties below. */
export const AHEAD = 440;

/** Penalty per piece that the trailer still has, so that the leader seeks even trades. */
export const UNTRADED = 40;

/** Penalty per point that the trailer can reach without crossing a point where it could be jumped. */
export const ROOM = 7;

/** Penalty per slide that the trailer can make now to a point where it cannot be jumped. */
export const SAFE_SLIDE = 10;

/** Penalty per step by which a leader's piece is more than two steps from the nearest enemy piece. */
export const LEADER_DISTANCE = 9;

/** Penalty if any of the leader's pieces can be jumped. Applies once the trailer has `HUNTED` pieces or fewer. */
export const EXPOSED_LEADER = 60;
export const HUNTED = 2;

/**
 * Bonus per piece that the trailer has on the centre line, where it can be jumped two ways, less the same for the
 * leader.
 */
export const FLANKED = 5;

/** Bonus per slide left before the stand-off, so that aimless moves cost the leader something. */
export const TIME_LEFT = 2;
