import { buildBoard, fileOf, pointAt, rankOf, type Board } from '../../../board/board';
import { CLASSIC_STAND_OFF, NECK, TALL_STAND_OFF } from './layout';

/** Classic has 13 points and 6 pieces a side. Tall has 25 and 9. */
export type BoardName = 'classic' | 'tall';

/** A point on either board. Classic ends at rank 5, and a neck has only its `b` point. */
export type Point = `${'a' | 'b' | 'c'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

export const BOARDS = {
  classic: { ranks: 5, pieces: 6, standOff: CLASSIC_STAND_OFF, start: 'bbb/bbb/./rrr/rrr' },
  tall: { ranks: 9, pieces: 9, standOff: TALL_STAND_OFF, start: 'bbb/bbb/bbb/..././.../rrr/rrr/rrr' },
} as const;

let classic: Board<Point> | undefined;
let tall: Board<Point> | undefined;

/** Built on first use, so that importing the package does no work. */
export function boardNamed(name: BoardName): Board<Point> {
  return name === 'tall' ? (tall ??= build(name)) : (classic ??= build(name));
}

/** The neck's rank, counted from 0. */
export function neckRank(name: BoardName): number {
  return (BOARDS[name].ranks - 1) / 2;
}

function build(name: BoardName): Board<Point> {
  const neck = neckRank(name);
  const ranks = Array.from({ length: BOARDS[name].ranks }, (_, rank) => rank);
  const files = [0, 1, 2];
  // A long line passes through the neck and comes out on the other side.
  const crossed = (file: number, rank: number): number => (rank === neck ? 1 : rank > neck ? 2 - file : file);
  return buildBoard<Point>(
    ranks.map((rank) => (rank === neck ? [1] : files).map((file) => pointAt<Point>(file, rank))).reverse(),
    files.map((file) => ranks.map((rank) => pointAt<Point>(crossed(file, rank), rank))),
    (point) => {
      const rank = rankOf(point);
      return rank === neck ? NECK : 1 << (3 * (rank - neck + 4) + crossed(fileOf(point), rank));
    },
  );
}
