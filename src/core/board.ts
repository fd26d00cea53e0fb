import { LOWER_A, ONE } from './ascii';
import { bitsOf, SIDES, type BitGame, type Move, type Piece } from './types';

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

/** A point as the rules see it. */
export interface Spot<P extends string> {
  readonly point: P;
  /** Its place in a bitboard. */
  readonly bits: number;
  readonly slides: Link<P>[];
  readonly hops: Link<P>[];
}

/** One slide or one hop that the lines allow. */
export interface Link<P extends string> {
  readonly to: Spot<P>;
  /** The point that a hop passes over. For a slide, the same as `to`. */
  readonly over: Spot<P>;
  /** This link as a whole turn. Frozen, since every list of legal moves shares it. */
  readonly move: Move<P>;
}

export interface Board<P extends string> {
  /** From Blue's end, as position text has them. */
  readonly rows: readonly (readonly Spot<P>[])[];
  readonly lines: readonly (readonly P[])[];
  readonly spots: readonly Spot<P>[];
  /** For `spotNamed`. */
  readonly grid: readonly (Spot<P> | undefined)[];
}

/** Works out every slide and hop from a board's rows and the lines that cross them. */
export function buildBoard<P extends string>(
  rows: readonly P[][],
  crossLines: readonly P[][],
  bitsAt: (point: P) => number,
): Board<P> {
  const spotRows = rows.map((row) =>
    row.map((point): Spot<P> => ({ point, bits: bitsAt(point), slides: [], hops: [] })),
  );
  const spots = spotRows.flat();
  const grid = Array.from({ length: 6 * 9 }, (_, index) =>
    spots.find(({ point }) => 9 * fileOf(point) + rankOf(point) === index),
  );
  const lines = [...rows.filter((row) => row.length > 1), ...crossLines];
  for (const line of lines.flatMap((line) => [line, [...line].reverse()])) {
    line.forEach((point, index) => {
      const [from, next, beyond] = [0, 1, 2].map((ahead) =>
        spots.find((spot) => spot.point === line[index + ahead]),
      );
      if (!from || !next) return;
      from.slides.push({ to: next, over: next, move: frozenMove('slide', [point, next.point], []) });
      if (!beyond) return;
      from.hops.push({
        to: beyond,
        over: next,
        move: frozenMove('jump', [point, beyond.point], [next.point]),
      });
    });
  }
  return { rows: spotRows, lines, spots, grid };
}

/** The spot whose name stands in `text` at `at`, if there is one. */
export function spotNamed<P extends string>(board: Board<P>, text: string, at: number): Spot<P> | undefined {
  const file = text.charCodeAt(at) - LOWER_A;
  const rank = text.charCodeAt(at + 1) - ONE;
  return file >= 0 && file < 6 && rank >= 0 && rank < 9 ? board.grid[9 * file + rank] : undefined;
}

export function frozenMove<P extends string>(kind: Move['kind'], path: P[], captures: P[]): Move<P> {
  return Object.freeze({ kind, path: Object.freeze(path), captures: Object.freeze(captures) });
}

/** The name of a point. Files and ranks count from 0. */
export function pointAt<P extends string>(file: number, rank: number): P {
  return ('abcdef'[file] + (rank + 1)) as P;
}

export function fileOf(point: string): number {
  return 'abcdef'.indexOf(point[0]);
}

export function rankOf(point: string): number {
  return Number(point[1]) - 1;
}

export function countPieces(board: Board<string>, bits: number): number {
  let count = 0;
  for (const spot of board.spots) if (spot.bits & bits) count++;
  return count;
}

export function listPieces<P extends string>(board: Board<P>, game: BitGame): Piece<P>[] {
  return SIDES.flatMap((side) =>
    board.spots.filter((spot) => spot.bits & bitsOf(game, side)).map(({ point }) => ({ point, side })),
  );
}

export function placeBoard<P extends string>(board: Board<P>, xOf: (point: P) => number): Geometry<P> {
  const points = board.rows.flatMap((row, y) => row.map(({ point }) => ({ point, x: xOf(point), y })));
  return {
    width: Math.max(...points.map(({ x }) => x)),
    height: board.rows.length - 1,
    points,
    lines: board.lines.map((line) => [...line]),
  };
}
