// How selective the search is. Change a figure only when the arena shows that it helps.

/** Pruning happens only this near the horizon. */
export const PRUNING_DEPTH = 4;

/** How far a score is taken to move in one ply. A line that needs more is pruned. */
export const MARGIN = 90;

/** Where the score lies this far below alpha for each ply left, only threats and a few other moves are tried. */
export const FUTILITY = 60;

/** Reductions happen only this far from the horizon. */
export const REDUCTION_DEPTH = 3;

/** Near the horizon, the moves after the first `MOVES_KEPT × (1 + depth²)` are pruned. */
export const MOVES_KEPT = 2;

/** The most captures tried in one position beyond the horizon. */
export const CAPTURES_KEPT = 3;

/** In sixteenths: how much depth a late move loses. */
export const REDUCTION = 4;

/** What a quiet move gains in the history for each ply of a cutoff. Without one it loses 1 a ply. */
export const CUTOFF_BONUS = 8;
