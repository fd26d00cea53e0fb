// The review of a finished game: a replay that opens at once, and gains the bot's verdicts when they arrive.

import { otherSide, type Point, type Side } from 'hourglass-jump';
import type { ReplayState, MoveReview } from 'hourglass-jump/match';
import { byId, make, set } from './dom';
import { drawGraph } from './graph';
import { type Mode, MODES, recordOf, type State, type Value } from './modes';
import { arrowSvg, DROP_SVG, REMOVAL_SVG } from './picture';
import { drawTable, showMessages } from './screen';
import { say, type Word, wording } from './words';

export interface Review {
  /** Redraws the review in the current language. */
  translate(): void;
  close(): void;
}

/** Opens the review of the game in `state`. It shows only the mistakes of the players on this device. */
export function openReview(mode: Mode, state: State): Review {
  const { createReplay, bot } = MODES[mode];
  const { sides } = state;
  const record = recordOf(state.value as Value);
  const moverAt = (ply: number): Side => (ply % 2 ? otherSide(record.start.turn) : record.start.turn);
  const replay = createReplay(record, { facing: sides[0], wording: wording() });
  const aborter = new AbortController();
  let faults: MoveReview<Point>[] = [];
  let summary: Word = 'reviewing';

  function draw({ view, review, cues, message, announcement, ply, plies, can }: ReplayState): void {
    drawTable(state, view, cues, { played: review?.move, better: review?.best, hasCoordinates: true });
    drawKey(review, say('moveOf', ply, plies));
    showMessages(ply === 0 ? say(summary, faults.length) : message, '', announcement);
    set('ply', { max: plies, valueAsNumber: ply, ariaValueText: say('moveOf', ply, plies) });
    set('back', { ariaDisabled: String(!can.back) });
    set('forward', { ariaDisabled: String(!can.forward) });
    set('next-fault', { ariaDisabled: String(faults.length === 0) });
  }
  const redraw = (): void => draw({ ...replay.getState(), cues: [] });

  function addAnalysis(reviews: readonly MoveReview<Point>[]): void {
    faults = reviews.filter(({ ply, reason }) => reason && sides.includes(moverAt(ply)));
    summary = faults.length > 0 ? 'faults' : 'faultless';
    const scores = reviews.map(({ ply, score }) => (moverAt(ply) === sides[0] ? score : -score));
    const faultPlies = faults.map(({ ply }) => ply);
    drawGraph(scores, faultPlies);
    replay.configure({ reviews: faults });
  }

  /** Goes to the next mistake in a direction, and wraps round at the end. */
  function seekFault(direction: 1 | -1): void {
    const { ply } = replay.getState();
    const stops = faults.map((fault) => fault.ply + 1).sort((a, b) => direction * (a - b));
    replay.seek(stops.find((stop) => direction * (stop - ply) > 0) ?? stops[0] ?? ply);
  }

  const keys: Readonly<Record<string, (() => void) | undefined>> = {
    ArrowLeft: replay.back,
    ArrowRight: replay.forward,
    ArrowUp: () => seekFault(-1),
    ArrowDown: () => seekFault(1),
    Home: () => replay.seek(0),
    End: () => replay.seek(record.moves.length),
    Escape: () => byId('done').click(),
  };
  function onKey(event: KeyboardEvent): void {
    const isCovered = byId('game').hidden || document.querySelector('dialog[open]');
    // The board uses the arrow keys while it has the focus, and the browser uses them with a modifier.
    if (isCovered || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = keys[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  addEventListener('keydown', onKey, { signal: aborter.signal });
  set('back', { onclick: replay.back });
  set('forward', { onclick: replay.forward });
  set('next-fault', { onclick: () => seekFault(1) });
  set('ply', { oninput: () => replay.seek(byId<HTMLInputElement>('ply').valueAsNumber) });
  // A progress bar with no value is indeterminate, which suits the wait for the first report.
  byId('progress').removeAttribute('value');
  set('progress', { hidden: false });
  drawGraph([], []);
  byId('game').classList.add('reviewing');
  replay.subscribe(draw);
  byId('forward').focus();

  bot.onProgress = (share) => set('progress', { value: share });
  void bot
    .review(record, { signal: aborter.signal })
    .then((reviews) => addAnalysis(reviews as MoveReview<Point>[]))
    .catch(() => (summary = 'reviewFailed'))
    .then(() => {
      if (aborter.signal.aborted) return;
      set('progress', { hidden: true });
      redraw();
    });

  return {
    translate() {
      replay.configure({ wording: wording() });
      redraw();
    },
    close() {
      aborter.abort();
      replay.close();
      byId('game').classList.remove('reviewing');
    },
  };
}

/** Draws the key to the marks of a mistake. For any other move, it shows `counter` instead. */
function drawKey(review: MoveReview | null, counter: string): void {
  function entry(word: Word, style: string, shapes: string, viewBox: string): HTMLElement {
    const innerHTML = `<svg class="${style}" viewBox="${viewBox}" aria-hidden="true">${shapes}</svg>`;
    return make('li', { innerHTML }, say(word));
  }
  if (!review) return byId('key').replaceChildren(make('li', {}, counter));
  const moves = [review.move, review.best];
  const arrow = arrowSvg({ x: -26, y: 0 }, { x: 94, y: 0 }, 0);
  const hasDrop = moves.some(({ kind }) => kind === 'drop');
  const hasRemoval = moves.some(({ path, captures }) => captures.length >= path.length);
  byId('key').replaceChildren(
    entry('played', 'played', arrow, '-6 -26 108 52'),
    entry('better', 'better', arrow, '-6 -26 108 52'),
    hasDrop ? entry('drop', 'neutral', DROP_SVG, '-38 -38 76 76') : '',
    hasRemoval ? entry('removal', 'neutral', REMOVAL_SVG, '-24 -24 48 48') : '',
  );
}
