// Draws a controller's state, and forwards the buttons to it.

import { otherSide, type Side } from 'hourglass-jump';
import { type ConfigurableController, HINT, type LocalState, type View } from 'hourglass-jump/match';
import type { OnlineStatus, RoomStatus } from 'hourglass-jump/referee';
import { drawBoard, playCue, showSticker } from './board';
import { ask, byId, make, set } from './dom';
import { showRules } from './help';
import { isTournament, type Mode, type Value } from './modes';
import type { Seat } from './online';
import { saved } from './saved';
import { playSound } from './sounds';
import { say } from './words';

export type State = Omit<LocalState<Value | null>, 'view' | 'online'> & {
  readonly view: View | null;
  readonly online?: OnlineStatus & Partial<RoomStatus>;
};

export type Controls = ConfigurableController<State>;

let lastCount: number | null = null;

export function draw(mode: Mode, controller: Controls, state: State, seat?: Seat): void {
  const { view, sides, count, messages, announcement, online } = state;
  const focused = document.activeElement as HTMLElement;
  document.body.classList.toggle('friends', sides.length === 2);
  document.body.ariaBusy = String(state.busy || !!online?.unsent);
  set('title', { textContent: say(mode) });
  const isClosed = view && online?.connection === 'refused';
  const message = isClosed ? say('closed') : sides.length === 2 ? messages.red : state.message;
  tell(message, messages.blue, announcement);
  // A dialog covers the page, so each has a copy of the clock.
  const leftMs = online?.clocks.timeLeftMs;
  for (const clock of document.querySelectorAll('.clock')) {
    clock.textContent =
      view && leftMs
        ? `${say(view.turn === sides[0] ? 'yourTurn' : view.turn)}\xa0· ${leftMs / 1000}\xa0s`
        : '';
  }
  drawButtons(mode, controller, state);
  drawInvitation(online?.isInviting ? seat?.invitation : undefined, seat?.isOwnLink);
  drawTable(state, controller);
  if (count !== lastCount) showSticker(String((lastCount = count) ?? ''));
  if (view && focused?.hidden) byId(view.lastMove?.path.at(-1) ?? view.points[0].point).focus();
}

/** The far line shows only between friends, and only screen readers get the announcement. */
export function tell(near: string, far: string, announcement = ''): void {
  set('announcement', { textContent: announcement });
  set('message', { textContent: near });
  set('far-message', { textContent: far });
}

/** The board and the docks. A replay has no controller to send taps to. */
export function drawTable(state: State, controller?: Controls): void {
  const { view, sides, online } = state;
  set('table', { hidden: !view, inert: online?.connection === 'replaced' });
  if (!view) return;
  const { remaining } = view;
  for (const id of ['remaining', 'far-remaining']) {
    set(id, { textContent: remaining?.isNear || remaining?.unit === 'moves' ? remaining.text : '' });
  }
  drawBoard(view, state.hint, (point) => controller?.tap(point));
  drawDock('near', sides[0], state, view, controller?.stop);
  drawDock('far', otherSide(sides[0]), state, view, controller?.stop);
  for (const cue of state.cues) {
    if (saved.hasSound) playSound(cue);
    playCue(cue);
  }
}

export function drawEmpty(message: string): void {
  document.body.classList.remove('friends');
  for (const element of [byId('table'), byId('help'), ...byId('actions').querySelectorAll('button')]) {
    element.hidden = true;
  }
  for (const clock of document.querySelectorAll('.clock')) clock.textContent = '';
  tell(message, '');
}

export function drawElsewhere(): void {
  set('table', { inert: true });
  tell(say('elsewhere'), say('elsewhere'));
  for (const button of byId('actions').querySelectorAll('button')) button.hidden = button.id !== 'here';
}

function drawButtons(mode: Mode, controller: Controls, { value, can, online, coins, sides }: State): void {
  const button = (id: string, isShown: unknown, isEnabled: boolean, onclick: unknown): void =>
    set(id, { hidden: !isShown, ariaDisabled: String(!isEnabled), onclick });
  const match = value?.kind === 'match' ? value : null;
  const record = value?.kind === 'run' ? value.record : match?.records.at(-1);
  const next = online ? 'rematch' : value?.status === 'over' ? 'again' : match ? 'nextGame' : 'nextLevel';
  const isCasual = match && !online && !isTournament(match);
  const resign = async (): Promise<unknown> => (await ask(say('askResign'))) && controller.resign();
  button('help', value, true, () =>
    showRules(mode, value?.kind === 'run' ? { moveLimit: value.game.moveLimit } : { ...match?.options }),
  );
  button('undo', (isCasual && !can.next) || can.undo, can.undo, controller.undo);
  button('redo', can.redo || (isCasual && !can.next), can.redo, controller.redo);
  button('hint', isCasual && sides.length === 1 && !can.next, can.hint, controller.hint);
  set('review', { hidden: !(can.next && record?.moves.length) });
  button('resign', can.resign && !can.next, true, resign);
  button('next', can.next, true, controller.next);
  set('next', { textContent: say(next) });
  set('here', { hidden: online?.connection !== 'replaced' });
  byId('hint').replaceChildren(say('hint'), make('small', {}, say('coins', HINT.coins, coins)));
}

function drawInvitation(url: string | undefined, isOwnLink = false): void {
  set('invite', { textContent: say(isOwnLink ? 'ownLink' : 'invite') });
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
  onStop?: () => void,
): void {
  const [token, name, rack, stop] = [...byId(id).children] as HTMLElement[];
  const isToMove = view.turn === side && !view.result;
  const grace = online?.clocks.graceLeftMs[side];
  const rival =
    value?.kind === 'run'
      ? say('level', value.level)
      : online
        ? grace
          ? say('away', grace / 1000)
          : !online.isRivalHere && !online.isInviting && say('gone')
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
  name.textContent = facts.flatMap((fact) => (fact ? fact.replaceAll(' ', '\xa0') : [])).join('\xa0· ');
  rack.ariaLabel = say('captured', view.racks[side]);
  rack.replaceChildren(
    ...Array.from({ length: view.racks[side] }, () =>
      make('span', { className: `${otherSide(side)} piece` }),
    ),
  );
  Object.assign(stop, { hidden: !(isToMove && view.canStop), onclick: onStop });
}
