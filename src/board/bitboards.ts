// Between the names of points and their bits.

import { fail, quote } from '../core/errors';
import { checkOption } from '../core/options';
import type { Board } from './board';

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
