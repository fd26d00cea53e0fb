/** A player's colour. Rank 1 is Red's end of the board. */
export type Side = 'red' | 'blue';

/** One value for each side. */
export type BySide<T> = Readonly<Record<Side, T>>;

export const SIDES = ['red', 'blue'] as const;

/** The rival of `side`. */
export function otherSide(side: Side): Side {
  return side === 'red' ? 'blue' : 'red';
}

export function sideName(side: Side): string {
  return side === 'red' ? 'Red' : 'Blue';
}

export function bySide<T>(valueOf: (side: Side) => T): BySide<T> {
  return { red: valueOf('red'), blue: valueOf('blue') };
}

/** The side that makes the move after `ply` moves. */
export function sideAt(starter: Side, ply: number): Side {
  return ply % 2 ? otherSide(starter) : starter;
}
