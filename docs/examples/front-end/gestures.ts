// Turns taps, drags and arrow keys on the board into calls to the controller.

import { raise } from './board';
import { byId } from './dom';
import type { Controls } from './modes';
import type { Spot } from './picture';

/** A press that travels further than this many pixels is a drag. */
const DRAG_PIXELS = 6;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Listens to the board. `controllerNow` returns the controller of the game on screen, if there is one. */
export function listenToBoard(controllerNow: () => Controls | undefined): void {
  const points = byId('points');
  /** The last press on a piece. `piece` is set once the press has become a drag. */
  let press: { readonly start: PointerEvent; readonly from: HTMLElement; piece?: SVGElement } | undefined;
  let wasDragged = false;

  points.onclick = (event) => {
    // The browser can send a click after a drag. A click from the keyboard has a `detail` of 0.
    const isTap = event.target !== points && (!wasDragged || event.detail === 0);
    if (isTap) controllerNow()?.tap((event.target as HTMLElement).id);
  };
  points.onpointerdown = (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const from = event.target as HTMLElement;
    wasDragged = false;
    if (!pieceOn(from) || from.dataset.mark === 'remove') return;
    press = { start: event, from };
    from.setPointerCapture(event.pointerId);
  };
  points.onpointermove = (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    if (!press.piece) {
      if (wasDragged || distance(event, press.start) < DRAG_PIXELS) return;
      wasDragged = true;
      // Tapping the piece shows where it can go, or says why it cannot move.
      if (!isSelected(press.from)) controllerNow()?.tap(press.from.id);
      if (!isSelected(press.from)) return;
      press.piece = pieceOn(press.from) as SVGElement;
      raise(press.piece);
      press.piece.classList.add('dragged');
    }
    // Centre the piece under the pointer. `e` and `f` are the position of its point, in the picture's units.
    const pointer = new DOMPoint(event.x, event.y).matrixTransform(
      byId<SVGSVGElement>('scene').getScreenCTM()?.inverse(),
    );
    const { e, f } = new DOMMatrix(press.piece.style.transform);
    press.piece.style.translate = `${pointer.x - e}px ${pointer.y - f}px`;
  };
  points.onpointerup = points.onpointercancel = (event) => {
    if (event.pointerId !== press?.start.pointerId) return;
    const { from, piece } = press;
    press = undefined;
    if (!piece) return;
    piece.classList.remove('dragged');
    piece.style.translate = '';
    const to = cheapestPoint((centre) => distance(centre, event), from.clientWidth);
    controllerNow()?.drag(from.id, event.type === 'pointerup' ? to?.id : null);
  };
  // Chromium would take a quick drag for a fling, and swallow the next tap as the one that stops it.
  points.addEventListener('touchmove', (event) => press?.piece && event.preventDefault(), { passive: false });
  points.onkeydown = moveFocus;
}

const pieceOn = ({ id }: HTMLElement): SVGElement | null =>
  document.querySelector(`.piece[data-point=${id}]`);

const isSelected = ({ dataset }: HTMLElement): boolean => dataset.mark === 'selected';

const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);

function centreOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns the point's button whose centre has the lowest `cost`, if that is below `limit`. */
function cheapestPoint(cost: (centre: Spot) => number, limit = Infinity): HTMLElement | undefined {
  return [...byId('points').querySelectorAll('button')]
    .map((button) => ({ button, cost: cost(centreOf(button)) }))
    .filter(({ cost }) => cost < limit)
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.button;
}

/** Handles an arrow key by focusing the nearest point in that direction. */
function moveFocus(event: KeyboardEvent): void {
  if (!Object.hasOwn(ARROWS, event.key)) return;
  event.preventDefault();
  const [dx, dy] = ARROWS[event.key];
  const from = centreOf(event.target as Element);
  cheapestPoint(({ x, y }) => {
    const ahead = (x - from.x) * dx + (y - from.y) * dy;
    // Left and right strongly prefer the same row, while up and down prefer the nearest row. The factor 9 is only a
    // large weight.
    return ahead > 1 ? ahead + Math.abs(dx * (y - from.y)) * 9 + Math.abs(dy * (x - from.x)) / 9 : Infinity;
  })?.focus();
}
