// Draws the graph of the score for `review --chart`.

import { element, label, svg } from '../core/markup';
import { sideAt, SIDES } from '../core/sides';
import { type ReviewedGame, totalsOf } from './review-annotations';

const PANEL = { width: 720, height: 280 };
const PLOT = { left: 90, right: 700, middle: 136, reach: 90 };
const COLOURS = { red: '#c0392b', blue: '#24569e', line: '#22262b', grid: '#d9dde2' };

/** The score drawn halfway between level and a win. Larger scores are compressed, so that small ones stay visible. */
const HALFWAY = 400;

/** Returns an SVG with one score graph per game, stacked vertically. */
export function drawScores(games: readonly ReviewedGame[]): string {
  const height = PANEL.height * games.length;
  return svg(
    PANEL.width,
    height,
    'The score after each move',
    element('rect', { width: PANEL.width, height, fill: '#fff' }),
    ...games.map((game, index) =>
      element('g', { transform: `translate(0 ${index * PANEL.height})` }, ...drawPanel(game)),
    ),
  );
}

function drawPanel(game: ReviewedGame): string[] {
  const { record, reviews } = game;
  const { left, right, middle, reach } = PLOT;
  const xOf = (plies: number): number => left + ((right - left) * plies) / Math.max(1, reviews.length);
  const yOf = (score: number, ply: number): number =>
    middle -
    ((sideAt(record.start.turn, ply) === 'red' ? reach : -reach) * score) / (Math.abs(score) + HALFWAY);
  const points = reviews.map(({ ply, score }) => [xOf(ply + 1), yOf(score, ply)]);
  const corners = [[left, yOf(reviews[0]?.bestScore ?? 0, 0)], ...points].map(
    ([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`,
  );
  const tickEvery = 2 * Math.ceil(reviews.length / 30);
  return [
    label(PANEL.width / 2, 26, 'middle', totalsOf(game)),
    ...['Red wins', 'Level', 'Blue wins'].flatMap((text, row) => [
      element('path', { d: `M${left} ${middle + (row - 1) * reach}H${right}`, stroke: COLOURS.grid }),
      label(left - 10, middle + (row - 1) * reach + 4, 'end', text),
    ]),
    element('polyline', {
      points: corners.join(' '),
      fill: 'none',
      stroke: COLOURS.line,
      'stroke-width': 1.5,
    }),
    ...reviews.flatMap(({ ply, verdict, reason }) => {
      const [[cx, cy], stroke] = [points[ply], COLOURS[sideAt(record.start.turn, ply)]];
      // Moves are numbered as in the record, where a ply by Red and a ply by Blue make one move.
      const plies = ply + 1 + SIDES.indexOf(record.start.turn);
      return [
        reason
          ? element('circle', {
              cx,
              cy,
              r: 4,
              stroke,
              'stroke-width': 2,
              fill: verdict === 'blunder' ? stroke : '#fff',
            })
          : '',
        plies % tickEvery === 0 ? label(cx, middle + reach + 16, 'middle', String(plies / 2)) : '',
      ];
    }),
    label(
      (left + right) / 2,
      middle + reach + 36,
      'middle',
      'Move. A full dot is a blunder, and a hollow one a mistake.',
    ),
  ];
}
