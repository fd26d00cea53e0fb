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
