export const TOP_LEVEL = 12;

export const LEVEL = { range: [1, TOP_LEVEL], default: 1 } as const;

/** The most positions that a level visits for one move. Nodes, not time, so that a seed replays everywhere. */
export function nodeBound(level: number): number {
  return 1000 * 2 ** level;
}

/** Moves for each side at this level of the run. */
export function moveLimitAt(level: number): number {
  return 63 - 3 * level;
}

/**
 * How far a level may misjudge a position, where a piece is 100. The evaluation sees short tactics by itself, so
 * with depth as their only difference, the lower levels would mostly draw with each other.
 */
export function blurAt(level: number): number {
  return Math.min(100, Math.max(0, 20 * (8 - level)));
}
