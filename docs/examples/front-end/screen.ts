// Draws a controller's state, and forwards the buttons to it.

import { otherSide, type Side } from 'hourglass-jump';
import { HINT, type Controller, type ControllerState } from 'hourglass-jump/match';
import type { View } from 'hourglass-jump/ui';
import { drawBoard, playCue, showSticker } from './board';
import { ask, byId, make, set } from './dom';
import type { Mode, Value } from './modes';
import { saved } from './saved';
import { showReview, showRules } from './help';
import { playSound } from './sounds';
import { say } from './words';

export type State = Omit<ControllerState<Value | null>, 'view'> & { readonly view: View | null };

let lastCount: number | null = null;

export function draw(mode: Mode, controller: Controller<State>, state: State, invitation?: string): void {
  const { value, view, sides, count, message, online } = state;
  const focused = document.activeElement as HTMLElement;
  document.body.classList.toggle('friends', sides.length === 2);
  document.body.ariaBusy = String(state.busy || !!online?.unsent);
  set('title', { textContent: say(mode) });
  for (const id of ['message', 'far-message']) set(id, { textContent: message });
  const seconds = online?.clocks.timeLeftMs ?? null;
  set('clock', { textContent: seconds === null ? '' : `${seconds / 1000} s` });
  set('table', { hidden: !view, inert: online?.connection === 'replaced' });
  set('remaining', {
    textContent: view?.remaining?.isNear || view?.remaining?.unit === 'moves' ? view.remaining.text : '',
  });
  drawButtons(mode, controller, state);
  drawInvitation(online?.isInviting ? invitation : undefined);
  if (!view || !value) return;

  drawBoard(view, state.hint, controller.tap);
  drawDock('near', sides[0], state, view, controller.stop);
  drawDock('far', otherSide(sides[0]), state, view, controller.stop);
  if (count !== lastCount) showSticker(String((lastCount = count) ?? ''));
  for (const cue of state.cues) {
    if (saved.hasSound) playSound(cue);
    playCue(cue);
  }
  if (focused?.hidden) byId(view.lastMove?.path.at(-1) ?? view.points[0].point).focus();
}

export function drawElsewhere(): void {
  set('table', { inert: true });
  for (const id of ['message', 'far-message']) set(id, { textContent: say('elsewhere') });
  for (const button of byId('actions').querySelectorAll('button')) button.hidden = button.id !== 'here';
}

function drawButtons(
  mode: Mode,
  controller: Controller<State>,
  { value, can, online, coins, sides }: State,
): void {
  const button = (id: string, isShown: unknown, isEnabled: boolean, onclick: unknown): void =>
    set(id, { hidden: !isShown, ariaDisabled: String(!isEnabled), onclick });
  const match = value?.kind === 'match' ? value : null;
  const record = value?.kind === 'run' ? value.record : match?.records.at(-1);
  const next = online ? 'rematch' : value?.status === 'over' ? 'again' : match ? 'nextGame' : 'nextLevel';
  const sellsHints =
    match && !online && sides.length === 1 && !('tournament' in match.options && match.options.tournament);
  // Resign can appear under the second tap of a double tap.
  const resign = async ({ detail }: MouseEvent): Promise<unknown> =>
    detail < 2 && (await ask(say('askResign'))) && controller.resign();
  button('help', value, true, () =>
    showRules(mode, value?.kind === 'run' ? { moveLimit: value.game.moveLimit } : { ...match?.options }),
  );
  button('undo', (match && !online) || can.undo, can.undo, controller.undo);
  button('redo', can.redo || (match && !online && !can.next), can.redo, controller.redo);
  button('hint', sellsHints && !can.next, can.hint, controller.hint);
  button('review', can.next && record?.moves.length, true, () => showReview(mode, record as never));
  button('resign', can.resign && !can.next, true, resign);
  button('next', can.next, true, controller.next);
  set('next', { textContent: say(next) });
  set('here', { hidden: online?.connection !== 'replaced' });
  byId('hint').replaceChildren(say('hint', HINT.coins), make('small', {}, say('coins', coins)));
}

function drawInvitation(url: string | undefined): void {
  set('invitation', { hidden: !url });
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

function drawDock(
  id: string,
  side: Side,
  { value, sides, online }: State,
  view: View,
  onStop: () => void,
): void {
  const [token, name, rack, stop] = [...byId(id).children] as HTMLElement[];
  const isToMove = view.turn === side && !view.result;
  const grace = online?.clocks.graceLeftMs[side];
  const rival =
    value?.kind === 'run'
      ? say('level', value.level)
      : online
        ? grace && say('away', grace / 1000)
        : say('bot');
  const facts = [
    say(side),
    sides.length === 1 && (sides[0] === side ? say('you') : rival),
    value?.kind === 'match' && value.options.games > 1 && say('won', value.wins[side]),
    view.hands && say('hand', view.hands[side]),
  ];
  byId(id).dataset.side = side;
  byId(id).classList.toggle('to-move', isToMove);
  token.className = `${side} piece`;
  name.textContent = facts.filter(Boolean).join(' · ');
  rack.ariaLabel = say('captured', view.racks[side]);
  rack.replaceChildren(
    ...Array.from({ length: view.racks[side] }, () =>
      make('span', { className: `${otherSide(side)} piece` }),
    ),
  );
  Object.assign(stop, { hidden: !(isToMove && view.canStop), onclick: onStop });
}
