// Formats a report as text for a terminal, or as an SVG chart.

import { CONTROLS, element, label, svg } from '../core/markup';
import { MAX_REPLAYS } from './game';
import { formatMs } from './player';
import { BOT_ERROR, type Report, type Spread } from './report';
import type { Rating, Sprt } from './statistics';

/**
 * Returns a report as text for a terminal: pairings, ratings, game statistics, forfeits and warnings. If a player is
 * broken, the text starts with its first error.
 */
export function formatReport(report: Report): string {
  const { pairings, ratings, plies, sprt, times = [], matches } = report;
  const endings = Object.entries(report.endings).filter(([, count]) => count > 0);
  const results = pairings.map(({ a, b, wins, draws, losses, los, ...rating }) => [
    a,
    b,
    ...[wins, draws, losses].map(String),
    percent((wins + draws / 2) / (wins + draws + losses)),
    ...formatElo(rating),
    percent(los),
  ]);
  const alarm = report.warnings.find(({ code }) => code === BOT_ERROR);
  const firstError = report.faults.find(({ kind }) => kind === 'error');
  const describeFault = (fault: Report['faults'][number]): string[] => [
    `${matches ? 'Match' : 'Game'} ${fault.index + 1}: ${fault.player} forfeited at "${fault.position}"` +
      `${fault.seed === undefined ? '' : ` with seed ${fault.seed}`}: ${fault.reason}`,
    ...(fault === firstError && fault.stack ? fault.stack.split('\n').map((line) => `  ${line}`) : []),
  ];
  const blocks = [
    alarm && firstError ? [`Error: ${alarm.message}`, ...describeFault(firstError)] : [],
    [titleOf(report)],
    table(2, [['Player', 'Against', 'Wins', 'Draws', 'Losses', 'Score', 'Elo', 'Error', 'LOS'], ...results]),
    ratings.length > 2
      ? table(1, [
          ['Player', 'Elo', 'Error'],
          ...ratings.map((rating) => [rating.name, ...formatElo(rating)]),
        ])
      : [],
    times.length > 0
      ? table(1, [
          ['Player', 'Time a move', 'Longest'],
          ...times.map(({ player, meanMs, maxMs }) => [player, formatMs(meanMs), formatMs(maxMs)]),
        ])
      : [],
    matches
      ? [
          `Matches: ${matches.played}, which the first table counts. ${matches.givenUp} given up after ${MAX_REPLAYS} games in a row that nobody won`,
          `A match: ${formatSpread(matches.games, 'games')}; ${formatSpread(matches.plies, 'plies')}`,
          `Replayed: ${percent(matches.replayed)} of the games`,
        ]
      : [],
    [
      `Endings: ${endings.map(([reason, count]) => `${count} ${reason}`).join(', ')}`,
      `Length: ${formatSpread(plies, 'plies')}`,
      sharesOf(report),
      ...(sprt
        ? [
            `SPRT: ${alarm ? 'stopped by an error, with no verdict' : VERDICTS[sprt.verdict]}, ${formatLlr(sprt)}`,
          ]
        : []),
    ],
    report.faults.filter((fault) => !(alarm && fault === firstError)).flatMap(describeFault),
    report.warnings.filter((warning) => warning !== alarm).map(({ message }) => `Warning: ${message}`),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

const VERDICTS = { h0: 'H0 accepted', h1: 'H1 accepted', continue: 'no verdict in this many games' } as const;

/** Returns the log-likelihood ratio of a sequential test, with the bounds at which the test ends. */
export function formatLlr({ llr, lower, upper }: Sprt): string {
  return `LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
}

function titleOf({ game, rules, games, seed }: Report): string {
  const set = Object.entries(rules)
    .filter(([, value]) => value !== false)
    .map(([key, value]) => (value === true ? key : `${key} ${value}`));
  return `${[game, ...set].join(', ')}: ${games} games, seed ${seed}`;
}

const BOUND_SIGNS = { lower: '≥ ', upper: '≤ ' } as const;

function formatElo({ elo, error, bound }: Omit<Rating, 'name'>): [elo: string, error: string] {
  const sign = bound ? BOUND_SIGNS[bound] : '';
  const whole = Math.round(elo);
  return [`${sign}${whole > 0 ? '+' : ''}${whole}`, error > 0 ? `± ${Math.round(error)}` : ''];
}

function sharesOf({ starterShare, starterError = 0, drawnShare, drawnError = 0 }: Report): string {
  if (drawnShare === undefined) return `The starter scored ${percent(starterShare)}`;
  const withInterval = (share: number, error: number): string =>
    `${percent(share)} (${percent(Math.max(0, share - error))} to ${percent(Math.min(1, share + error))})`;
  return `The starter scored ${withInterval(starterShare, starterError)}, and nobody won ${withInterval(drawnShare, drawnError)} of the games`;
}

function formatSpread({ min, mean, max }: Spread, unit: string): string {
  return `${min} to ${max} ${unit}, ${mean.toFixed(1)} on average`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Removes control characters from user-supplied text, which could otherwise move the cursor or start a line. */
function printable(text: string): string {
  return text.replace(CONTROLS, ' ');
}

/** Lays out rows as aligned columns. The first `textColumns` are left-aligned, and the rest right-aligned. */
function table(textColumns: number, rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

const WIDTH = 720;
const ROW = 30;
const TOP = 48;
const PLOT = { left: 170, right: 590 };
const MAX_NAME = 22;
const COLOURS = { ink: '#22262b', grid: '#d9dde2', mark: '#24569e' };

/**
 * Returns a self-contained SVG chart of a report's ratings, with error bars. A rating that is only a lower or upper
 * bound is drawn as a hollow dot.
 */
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
    const characters = [...name];
    return [
      label(
        PLOT.left - 14,
        y + 4,
        'end',
        characters.length > MAX_NAME ? `…${characters.slice(1 - MAX_NAME).join('')}` : name,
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

/** Returns up to about eight round axis values that cover the range from `low` to `high`. */
function ticksOver(low: number, high: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / 7)));
  const step = power * ([1, 2, 5].find((factor) => (high - low) / (factor * power) <= 7) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
