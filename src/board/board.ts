import { fail, quote } from '../core/errors';
import type { AnyGame, Geometry, Move, Piece } from '../core/game';
import { checkOption } from '../core/options';
import { type Side, SIDES } from '../core/sides';
import { lowest, lowestIndex } from '../engine/bits';
import { LOWER_A, MAX_FILES, MAX_RANKS, ONE } from './ascii';

/** A game as the rules of either kind keep it. */
export interface BitGame extends AnyGame {
  readonly redBits: number;
  readonly blueBits: number;
}

export function sideBits(game: BitGame, side: Side): number {
  return side === 'red' ? game.redBits : game.blueBits;
}

/** A point as the rules see it. */
export interface Spot<P extends string> {
  readonly point: P;
  /** Its place in a bitboard. A neck has three bits, so a walk over pieces clears `bits`, not one bit at a time. */
  readonly bits: number;
  /** The points one slide away, with a single bit for each, even a neck. */
  near: number;
  /** For `linkTo`. */
  readonly links: Link<P>[];
}

/** One slide or one hop that the lines allow. */
export interface Link<P extends string> {
  readonly to: Spot<P>;
  /** The point that a hop passes over. For a slide, the same as `to`. */
  readonly over: Spot<P>;
  /** This link as a whole turn. */
  readonly move: Move<P>;
  /** For a slide, the hop that goes the same way, if the line is long enough. */
  readonly hop: Link<P> | undefined;
}

export interface Board<P extends string> {
  /** From Blue's end, as position text has them. */
  readonly rows: readonly (readonly Spot<P>[])[];
  readonly lines: readonly (readonly P[])[];
  readonly spots: readonly Spot<P>[];
  /** For `spotNamed`. */
  readonly grid: readonly (Spot<P> | undefined)[];
  /** For `firstSpot`. */
  readonly byBit: readonly Spot<P>[];
  /** What each move from `shareMove` asks for. */
  readonly shared: Map<unknown, ParsedMove<P>>;
}

/** A move as a caller asked for it: all on the board, but not yet held against the rules. */
export interface ParsedMove<P extends string> {
  readonly ok: true;
  readonly kind: Move['kind'];
  readonly path: readonly Spot<P>[];
  readonly removals: readonly Spot<P>[];
}

/** Works out every slide and hop from a board's rows and the lines that cross them. */
export function buildBoard<P extends string>(
  rows: readonly P[][],
  crossLines: readonly P[][],
  bitsAt: (point: P) => number,
): Board<P> {
  const spotRows = rows.map((row) =>
    row.map((point): Spot<P> => ({ point, bits: bitsAt(point), near: 0, links: [] })),
  );
  const spots = spotRows.flat();
  const grid: Spot<P>[] = [];
  const byBit: Spot<P>[] = [];
  const cellOf = (point: P): number => MAX_RANKS * fileOf(point) + rankOf(point);
  for (const spot of spots) grid[cellOf(spot.point)] = byBit[lowestIndex(spot.bits)] = spot;
  const shared: Board<P>['shared'] = new Map();
  const addLink = (from: Spot<P>, over: Spot<P>, to: Spot<P>, hop?: Link<P>): Link<P> => {
    const move =
      over === to ? shareMove(shared, 'slide', [from, to]) : shareMove(shared, 'jump', [from, to], [over]);
    return (from.links[lowestIndex(to.bits)] = { to, over, move, hop });
  };
  const lines = [...rows.filter((row) => row.length > 1), ...crossLines];
  for (const line of lines.flatMap((line) => [line, [...line].reverse()])) {
    const along = line.map((point) => grid[cellOf(point)]);
    along.slice(1).forEach((next, index) => {
      const from = along[index];
      const beyond = along[index + 2];
      from.near += lowest(next.bits);
      addLink(from, next, next, beyond && addLink(from, next, beyond));
    });
  }
  return { rows: spotRows, lines, spots, grid, byBit, shared };
}

/** The first spot that `bits` marks. Going from one to the next is quicker than asking each what it holds. */
export function firstSpot<P extends string>(board: Board<P>, bits: number): Spot<P> {
  return board.byBit[lowestIndex(bits)];
}

/** The link to the first spot that `bits` marks. Each spot of `from.near` has one. */
export function linkTo<P extends string>(from: Spot<P>, bits: number): Link<P> {
  return from.links[lowestIndex(bits)];
}

/** The spot whose name stands in `text` at `at`, if there is one. */
export function spotNamed<P extends string>(board: Board<P>, text: string, at: number): Spot<P> | undefined {
  const file = text.charCodeAt(at) - LOWER_A;
  const rank = text.charCodeAt(at + 1) - ONE;
  return file >= 0 && file < MAX_FILES && rank >= 0 && rank < MAX_RANKS
    ? board.grid[MAX_RANKS * file + rank]
    : undefined;
}

/** Makes a move that lists of legal moves can share. It is frozen, so it need never be read again. */
export function shareMove<P extends string>(
  shared: Board<P>['shared'],
  kind: Move['kind'],
  path: Spot<P>[],
  captures: Spot<P>[] = [],
): Move<P> {
  const names = (spots: Spot<P>[]): readonly P[] => Object.freeze(spots.map(({ point }) => point));
  const move = Object.freeze({ kind, path: names(path), captures: names(captures) });
  shared.set(move, { ok: true, kind, path, removals: captures.slice(1) });
  return move;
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
    board.spots.filter((spot) => spot.bits & sideBits(game, side)).map(({ point }) => ({ point, side })),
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

export function bitsOn<P extends string>(board: Board<P>, points: readonly string[]): number {
  if (!Array.isArray(points)) fail('malformed', `Points must be a list, not ${quote(points)}.`);
  return points.reduce((bits: number, point: unknown) => {
    const name = typeof point === 'string' ? point.trim().toLowerCase() : point;
    const spot = board.spots.find((spot) => spot.point === name);
    return bits | (spot ?? fail('malformed', `${quote(point)} is not a point on this board.`)).bits;
  }, 0);
}

export function pointsOn<P extends string>(board: Board<P>, bits: number): P[] {
  checkOption('bits', bits, { range: [-(2 ** 31), 2 ** 32 - 1] });
  return board.spots.filter((spot) => spot.bits & bits).map(({ point }) => point);
}
