// Chooses what is on the table, from the address and from what was saved.

import type { Controller } from 'hourglass-jump/match';
import { ask, byId } from './dom';
import { openMenu, type Chosen } from './menu';
import { MODES, type Mode } from './modes';
import { openRoom, seatInAddress } from './online';
import { catchUp, PURSE, save, saved } from './saved';
import { draw, drawElsewhere, type State } from './screen';
import { say, translatePage, wording } from './words';

let controller: Controller<State> | undefined;
let localMode: Mode | undefined;

function route(): void {
  controller?.close();
  translatePage();
  const seat = seatInAddress();
  const mode = seat?.mode ?? saved.mode;
  localMode = seat ? undefined : mode;
  if (mode) catchUp(mode);
  if (!mode || !(seat || saved[mode])) return showMenu();

  const { joinRoom, createController, bot } = MODES[mode];
  const current: Controller<State> = seat
    ? joinRoom(() => new WebSocket(location.origin.replace('http', 'ws'), seat.token), {
        wording: { ...wording(), ...(location.hash.includes('room=') && { seatRefused: say('hostOnly') }) },
      })
    : createController(saved[mode] as never, { bot, coins: saved.coins, wording: wording() });
  let last = current.getState();
  (controller = current).subscribe((state) => {
    const online = state.can.resign || state.online?.isInviting ? location.hash : undefined;
    const isGone = state.online?.connection === 'refused' && saved.online === location.hash;
    if (seat && (state.value || isGone) && online !== saved.online) save({ online });
    if (!seat && (state.value !== last.value || state.coins !== last.coins)) {
      if (yieldToOtherTab()) return;
      save({ [mode]: state.value, coins: state.coins });
    }
    draw(mode, current, (last = state), seat?.invitation);
  });
}

function yieldToOtherTab(): boolean {
  if (!localMode || !catchUp(localMode)) return false;
  controller?.close();
  drawElsewhere();
  return true;
}

async function start({ mode, options, address = '' }: Chosen): Promise<boolean> {
  const state = controller?.getState();
  if (state?.online && state.can.resign && address !== location.hash && !(await ask(say('askLeave')))) {
    return false;
  }
  const match = options && MODES[mode].createMatch(options);
  if (options?.opponent === 'online') address = await openRoom(mode, options);
  else if (!address) save({ mode, ...(match && { [mode]: match, coins: PURSE }) });
  history.replaceState(null, '', location.pathname + address);
  route();
  return true;
}

function showMenu(): void {
  openMenu(seatInAddress()?.mode ?? saved.mode ?? 'match', start, route);
}

byId('open-menu').onclick = showMenu;
byId('here').onclick = () => {
  if (localMode) save({ mode: localMode });
  route();
};
addEventListener('storage', yieldToOtherTab);
addEventListener('hashchange', route);
route();
