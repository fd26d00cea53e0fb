// A board as a graph of points joined by slides and hops, with conversions between point names and bitboards.

import { fail, quote } from '../core/errors';
import { deepFreeze } from '../core/freeze';
import type { AnyGame, Geometry, Move, Piece } from '../core/game';
import { checkOption } from '../core/options';
import { type Side, SIDES } from '../core/sides';
import { lowest, lowestIndex } from '../core/bits';
import { LOWER_A, MAX_FILES, MAX_RANKS, ONE } from './ascii';

/** A game state with one bitboard for each side's pieces. Both games have this shape. */
export interface BitGame extends AnyGame {
  readonly redBits: number;
  readonly blueBits: number;
}

/** Returns the bitboard of one side's pieces. */
export function sideBits(game: BitGame, side: Side): number {
  return side === 'red' ? game.redBits : game.blueBits;
}

/** A point of the board with its precomputed data. A `point` is only a name, such as `'b2'`. */
export interface Spot<P extends string> {
  readonly point: P;
  /**
   * The point's mask in a bitboard. The neck (the centre point in Hourglass Jump) has three bits, so a loop over pieces
   * must clear the whole mask at each step, not just the lowest bit.
   */
  readonly bits: number;
  /** A bitboard of the adjacent points, with exactly one bit for each, even for the neck. */
  adjacent: number;
  /** The slides and hops from this point, indexed by the destination's lowest bit. Read it with `stepTo`. */
  readonly steps: Step<P>[];
}

/** One slide or one hop along a line of the board, regardless of where the pieces are. */
export interface Step<P extends string> {
  readonly to: Spot<P>;
  /** The point that a hop passes over. For a slide, the same as `to`. */
  readonly over: Spot<P>;
  /** The move that consists of this step alone. */
  readonly move: Move<P>;
  /** For a slide, the hop in the same direction, if the line is long enough. */
  readonly hop: Step<P> | undefined;
}

/** The words that a game's rules use for its board, so that refusals use them too. */
export interface Terms {
  /** What a place on the board is called. */
  readonly point: 'point' | 'square';
  /** How a slide goes, as the start of a sentence. */
  readonly slide: string;
  /** How a jump goes, as the start of a sentence. */
  readonly jump: string;
}

/** The fixed structure of a board: its points, lines and lookup tables. It holds no pieces. */
export interface Board<P extends string> {
  readonly terms: Terms;
  /** The rows, starting at Blue's end as in position text. */
  readonly rows: readonly (readonly Spot<P>[])[];
  readonly lines: readonly (readonly P[])[];
  readonly spots: readonly Spot<P>[];
  /** The spots indexed by file and rank. Read it with `spotNamed`. */
  readonly grid: readonly (Spot<P> | undefined)[];
  /** The spots indexed by their lowest bit. Read it with `firstSpot`. */
  readonly byBit: readonly Spot<P>[];
  /** The parsed form of each move from `internMove`, so that `readMove` need not parse those moves. */
  readonly interned: Map<unknown, ParsedMove<P>>;
  /** The result of `boardGeometry`, once it has been asked for. */
  geometry?: Geometry<P>;
}

/** A well-formed move whose points are all on the board. It has not been checked for legality yet. */
export interface ParsedMove<P extends string> {
  readonly ok: true;
  readonly kind: Move['kind'];
  readonly path: readonly Spot<P>[];
  readonly removals: readonly Spot<P>[];
}

/**
 * Builds a board, precomputing every slide and hop.
 *
 * @param rows - The points of each row, starting at Blue's end. A row of two or more points is also a line.
 * @param crossLines - The other lines, which run across the rows.
 * @param bitsAt - Returns the bitboard mask of a point.
 */
export function buildBoard<P extends string>(
  terms: Terms,
  rows: readonly P[][],
  crossLines: readonly P[][],
  bitsAt: (point: P) => number,
): Board<P> {
  const spotRows = rows.map((row) =>
    row.map((point): Spot<P> => ({ point, bits: bitsAt(point), adjacent: 0, steps: [] })),
  );
  const spots = spotRows.flat();
  const grid: Spot<P>[] = [];
  const byBit: Spot<P>[] = [];
  const cellOf = (point: P): number => MAX_RANKS * fileOf(point) + rankOf(point);
  for (const spot of spots) {
    grid[cellOf(spot.point)] = spot;
    byBit[lowestIndex(spot.bits)] = spot;
  }
  const interned: Board<P>['interned'] = new Map();
  const addStep = (from: Spot<P>, over: Spot<P>, to: Spot<P>, hop?: Step<P>): Step<P> => {
    const move =
      over === to
        ? internMove(interned, 'slide', [from, to])
        : internMove(interned, 'jump', [from, to], [over]);
    const step = { to, over, move, hop };
    from.steps[lowestIndex(to.bits)] = step;
    return step;
  };
  const lines = [...rows.filter((row) => row.length > 1), ...crossLines];
  for (const line of lines.flatMap((line) => [line, [...line].reverse()])) {
    const along = line.map((point) => grid[cellOf(point)]);
    along.slice(1).forEach((next, index) => {
      const from = along[index];
      const beyond = along[index + 2];
      from.adjacent += lowest(next.bits);
      const hop = beyond && addStep(from, next, beyond);
      addStep(from, next, next, hop);
    });
  }
  return { terms, rows: spotRows, lines, spots, grid, byBit, interned };
}

