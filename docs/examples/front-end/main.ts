// The app's entry point. It decides which screen and which game to show, from the URL and the saved state.

import { ask, byId, ignoreSecondTap, set } from './dom';
import { showSticker } from './effects';
import { listenToBoard } from './gestures';
import { drawHome } from './home';
import { hasBegun, type Mode, MODES } from './modes';
import { drawNotice, watchOnlineMatch } from './notice';
import { leaveOnlineMatch, openRoom, seatAt } from './online';
import { PURSE, purseOf, save, saved, syncFromStorage } from './saved';
import { drawElsewhere, drawEmpty } from './screen';
import { listenToSettings } from './settings';
import type { Choice } from './setup';
import { openTable, type Table } from './table';
import { say, translatePage } from './words';

type Screen = 'home' | 'game';

let table: Table | undefined;

/** Closes the game on screen, and opens the one that the URL or the saved state selects. */
function route(): void {
  closeTable();
  syncFromStorage(saved.mode ?? 'match');
  translatePage();
  byId('here').onclick = route;
  const seat = seatAt(location.hash);
  const mode = typeof seat === 'object' ? seat.mode : saved.mode;
  if (typeof seat === 'string') drawEmpty(say(seat));
  else if (mode && (seat || saved[mode])) table = openTable(mode, seat, () => yieldToOtherTab(mode));
  show(table || seat ? (history.state ?? 'game') : 'home');
}

/** Shows one of the two screens. A game carries on behind the first screen. */
function show(screen: Screen): void {
  history.replaceState(screen, '');
  const wasElsewhere = !byId(screen === 'home' ? 'game' : 'home').hidden;
  set('home', { hidden: screen !== 'home' });
  set('game', { hidden: screen !== 'game' });
  set('close-menu', { hidden: !table });
  if (screen === 'home') drawHome(start);
  drawNotice();
  // A sticker that has faded would play its animation again when the game reappears.
  showSticker('');
  if (!wasElsewhere) return;
  // Whatever had the focus belongs to the screen that has just been hidden.
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  byId(screen).focus();
}

/** Follows the browser's current history entry, which holds the screen and the address of any online match. */
function followHistory(): void {
  if (table?.address === location.hash) show(history.state ?? 'game');
  else route();
}

function go(screen: Screen, address = location.hash): void {
  history.pushState(screen, '', location.pathname + address);
  followHistory();
}

function closeTable(): void {
  table?.close();
  table = undefined;
}

function yieldToOtherTab(mode: Mode): void {
  closeTable();
  drawElsewhere();
  byId('here').onclick = () => start({ mode });
}

/** Starts or resumes a game, unless the player cancels a confirmation. */
async function start({ mode, options, run }: Choice): Promise<void> {
  if (table?.mode === mode && !table.address && !options && !run) return go('game');
  const isOnline = options?.opponent === 'online';
  const match = options && !isOnline && MODES[mode].createMatch(options);
  const erases = match && hasBegun(saved[mode]) && saved[mode]?.status !== 'over';
  if ((erases && !(await ask(say('askErase')))) || !(await leaveOnlineMatch())) return;
  const address = isOnline ? await openRoom(mode, options) : '';
  if (!isOnline) save({ mode, ...(match && { [mode]: match, [purseOf(mode)]: PURSE }), ...(run && { run }) });
  closeTable();
  go('game', address);
}

/** Redraws everything after a change to the settings, in this tab or another. */
function refresh(): void {
  translatePage();
  drawHome(start);
  drawNotice();
  if (table) table.refresh();
  else if (location.hash && !byId('game').hidden) route();
}

byId('open-menu').onclick = () => go('home');
byId('close-menu').onclick = () => go('game');
byId('home').onkeydown = (event) => {
  if (event.key !== 'Escape' || !table) return;
  // A review behind the menu listens for Escape too.
  event.stopPropagation();
  go('game');
};
byId('back-online').onclick = () => go('game', saved.online);
listenToBoard(() => table?.controller);
listenToSettings(refresh);
addEventListener('click', ignoreSecondTap, { capture: true });
addEventListener('storage', () => {
  if (table) table.sync();
  else syncFromStorage('match');
  refresh();
});
addEventListener('popstate', followHistory);
route();
void watchOnlineMatch();
