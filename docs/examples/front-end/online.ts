// Addresses and seats. A guest's address holds the token of its seat. A host's only names a token that stays on this
// device.

import { type Mode, MODES } from './modes';
import { catchUp, recall, remember, save, saved } from './saved';
import type { Controls } from './screen';
import { say, wording } from './words';

const KEPT_ROOMS = 20;

/** The server opens no room with a higher move limit. */
const MAX_MOVE_LIMIT = 100;

export interface Seat {
  readonly mode: Mode;
  readonly token: string;
  readonly invitation?: string;
  /** Whether the host has opened the link that is meant for the other player. */
  readonly isOwnLink: boolean;
}

export async function openRoom(mode: Mode, options: object): Promise<string> {
  if ('moveLimit' in options && Number(options.moveLimit) > MAX_MOVE_LIMIT) {
    throw new Error(say('onlineLimit', MAX_MOVE_LIMIT));
  }
  const game = MODES[mode].definition.kind;
  const response = await fetch(`rooms?game=${game}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(options),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  if (!response?.ok) throw new Error(say('noServer'));
  const room = { ...(await response.json()), name: crypto.getRandomValues(new Uint32Array(2)).join('') };
  catchUp(mode);
  save({ hosted: [room, ...saved.hosted].slice(0, KEPT_ROOMS) });
  return `#game=${game}&room=${room.name}`;
}

/** The seat that the address names, or the word for why it names none. With nothing after its `#`, play is local. */
export function seatInAddress(): Seat | 'badLink' | 'hostOnly' | undefined {
  if (!location.hash) return undefined;
  // A link that was passed on may have been percent-encoded, or have punctuation after it.
  const text = location.hash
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
    mode: game === 'yote' ? 'yote' : 'match',
    token,
    invitation: guest && `${location.href.split('#')[0]}#game=${game}&seat=${guest}`,
    isOwnLink: !!room && part('seat') === room.blue,
  };
}

/** Takes the seat, with whatever the last page in it had left to send. */
export function takeSeat({ mode, token }: Seat): Controls {
  const { joinRoom, definition } = MODES[mode];
  const address = `${location.origin.replace('http', 'ws')}/?game=${definition.kind}&tab=${Date.now()}`;
  let dials = 0;
  const connect = (): WebSocket => new WebSocket(address + (dials++ > 0 ? '&again' : ''), token);
  const controller = joinRoom(connect, { wording: wording(), pending: recall(token) });
  let stored = controller.getState().online.pending;
  controller.subscribe(
    ({ online: { pending } }) => pending === stored || remember(token, (stored = pending)),
  );
  return controller;
}
