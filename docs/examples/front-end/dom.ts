// Small DOM helpers.

export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.getElementById(id) as Element as T;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Sets only the properties that changed, so that a screen reader does not announce the same text again. */
export function set(id: string, properties: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(properties)) {
    if (Reflect.get(byId(id), key) !== value) Reflect.set(byId(id), key, value);
  }
}

const markups = new Map<string, string>();

/** Sets an element's markup if it has changed, so that a redraw does not restart its animations. */
export function setMarkup(id: string, markup: string): void {
  if (markups.get(id) !== markup) byId(id).innerHTML = markup;
  markups.set(id, markup);
}

/** Shows a yes/no dialog, and resolves to `true` for yes. */
export function ask(question: string): Promise<boolean> {
  const dialog = byId<HTMLDialogElement>('ask');
  set('question', { textContent: question });
  dialog.returnValue = '';
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === 'yes');
  });
}

const DOUBLE_TAP = { ms: 500, pixels: 24 };

let lastTap: MouseEvent | undefined;

/**
 * Cancels the second tap of a double tap on a point of the board, or if the first one closed a dialog or hid its
 * button. The second tap would otherwise play for the other side, or press whatever was underneath.
 */
export function ignoreSecondTap(tap: MouseEvent): void {
  const first = lastTap;
  // A key press also fires a click event, with a click count of 0.
  if (tap.detail === 0) return;
  lastTap = tap;
  if (!first || tap.timeStamp - first.timeStamp > DOUBLE_TAP.ms) return;
  if (Math.hypot(tap.x - first.x, tap.y - first.y) > DOUBLE_TAP.pixels) return;
  const [before, now] = [first, tap].map(({ target }) => target as HTMLElement);
  const isGone = before.isConnected && before.getClientRects().length === 0;
  const isSamePoint = before === now && now.matches('.point');
  if (!isGone && !isSamePoint && before.closest('dialog') === now.closest('dialog')) return;
  tap.preventDefault();
  tap.stopPropagation();
}
