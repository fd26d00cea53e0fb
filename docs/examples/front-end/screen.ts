// Draws a controller's state on the game screen, and connects the buttons to the controller.

import { HINT } from 'hourglass-jump/match';
import type { Cue, View } from 'hourglass-jump/ui';
import { drawBoard, type Overlay } from './board';
import { drawDocks } from './docks';
import { ask, byId, set } from './dom';
import { playCue, showSticker } from './effects';
import { showRules } from './help';
import { drawLadder } from './ladder';
import { type Controls, type Mode, recordOf, type State } from './modes';
import type { Seat } from './online';
import { drawResult } from './result';
import { PURSE, saved } from './saved';
import { say, type Word } from './words';

let lastCount: number | null = null;

export function drawGame(mode: Mode, controller: Controls, state: State, seat?: Seat): void {
  const { value, view, sides, count, hint, messages, online } = state;
  const focused = document.activeElement as HTMLElement;
  byId('game').classList.toggle('friends', sides.length === 2);
  byId('game').classList.toggle('busy', state.busy || !!online?.unsent);
  set('title', { textContent: say(mode) });
  const isClosed = view && online?.connection === 'refused';
  showMessages(isClosed ? say('closed') : state.message, messages.blue, state.announcement);
  drawButtons(mode, controller, state);
  drawInvitation(online?.isInviting ? seat?.invitation : undefined, seat?.isOwnLink);
  drawResult(state);
  set('ladder', { hidden: value?.kind !== 'run' });
  if (value?.kind === 'run') drawLadder('ladder', value);
  set('table', { hidden: !view, inert: online?.connection === 'replaced' });
  if (!view) return;
  // A hint's message names points.
  drawTable(state, view, state.cues, { better: hint, hasCoordinates: saved.hasCoordinates || !!hint });
  if (count !== lastCount) showSticker(String(count ?? ''));
  lastCount = count;
  // Hiding the focused button would send a keyboard user back to the top of the page.
  if (focused.hidden) byId(view.lastMove?.path.at(-1) ?? view.points[0].point).focus();
}

/** Draws the board and the docks, and plays the cues. The review uses it too, with a view of its own. */
export function drawTable(state: State, view: View, cues: readonly Cue[], overlay: Overlay): void {
  drawBoard(view, overlay);
  drawDocks(state, view);
  cues.forEach(playCue);
}

/**
 * Sets the status messages. `far` is visible only when two people share the device, and `announcement` is only for
 * screen readers.
 */
export function showMessages(near: string, far = '', announcement = ''): void {
  set('announcement', { textContent: announcement });
  set('message', { textContent: near });
  set('far-message', { textContent: far });
}

/** Shows an online match's clock or result. Dialogs and the first screen cover the game, so each has a copy. */
export function drawClocks(state?: State): void {
  const leftMs = state?.online?.clocks.timeLeftMs;
  const turn = state?.view?.turn;
  const clock =
    leftMs && turn ? `${say(turn === state.sides[0] ? 'yourTurn' : turn)}\xa0· ${leftMs / 1000}\xa0s` : '';
  const result = state?.online && state.result ? state.message : '';
  for (const copy of document.querySelectorAll('.clock')) {
    copy.textContent = copy.id === 'clock' ? clock : result || clock;
  }
}

/** Shows only a message, when there is no game to show. */
export function drawEmpty(message: string): void {
  byId('game').className = '';
  set('title', { textContent: say('online') });
  for (const id of ['table', 'ladder', 'result', 'help']) set(id, { hidden: true });
  for (const button of byId('actions').querySelectorAll('button')) button.hidden = true;
  showMessages(message);
}

/** Disables the board, because the game has continued in another tab. */
export function drawElsewhere(): void {
  set('table', { inert: true });
  set('result', { hidden: true });
  showMessages(say('elsewhere'), say('elsewhere'));
  for (const button of byId('actions').querySelectorAll('button')) button.hidden = button.id !== 'here';
}

function nextButtonLabel({ value, online }: State): Word {
  if (online) return 'rematch';
  if (value?.status === 'over') return 'again';
  return value?.kind === 'match' ? 'nextGame' : 'nextLevel';
}

function drawButtons(mode: Mode, controller: Controls, state: State): void {
  const { value, can, online, coins, sides, result } = state;
  const button = (id: string, isShown: unknown, isEnabled: boolean, onclick: unknown): void =>
    set(id, { hidden: !isShown, ariaDisabled: String(!isEnabled), onclick });
  const rules = value?.kind === 'run' ? { moveLimit: value.game.moveLimit } : { ...value?.options };
  const isCasualPlay =
    value?.kind === 'match' && !online && !result && !('tournament' in rules && rules.tournament);
  const resign = async (): Promise<unknown> => (await ask(say('askResign'))) && controller.resign();
  const explainPrice = (): void => set('message', { textContent: say('noCoins', HINT.coins, PURSE) });
  const canPay = coins >= HINT.coins;
  button('help', value, true, () => showRules(mode, rules));
  button('undo', isCasualPlay || can.undo, can.undo, controller.undo);
  button('redo', isCasualPlay || can.redo, can.redo, controller.redo);
  button('hint', isCasualPlay && sides.length === 1, can.hint, canPay ? controller.hint : explainPrice);
  button('resign', can.resign && !result, true, resign);
  button('next', can.next, true, controller.next);
  set('next', { textContent: say(nextButtonLabel(state)) });
  set('coins', { textContent: canPay ? say('hintsLeft', Math.floor(coins / HINT.coins)) : say('noHints') });
  set('review', { hidden: !(result && value && recordOf(value).moves.length > 0) });
  set('here', { hidden: online?.connection !== 'replaced' });
  for (const stop of document.querySelectorAll<HTMLElement>('.stop')) stop.onclick = controller.stop;
}

function drawInvitation(url: string | undefined, isOwnLink = false): void {
  set('invite', { textContent: say(isOwnLink ? 'ownLink' : 'invite') });
  set('invitation', { hidden: !url });
  if (!url) set('copy', { textContent: say('copy') });
  set('link', { value: url ?? '' });
  set('share', { hidden: !navigator.share, onclick: () => navigator.share({ url }).catch(() => undefined) });
  byId('copy').onclick = async () => {
    byId<HTMLInputElement>('link').select();
    await navigator.clipboard?.writeText(String(url)).then(
      () => set('copy', { textContent: say('copied') }),
      () => undefined,
    );
  };
}