/** Returns the spot at the lowest set bit. Looping over set bits this way is faster than testing every spot. */
export function firstSpot<P extends string>(board: Board<P>, bits: number): Spot<P> {
  return board.byBit[lowestIndex(bits)];
}

/** Returns the step from `from` to the spot at the lowest set bit. Every spot in `from.adjacent` has a step. */
export function stepTo<P extends string>(from: Spot<P>, bits: number): Step<P> {
  return from.steps[lowestIndex(bits)];
}

/** Returns the spot whose two-character name starts at index `at` of `text`, if the board has it. */
export function spotNamed<P extends string>(board: Board<P>, text: string, at: number): Spot<P> | undefined {
  const file = text.charCodeAt(at) - LOWER_A;
  const rank = text.charCodeAt(at + 1) - ONE;
  return file >= 0 && file < MAX_FILES && rank >= 0 && rank < MAX_RANKS
    ? board.grid[MAX_RANKS * file + rank]
    : undefined;
}

/**
 * Creates a frozen move that every array of legal moves can reuse, and caches its parsed form in `interned`. The cache
 * stays valid because the move cannot change.
 */
export function internMove<P extends string>(
  interned: Board<P>['interned'],
  kind: Move['kind'],
  path: Spot<P>[],
  captures: Spot<P>[] = [],
): Move<P> {
  const names = (spots: Spot<P>[]): readonly P[] => Object.freeze(spots.map(({ point }) => point));
  const move = Object.freeze({ kind, path: names(path), captures: names(captures) });
  interned.set(move, { ok: true, kind, path, removals: captures.slice(1) });
  return move;
}

/** Returns the name of a point. Files and ranks count from 0, so `pointAt(0, 0)` is `'a1'`. */
export function pointAt<P extends string>(file: number, rank: number): P {
  return ('abcdef'[file] + (rank + 1)) as P;
}

/** Returns a point's file (its letter), counted from 0: `'c2'` gives 2. */
export function fileOf(point: string): number {
  return 'abcdef'.indexOf(point[0]);
}

/** Returns a point's rank (its number), counted from 0: `'c2'` gives 1. */
export function rankOf(point: string): number {
  return Number(point[1]) - 1;
}

/** Counts the points in a bitboard. This is not a bit count, because a point can have several bits. */
export function countPieces(board: Board<string>, bits: number): number {
  let count = 0;
  for (const spot of board.spots) if (spot.bits & bits) count++;
  return count;
}

/** Returns the pieces on the board, Red's first. */
export function listPieces<P extends string>(board: Board<P>, game: BitGame): Piece<P>[] {
  return SIDES.flatMap((side) =>
    board.spots.filter((spot) => spot.bits & sideBits(game, side)).map(({ point }) => ({ point, side })),
  );
}

/** Returns the board's drawing coordinates, which are frozen. `y` is the row index, and `xOf` supplies `x`. */
export function boardGeometry<P extends string>(board: Board<P>, xOf: (point: P) => number): Geometry<P> {
  if (board.geometry) return board.geometry;
  const points = board.rows.flatMap((row, y) => row.map(({ point }) => ({ point, x: xOf(point), y })));
  const width = Math.max(...points.map(({ x }) => x));
  board.geometry = deepFreeze({ width, height: board.rows.length - 1, points, lines: board.lines });
  return board.geometry;
}

/** Converts point names to a bitboard, ignoring case and surrounding spaces. */
export function bitsOn<P extends string>(board: Board<P>, points: readonly string[]): number {
  if (!Array.isArray(points)) fail('malformed', `Points must be an array, not ${quote(points)}.`);
  return points.reduce((bits: number, point: unknown) => {
    const name = typeof point === 'string' ? point.trim().toLowerCase() : point;
    const spot = board.spots.find((spot) => spot.point === name);
    return bits | (spot ?? fail('malformed', `${quote(point)} is not a point on this board.`)).bits;
  }, 0);
}

/** Converts a bitboard to point names, row by row from Blue's end. */
export function pointsOn<P extends string>(board: Board<P>, bits: number): P[] {
  checkOption('bits', bits, { range: [-(2 ** 31), 2 ** 32 - 1] });
  return board.spots.filter((spot) => spot.bits & bits).map(({ point }) => point);
}
