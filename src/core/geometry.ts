/** A point, with its place in a drawing. */
export interface PlacedPoint<P extends string = string> {
  readonly point: P;
  /** From the left, as Red sees the board. */
  readonly x: number;
  /** From the top, which is Blue's end. */
  readonly y: number;
}

/** A board, ready to draw. No two points are less than 1 apart, and the outermost lie on the edges. */
export interface Geometry<P extends string = string> {
  readonly width: number;
  readonly height: number;
  /** Row by row from Blue's end. */
  readonly points: readonly PlacedPoint<P>[];
  /** The straight lines along which pieces move, each with its points in order. */
  readonly lines: readonly (readonly P[])[];
}
