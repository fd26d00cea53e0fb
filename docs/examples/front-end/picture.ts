// Turns a view into SVG markup. The live board, the covers on the first screen and the diagrams all use it.

import type { Move, Side } from 'hourglass-jump';
import { createRecord } from 'hourglass-jump/record';
import { createInput, view as viewOf, type View } from 'hourglass-jump/ui';
import { type Mode, MODES } from './modes';

/** A position in the picture. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Whether a move is drawn as the one to make, or as the mistake that was played. */
export type MoveStyle = 'better' | 'played';

/** The size of one of the view's board units in the picture. */
export const UNIT = 100;

/** The space around the outer points. It holds half a piece and the coordinates. */
const MARGIN = 78;

/** Returns the distance between two rows. The hourglass is stretched, which leaves room for fingers. */
export const rowHeight = (view: View): number => (view.layout === 'cells' ? UNIT : 1.22 * UNIT);

export function sizeOf(view: View): { width: number; height: number } {
  return { width: view.width * UNIT + 2 * MARGIN, height: view.height * rowHeight(view) + 2 * MARGIN };
}

export function spotOf(view: View, name: string): Spot {
  const [{ x, y }] = view.points.filter(({ point }) => point === name);
  return { x: MARGIN + x * UNIT, y: MARGIN + y * rowHeight(view) };
}

const pair = ({ x, y }: Spot): string => `${x},${y}`;

const placed = (spot: Spot, className: string, shapes: string): string =>
  `<g class="${className}" transform="translate(${pair(spot)})">${shapes}</g>`;

const CELL = '<rect x="-46" y="-46" width="92" height="92" rx="16"/>';

/** Returns the empty board. */
export function surfaceSvg(view: View): string {
  const { width, height } = sizeOf(view);
  const size = `width="${width}" height="${height}" rx="26"`;
  const slab = `<rect class="slab-edge" y="7" ${size}/><rect class="slab" ${size}/>`;
  const onEachPoint = (className: string, shape: string): string =>
    view.points.map(({ point }) => placed(spotOf(view, point), className, shape)).join('');
  if (view.layout === 'cells') return slab + onEachPoint('cell', CELL);
  const [right, bottom] = [width - MARGIN, height - MARGIN];
  const lines = view.lines.map(
    ({ from, to }) => `M${pair(spotOf(view, from.point))}L${pair(spotOf(view, to.point))}`,
  );
  return `${slab}<path class="inlay" d="M${MARGIN},${MARGIN}H${right}L${MARGIN},${bottom}H${right}Z"/>
    <path class="lines" d="${lines.join('')}"/>${onEachPoint('crossing', '<circle r="8"/>')}`;
}

/** Returns the row numbers and column letters. They are in the margin, where no piece can stand. */
export function coordinatesSvg(view: View): string {
  const rows = new Map(view.points.map(({ point }) => [point[1], spotOf(view, point).y]));
  const bottomRow = view.points.filter(({ y }) => y === view.height);
  const label = (text: string, x: number, y: number): string =>
    `<text class="coordinate" x="${x}" y="${y}">${text}</text>`;
  return [
    ...[...rows].map(([number, y]) => label(number, 17, y)),
    ...bottomRow.map(({ point }) => label(point[0], spotOf(view, point).x, sizeOf(view).height - 16)),
  ].join('');
}

/** Returns the trail of the last move, and a small cross where each piece was captured. */
export function lastMoveSvg(view: View): string {
  if (!view.lastMove) return '';
  const { path, captures } = view.lastMove;
  const spots = path.map((point) => spotOf(view, point));
  return `<g class="last-move">
    <polyline points="${spots.map(pair).join(' ')}"/>${placed(spots[0], 'origin', '<circle r="20"/>')}
    ${placed(spots[spots.length - 1], 'highlight', view.layout === 'cells' ? CELL : '<circle r="51"/>')}
    ${captures.map((point) => placed(spotOf(view, point), 'gone', crossSvg(14))).join('')}
  </g>`;
}

/** Returns a ring or a dot for each point that the player can tap. Any empty square takes a drop, so those have none. */
export function marksSvg(view: View): string {
  const shapes = {
    movable: '<circle r="46"/>',
    selected: '<circle r="48"/>',
    slide: '<circle r="15"/>',
    jump: '<circle r="15"/><circle class="ring" r="30"/>',
    remove: '<circle r="46"/>',
  };
  return view.points
    .map(({ point, mark }) =>
      mark && mark !== 'drop' ? placed(spotOf(view, point), `mark-${mark}`, shapes[mark]) : '',
    )
    .join('');
}

