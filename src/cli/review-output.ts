// The output of the `review` command: annotations in the record, and a graph of the score.

import { type GameDefinition, moveKey } from '../core/game';
import { element, label, svg } from '../core/markup';
import type { MoveReview } from '../core/search';
import { type Side, sideAt, sideName, SIDES } from '../core/sides';
import { createTranslator } from '../core/wording';
import { addComment, type GameRecord, inPlyOrder, MOVE_SIGNS, playLine } from '../record/record';
import { explainFault } from '../review/explain';
import { MOVE_WORDS, UI_WORDS } from '../ui/wording';
import { REVIEW_WORDS } from '../review/wording';
import { creditAuthor, NAGS, SHOWN_PLIES, withoutEarlierReview } from './earlier-review';

/** A record with the review of each of its moves. */
export interface ReviewedGame {
  readonly record: GameRecord;
  readonly reviews: readonly MoveReview[];
}

/**
 * Returns the record with each mistake marked and explained. The annotations of an earlier review are replaced, and the
 * author's are kept.
 *
 * @throws `too-large` if the record has no room for the comments
 */
export function annotate(definition: GameDefinition, game: ReviewedGame): GameRecord {
  const { record, reviews } = game;
  const say = createTranslator({ ...UI_WORDS, ...MOVE_WORDS, ...REVIEW_WORDS });
  const { games } = playLine(definition, record.start, record.moves);
  let annotated = withoutEarlierReview(record);
  for (const review of reviews) {
    const { ply, best, line, verdict } = review;
    if (verdict !== 'mistake' && verdict !== 'blunder') continue;
    const { marks = [], variations = [] } = annotated;
    const isJudged = marks.some((mark) => mark.ply === ply + 1 && mark.nag <= MOVE_SIGNS.length);
    const isShown = variations.some(
      (other) => other.ply === ply && moveKey(other.moves[0]) === moveKey(best),
    );
    const text = explainFault(definition, games[ply], review, say);
    annotated = {
      ...addComment(annotated, creditAuthor(annotated, { ply: ply + 1, text }), { ply: ply + 1 }),
      marks: isJudged ? marks : inPlyOrder(marks, { ply: ply + 1, nag: NAGS[verdict] }),
      variations: isShown ? variations : inPlyOrder(variations, { ply, moves: line.slice(0, SHOWN_PLIES) }),
    };
  }
  return addComment(annotated, `Review: ${totalsOf(game)}`);
}

function totalsOf({ record, reviews }: ReviewedGame): string {
  const countOf = (side: Side, kind: string): string => {
    const { length } = reviews.filter(
      ({ ply, verdict }) => verdict === kind && sideAt(record.start.turn, ply) === side,
    );
    return `${length} ${kind}${length === 1 ? '' : 's'}`;
  };
  return SIDES.map(
    (side) => `${sideName(side)} made ${countOf(side, 'blunder')} and ${countOf(side, 'mistake')}.`,
  ).join(' ');
}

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
