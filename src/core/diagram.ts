import type { Geometry } from './board';
import type { Piece } from './types';

/** Draws a board in text: ranks down the left, each row joined by its line, and files along the bottom. */
export function drawDiagram({ points, height }: Geometry, pieces: readonly Piece[]): string {
  const signs = new Map(pieces.map(({ point, side }) => [point, side[0].toUpperCase()]));
  const drawRow = (y: number, filler: string, signOf: (point: string) => string): string =>
    points
      .filter((placed) => placed.y === y)
      .reduce((row, { point, x }) => row.padEnd(Math.round(4 * x), row ? filler : ' ') + signOf(point), '');
  const rows = Array.from(
    { length: height + 1 },
    (_, y) => `${height + 1 - y}  ${drawRow(y, '─', (point) => signs.get(point) ?? '·')}`,
  );
  return [...rows, `   ${drawRow(height, ' ', (point) => point[0])}`].join('\n');
}
