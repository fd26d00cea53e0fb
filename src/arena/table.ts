import { CONTROLS } from '../core/markup';
import { MAX_REPLAYS } from './matches';
import type { Rating } from './ratings';
import type { Report, Spread } from './report';

/** Writes a report as text for a terminal: pairings, ratings, how the games went, forfeits and warnings. */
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
  const blocks = [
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
      `The starter scored ${percent(report.starterShare)}`,
      ...(sprt
        ? [
            `SPRT: ${VERDICTS[sprt.verdict]}, LLR ${sprt.llr.toFixed(2)} (${sprt.lower.toFixed(2)}, ${sprt.upper.toFixed(2)})`,
          ]
        : []),
    ],
    report.faults.map(
      ({ index, player, position, reason }) =>
        `${matches ? 'Match' : 'Game'} ${index + 1}: ${player} forfeited at "${position}": ${reason}`,
    ),
    report.warnings.map(({ message }) => `Warning: ${message}`),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join('\n'))
    .join('\n\n');
}

const VERDICTS = { h0: 'H0 accepted', h1: 'H1 accepted', continue: 'no verdict in this many games' } as const;

export function titleOf({ game, rules, games, seed }: Report): string {
  const set = Object.entries(rules)
    .filter(([, value]) => value !== false)
    .map(([key, value]) => (value === true ? key : `${key} ${value}`));
  return `${[game, ...set].join(', ')}: ${games} games, seed ${seed}`;
}

export function formatElo({ elo, error, bound }: Omit<Rating, 'name'>): [elo: string, error: string] {
  const sign = bound === 'lower' ? '≥ ' : bound === 'upper' ? '≤ ' : '';
  const whole = Math.round(elo);
  return [`${sign}${whole > 0 ? '+' : ''}${whole}`, error > 0 ? `± ${Math.round(error)}` : ''];
}

export function formatMs(ms: number): string {
  return `${ms < 100 ? Number(ms.toPrecision(2)) : Math.round(ms)} ms`;
}

function formatSpread({ min, mean, max }: Spread, unit: string): string {
  return `${min} to ${max} ${unit}, ${mean.toFixed(1)} on average`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** Names and error messages are users' text, and must not move the cursor or start a line. */
function printable(text: string): string {
  return text.replace(CONTROLS, ' ');
}

/** The first `textColumns` are set to the left, and the figures to the right. */
function table(textColumns: number, rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
