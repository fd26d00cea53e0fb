import { element, label, svg } from '../core/markup';
import type { Report } from './report';
import { formatElo, titleOf } from './table';

const WIDTH = 720;
const ROW = 30;
const TOP = 48;
const PLOT = { left: 170, right: 590 };
const MAX_NAME = 22;
const COLOURS = { ink: '#22262b', grid: '#d9dde2', mark: '#24569e' };

/** Draws a report's ratings with their error bars as a self-contained SVG. A bound has a hollow dot. */
export function renderChart(report: Report): string {
  const { ratings } = report;
  const ticks = ticksOver(
    Math.min(-1, ...ratings.map(({ elo, error }) => elo - error)),
    Math.max(1, ...ratings.map(({ elo, error }) => elo + error)),
  );
  const xOf = (elo: number): number =>
    PLOT.left + ((elo - ticks[0]) / (ticks[ticks.length - 1] - ticks[0])) * (PLOT.right - PLOT.left);
  const bottom = TOP + ROW * ratings.length;
  const height = bottom + 52;
  const grid = ticks.flatMap((elo) => [
    element('path', {
      d: `M${xOf(elo).toFixed(1)} ${TOP}V${bottom}`,
      stroke: elo ? COLOURS.grid : COLOURS.ink,
    }),
    label(xOf(elo), bottom + 16, 'middle', String(elo)),
  ]);
  const rows = ratings.flatMap((rating, index) => {
    const { name, elo, error, bound } = rating;
    const y = TOP + ROW * (index + 0.5);
    const [from, to] = [elo - error, elo + error].map((end) => xOf(end).toFixed(1));
    const paint = { stroke: COLOURS.mark, 'stroke-width': 2 };
    const signs = [...name];
    return [
      label(
        PLOT.left - 14,
        y + 4,
        'end',
        signs.length > MAX_NAME ? `…${signs.slice(1 - MAX_NAME).join('')}` : name,
      ),
      element('path', { d: `M${from} ${y - 5}v10m0 -5H${to}m0 -5v10`, fill: 'none', ...paint }),
      element('circle', { cx: xOf(elo), cy: y, r: 5, fill: bound ? '#fff' : COLOURS.mark, ...paint }),
      label(PLOT.right + 16, y + 4, 'start', formatElo(rating).join(' ')),
    ];
  });
  return svg(
    WIDTH,
    height,
    `Ratings. ${titleOf(report)}`,
    element('rect', { width: WIDTH, height, fill: '#fff' }),
    element('g', { 'font-weight': 600 }, label(WIDTH / 2, 26, 'middle', titleOf(report))),
    ...grid,
    ...rows,
    label((PLOT.left + PLOT.right) / 2, bottom + 38, 'middle', 'Elo, with 95% intervals'),
  );
}

/** Round figures that span `low` to `high`, at most about eight of them. */
function ticksOver(low: number, high: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / 7)));
  const step = power * ([1, 2, 5].find((factor) => (high - low) / (factor * power) <= 7) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
