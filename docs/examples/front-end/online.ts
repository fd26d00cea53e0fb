// Online play: opening rooms, invitation links and connecting to a seat. The guest's URL contains its seat token. The
// host's URL has only a room name, and its token stays on the device, so sharing that URL gives no seat away.

import { ask, byId } from './dom';
import { type Controls, type Mode, MODES, type State } from './modes';
import { syncFromStorage, loadPending, savePending, save, saved } from './saved';
import { say, wording } from './words';

/** Whether the game server is serving this page. bundle.ts defines it. */
declare const HAS_SERVER: boolean;

export const HAS_ONLINE_PLAY = HAS_SERVER;

const KEPT_ROOMS = 20;

/** The server refuses to open a room with a higher move limit. */
export const MAX_MOVE_LIMIT = 100;

export interface Seat {
  /** The URL hash that leads to the seat. */
  readonly address: string;
  readonly mode: Mode;
  readonly token: string;
  readonly invitation?: string;
  /** Whether the host opened the invitation link that is meant for the other player. */
  readonly isOwnLink: boolean;
}

/** Asks the server for a new room, saves its tokens, and returns the host's URL hash. */
export async function openRoom(mode: Mode, options: object): Promise<string> {
  const game = MODES[mode].definition.kind;
  const response = await fetch(`rooms?game=${game}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(options),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  if (!response?.ok) throw new Error(say('noServer'));
  const room = { ...(await response.json()), name: crypto.getRandomValues(new Uint32Array(2)).join('') };
  const online = `#game=${game}&room=${room.name}`;
  syncFromStorage(mode);
  save({ online, hosted: [room, ...saved.hosted].slice(0, KEPT_ROOMS) });
  return online;
}

/**
 * Returns the seat that a URL hash identifies, or the key of an error message if the hash is invalid. Returns
 * `undefined` if there is no hash, which means local play.
 */
export function seatAt(hash: string): Seat | 'badLink' | 'hostOnly' | 'noOnline' | undefined {
  if (!hash) return undefined;
  if (!HAS_ONLINE_PLAY) return 'noOnline';
  // A forwarded link may have been percent-encoded, or have trailing punctuation.
  const text = hash
    .toLowerCase()
    .replace(/%(25)*3d/g, '=')
    .replace(/%(25)*26/g, '&');
  const part = (name: string): string | undefined => new RegExp(`\\b${name}=([a-z\\d]+)`).exec(text)?.[1];
  const room = saved.hosted.find(({ name, blue }) => name === part('room') || blue === part('seat'));
  const token = room?.red ?? part('seat');
  if (!token) return part('room') ? 'hostOnly' : 'badLink';
  const game = part('game') === 'yote' ? 'yote' : 'hourglass';
  const guest = room?.blue ?? part('invite');
  return {
    address: hash,
    mode: game === 'yote' ? 'yote' : 'match',
    token,
    invitation: guest && `${location.href.split('#')[0]}#game=${game}&seat=${guest}`,
    isOwnLink: !!room && part('seat') === room.blue,
  };
}

/** Returns a seat's controller, with any requests that were still pending when the page was last closed. */
export function takeSeat({ mode, token }: Seat): Controls {
  const { joinRoom, definition } = MODES[mode];
  const url = `${location.origin.replace('http', 'ws')}/?game=${definition.kind}&tab=${Date.now()}`;
  let connections = 0;
  const connect = (): WebSocket => new WebSocket(connections++ > 0 ? `${url}&again` : url, token);
  return joinRoom(connect, { wording: wording(), pending: loadPending(token) });
}

/** The address of the match that this page has joined, if any. */
export let joined: string | undefined;

/**
 * Subscribes to a seat's controller, which joins the room. The clocks start once both players have joined, so until
 * then the page stays in the room only while its player is looking at the match. Returns a function that leaves.
 */
export function attend(seat: Seat, controller: Controls, listener: (state: State) => void): () => void {
  let last = controller.getState();
  let unsubscribe: (() => void) | undefined;
  function onState(state: State): void {
    if (state.online?.pending !== last.online?.pending) savePending(seat.token, state.online?.pending);
    if (isUnfinished(state) && !isUnfinished(last)) remember(seat);
    last = state;
    listener(state);
  }
  function check(): void {
    const isLooking = !document.hidden && !byId('game').hidden && !document.querySelector('dialog[open]');
    joined = isLooking || last.can.resign || last.online?.unsent ? seat.address : undefined;
    if (joined) return void (unsubscribe ??= controller.subscribe(onState));
    unsubscribe?.();
    unsubscribe = undefined;
  }
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, attributeFilter: ['hidden', 'open'] });
  document.onvisibilitychange = check;
  listener(last);
  check();
  return () => {
    observer.disconnect();
    document.onvisibilitychange = null;
    joined = undefined;
  };
}

const isUnfinished = ({ can, online }: State): boolean => can.resign || !!online?.isInviting;

/** Saves the way back to a match. A device has one online match, so an invitation to any other is called off. */
function remember({ address, token }: Seat): void {
  if (savedSeat()?.token !== token) void askServer('DELETE');
  save({ online: address });
}

function savedSeat(): Seat | undefined {
  const seat = seatAt(saved.online ?? '');
  return typeof seat === 'object' ? seat : undefined;
}

/** What the server says about a seat. */
export interface News {
  readonly phase: 'waiting' | 'running' | 'over' | 'gone';
  /** Whether the other player is waiting for this one, to start the match or a rematch. */
  readonly isAwaited?: boolean;
}

/** Asks about the saved match, or calls it off if it has not begun. Resolves to `undefined` if there is no answer. */
export async function askServer(method: 'GET' | 'DELETE'): Promise<News | undefined> {
  const seat = savedSeat();
  if (!seat) return { phase: 'gone' };
  const headers = { authorization: `Bearer ${seat.token}` };
  return fetch('seat', { method, headers, signal: AbortSignal.timeout(3000) })
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
}

/** Asks before the player turns from an unfinished online match to another game. Resolves to `false` if they stay. */
export async function leaveOnlineMatch(): Promise<boolean> {
  const phase = (await askServer('GET'))?.phase;
  if (phase !== 'waiting' && phase !== 'running') return true;
  if (!(await ask(say(phase === 'waiting' ? 'askCallOff' : 'askLeave')))) return false;
  await askServer('DELETE');
  return true;
}