const crossSvg = (r: number): string => `<path d="M${-r},${-r}L${r},${r}M${r},${-r}L${-r},${r}"/>`;

export const DROP_SVG = '<g class="drop"><circle r="33"/><path d="M-15,0H15M0,-15V15"/></g>';

export const REMOVAL_SVG = `<g class="removal"><circle r="21"/>${crossSvg(8)}</g>`;

/** Returns a move: an arrow for each step, a plus for a drop, and a crossed badge on each piece that it removes. */
export function moveSvg(view: View, { kind, path, captures }: Move, style: MoveStyle): string {
  // The two styles lean to opposite sides, so that two moves which share a jump or a removal both stay visible.
  const lean = style === 'better' ? 1 : -1;
  const spots = path.map((point) => spotOf(view, point));
  const arrows = spots.slice(1).map((to, hop) => arrowSvg(spots[hop], to, kind === 'jump' ? 90 * lean : 0));
  // `captures` lists one jumped piece for each hop, and then the extra pieces that a Yoté jump removes.
  const removals = captures.slice(arrows.length).map((point) => {
    const badge = placed({ x: 32 * lean, y: -32 }, '', REMOVAL_SVG);
    return placed(spotOf(view, point), '', `<circle class="removal-ring" r="46"/>${badge}`);
  });
  const drop = kind === 'drop' ? placed(spots[0], '', DROP_SVG) : '';
  return `<g class="${style}">${arrows.join('')}${drop}${removals.join('')}</g>`;
}

/** Returns an arrow that curves sideways by `bend`, so that a jump passes beside the piece that it captures. */
export function arrowSvg(from: Spot, to: Spot, bend: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const control = {
    x: from.x + dx / 2 - (bend * dy) / length,
    y: from.y + dy / 2 + (bend * dx) / length,
  };
  const [tail, neck] = [towards(from, control, 30), towards(to, control, 30)];
  const degrees = (Math.atan2(to.y - control.y, to.x - control.x) * 180) / Math.PI;
  const curve = `M${pair(tail)}Q${pair(control)} ${pair(neck)}`;
  return `<g class="arrow"><path class="edge" d="${curve}"/>
    <path class="head" d="M-1,-19L32,0L-1,19Z" transform="translate(${pair(neck)}) rotate(${degrees})"/>
    <path class="shaft" d="${curve}"/></g>`;
}

function towards(from: Spot, to: Spot, distance: number): Spot {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Returns a piece by itself, for use outside the board. */
export function tokenSvg(side: Side): string {
  return `<svg viewBox="-42 -42 84 88" aria-hidden="true"><use href="#${side}-piece"/></svg>`;
}

/** The column and the layer of each piece in a heap, in the order in which they pile up. */
const HEAP_COLUMNS = [2, 1, 3, 1.5, 2.5, 2, 0, 4, 0.5, 3.5, 1, 3];
const HEAP_LAYERS = [0, 0, 0, 1, 1, 2, 0, 0, 1, 1, 2, 2];

/** Returns a heap of captured pieces, drawn against the right edge and halfway up. */
export function heapSvg(side: Side, count: number): string {
  const [columns, layers] = [HEAP_COLUMNS.slice(0, count), HEAP_LAYERS.slice(0, count)];
  const pieces = layers.map((y, at) => `<use href="#${side}-piece" x="${52 * columns[at]}" y="${-40 * y}"/>`);
  const [left, top] = [52 * Math.max(...columns) - 246, -82 - 20 * Math.max(...layers)];
  return `<svg viewBox="${left} ${top} 300 168" aria-hidden="true">${pieces.join('')}</svg>`;
}

/** A still picture: position text, and optionally a move to draw on it or a point to highlight. */
export interface Diagram {
  readonly position?: string;
  readonly move?: string;
  readonly highlight?: string;
}

/** Returns a whole `<svg>` for a diagram. It throws if the library finds the position or the move illegal. */
export function diagramSvg(mode: Mode, { position, move, highlight }: Diagram): string {
  const { definition } = MODES[mode];
  const game = definition.createGame({ position });
  const view = viewOf(definition, createInput(definition, createRecord(definition, game)));
  const checked = move === undefined ? null : definition.validateMove(game, move);
  if (checked && !checked.ok) throw new Error(checked.message);
  const { width, height } = sizeOf(view);
  return `<svg class="picture" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${surfaceSvg(view)}${highlight ? placed(spotOf(view, highlight), 'spotlight', '<circle r="44"/>') : ''}
    ${view.pieces.map(({ point, side }) => placed(spotOf(view, point), '', `<use href="#${side}-piece"/>`)).join('')}
    ${checked ? moveSvg(view, checked.move, 'better') : ''}
  </svg>`;
}
