import { byId } from './dom';
import { showMatch, startMatch } from './match';
import { joinRoom, openRoom } from './online';
import { showRun } from './run';
import { save, saved } from './saved';
import { chosenOptions, openSettings, warn } from './settings';

const settings = byId<HTMLDialogElement>('settings');
let leaveRoom: (() => void) | undefined;

/** Shows the room in the address, or else what was last played. */
function route(): void {
  leaveRoom?.();
  const address = new URLSearchParams(location.hash.slice(1));
  const seat = address.get('seat');
  leaveRoom = seat && /^\w+$/.test(seat) ? joinRoom(seat, address.get('invite')) : undefined;
  if (leaveRoom) return;
  if (saved.mode === 'run') showRun(saved.run);
  else showMatch(saved.match);
}

function goOffline(): void {
  leaveRoom?.();
  history.replaceState(null, '', location.pathname);
  settings.close();
}

byId('form').onsubmit = async (event) => {
  event.preventDefault();
  const options = chosenOptions();
  try {
    if (options.opponent === 'online') {
      await openRoom(options);
      settings.close();
    } else {
      startMatch(options);
      goOffline();
    }
  } catch (error) {
    warn((error as Error).message);
  }
};
byId('start-run').onclick = () => {
  showRun(saved.run);
  goOffline();
};
byId('menu').onclick = openSettings;
byId('close').onclick = () => settings.close();
byId('sound').ariaPressed = String(saved.hasSound);
byId('sound').onclick = () => {
  save({ hasSound: !saved.hasSound });
  byId('sound').ariaPressed = String(saved.hasSound);
};
addEventListener('hashchange', route);
route();
