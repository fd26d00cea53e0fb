// The banner that leads back to an online match which this page has not joined. When the match needs the player, the
// page also plays a sound and changes its title, because they may be in another tab.

import { byId, set } from './dom';
import { askServer, joined, type News } from './online';
import { save, saved } from './saved';
import { playSound } from './sounds';
import { say, type Word } from './words';

const POLL_MS = 2000;

const TITLE = document.title;

const QUIET: Partial<Record<News['phase'], Word>> = { waiting: 'matchWaiting', over: 'matchEnded' };
const URGENT: typeof QUIET = { waiting: 'friendArrived', running: 'matchRunning', over: 'rematchOffered' };

let news: News | undefined;

export function drawNotice(): void {
  if (!saved.online || saved.online === joined) news = undefined;
  const word = news && (news.isAwaited ? URGENT : QUIET)[news.phase];
  const isUrgent = !!word && !!news?.isAwaited;
  if (isUrgent && document.title === TITLE) playSound('arrival');
  document.title = isUrgent ? `● ${say(word)}` : TITLE;
  // Only news that needs the player interrupts a game.
  set('notice', { hidden: !isUrgent && (!word || byId('home').hidden), className: isUrgent ? 'urgent' : '' });
  set('notice-text', { textContent: word ? say(word) : '' });
}

/** Keeps the banner up to date, for as long as the page is open. */
export async function watchOnlineMatch(): Promise<void> {
  const { online } = saved;
  const answer = online && online !== joined ? await askServer('GET') : undefined;
  // If the server cannot be reached, the last news stands until the next try.
  if (answer && online === saved.online) news = answer;
  if (news === answer && news?.phase === 'gone') save({ online: undefined });
  drawNotice();
  setTimeout(watchOnlineMatch, POLL_MS);
}
