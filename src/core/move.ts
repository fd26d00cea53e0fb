/** One whole turn. Those that the engine gives may be shared and frozen, so copy one to add to it. */
export interface Move<P extends string = string> {
  /** A Yoté step is a `slide`. */
  readonly kind: 'slide' | 'jump' | 'drop';
  /** Each point that the piece stands on, in order. A drop has one. */
  readonly path: readonly P[];
  /** The piece passed over at each hop and then, in Yoté, the pieces removed. */
  readonly captures: readonly P[];
}

/** The pieces that the side which starts a line takes in it, less those that it loses. */
export function piecesWon(line: readonly Move[]): number {
  return line.reduce((won, { captures }, ply) => won + (ply % 2 ? -captures.length : captures.length), 0);
}

/** Tells apart the moves that the rules give. */
export function keyOf({ path, captures }: Move): string {
  return `${path.join()} ${[...captures].sort().join()}`;
}
