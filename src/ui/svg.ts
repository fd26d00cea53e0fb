// Draws a position, and optionally a move, as an SVG image.

import { formatMove } from '../board/move-text';
import { unwrap } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition, type Move } from '../core/game';
import { element, escapeMarkup, svg } from '../core/markup';
import { checkOptions } from '../core/options';
import type { Side } from '../core/sides';
import { createTranslator } from '../core/wording';
import { createRecord } from '../record/record';
import { createInput } from './input';
import { sideNames } from './status';
import { view, type ViewOptions } from './view';
import { UI_WORDS } from './wording';

/** The options of {@link renderSvg}. */
export interface SvgOptions extends ViewOptions {
  /** A move to draw with arrows, such as a hint. It must be legal in the position. */
  readonly move?: Move | string;
}

/** A position in the image, in pixels. */
interface Pixel {
  readonly x: number;
  readonly y: number;
}

const MARGIN = 44;
const CAPTION_HEIGHT = 22;
const PIECE_RADIUS = 19;
const COLOURS = { board: '#f3e3c3', ink: '#5b4226', red: '#c8372d', blue: '#24569e', move: '#12703a' };

/**
 * Returns a picture of a position as a self-contained SVG string. Red's pieces are round and Blue's are square.
 *
 * @param definition - the game being played: `hourglass` or `yote`
 * @throws the error code from `validateMove` if `options.move` is illegal, and `bad-option` for invalid options
 * @example
 * const picture = renderSvg(hourglass, game, { move: hint(game), facing: 'blue' });
 */
export function renderSvg<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
  options: SvgOptions = {},
): string {
  checkDefinition(definition);
  checkOptions(options, { move: {}, facing: {}, wording: {} });
  const say = createTranslator(UI_WORDS, options.wording);
  const input = createInput(definition, createRecord(definition, game));
  const shown = view(definition, input, { facing: options.facing, wording: options.wording });
  const move = options.move == null ? null : unwrap(definition.validateMove(game, options.move)).move;
  // Pixels between neighbouring points. A wide board is drawn at a smaller scale.
  const unit = shown.width > 5 ? 50 : 64;
  const place = ({ x, y }: Pixel): Pixel => ({ x: MARGIN + x * unit, y: MARGIN + y * unit });
  const spots = Object.fromEntries(shown.points.map((placed) => [placed.point, place(placed)]));
  const width = shown.width * unit + 2 * MARGIN;
  const height = shown.height * unit + 2 * MARGIN + CAPTION_HEIGHT;
  const names = { game: definition.name, position: definition.formatPosition(game) };
  const { status, hands, result } = shown;
  return svg(
    width,
    height,
    move ? say('pictureWithMoveTitle', { ...names, move: formatMove(move) }) : say('pictureTitle', names),
    element('rect', { width, height, rx: 14, fill: COLOURS.board }),
    ...(shown.layout === 'cells'
      ? shown.points.map((placed) => drawCell(place(placed), unit))
      : [
          ...shown.lines.map(({ from, to }) => drawLine(place(from), place(to), COLOURS.ink, 2)),
          ...shown.points.map((placed) => drawPoint(place(placed))),
        ]),
    ...shown.pieces.map((piece) => drawPiece(place(piece), piece.side)),
    ...(move ? drawMove(move, spots) : []),
    // Point names are drawn last. On a captured piece, a disc behind the name keeps it legible over the arrow and
    // cross.
    ...shown.points.map(({ point, side }) => {
      const backing = side && move?.captures.includes(point) ? drawDisc(spots[point], 10, COLOURS[side]) : '';
      return backing + drawText(spots[point], point, 11, side ? '#fff' : COLOURS.ink);
    }),
    drawCaption(
      hands && !result ? say('handsCaption', { status, ...hands, ...sideNames(say) }) : status,
      width,
      height,
    ),
  );
}

/** Draws the caption, shrinking the font if the text would not fit. */
function drawCaption(text: string, width: number, height: number): string {
  const size = Math.min(12, (1.75 * width) / text.length);
  return drawText({ x: width / 2, y: height - CAPTION_HEIGHT + 2 }, text, size, COLOURS.ink);
}

function drawCell({ x, y }: Pixel, size: number): string {
  const box = { x: x - size / 2, y: y - size / 2, width: size, height: size };
  return element('rect', { ...box, fill: 'none', stroke: COLOURS.ink });
}

function drawDisc({ x, y }: Pixel, r: number, fill: string): string {
  return element('circle', { cx: x, cy: y, r, fill });
}

function drawLine(from: Pixel, to: Pixel, stroke: string, width: number): string {
  const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
  return element('line', { ...ends, stroke, 'stroke-width': width, 'stroke-linecap': 'round' });
}

function drawPoint({ x, y }: Pixel): string {
  return element('circle', { cx: x, cy: y, r: 12, fill: COLOURS.board, stroke: COLOURS.ink });
}

function drawPiece({ x, y }: Pixel, side: Side): string {
  const paint = { fill: COLOURS[side], stroke: '#fff', 'stroke-width': 2 };
  const half = PIECE_RADIUS - 2;
  return side === 'red'
    ? element('circle', { cx: x, cy: y, r: PIECE_RADIUS, ...paint })
    : element('rect', { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 5, ...paint });
}

function drawText({ x, y }: Pixel, text: string, size: number, fill: string): string {
  return element(
    'text',
    { x, y: y + size / 3, 'font-size': size, 'text-anchor': 'middle', fill },
    escapeMarkup(text),
  );
}

function drawMove({ path, captures }: Move, spots: Readonly<Record<string, Pixel>>): string[] {
  const { x: cx, y: cy } = spots[path[path.length - 1]];
  const landing = { cx, cy, r: PIECE_RADIUS + 2, fill: 'none', stroke: COLOURS.move, 'stroke-width': 3 };
  return [
    ...path.slice(1).map((to, hop) => drawArrow(spots[path[hop]], spots[to])),
    ...captures.map((point) => drawCross(spots[point])),
    element('circle', { ...landing, 'stroke-dasharray': '5 4' }),
  ];
}

/**
 * Draws an arrow along the x axis and rotates it into place. An SVG `<marker>` would need an id, which would clash when
 * several pictures are on one page.
 */
function drawArrow(from: Pixel, to: Pixel): string {
  const tip = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 12;
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return element('path', {
    d: `M12 -3H${tip - 14}V-9L${tip} 0L${tip - 14} 9V3H12Z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
    fill: COLOURS.move,
    stroke: '#fff',
  });
}

function drawCross({ x, y }: Pixel): string {
  const strokes = [-17, 17].map((dx) =>
    drawLine({ x: x - dx, y: y - 17 }, { x: x + dx, y: y + 17 }, '#1c1408', 4),
  );
  return strokes.join('');
}
