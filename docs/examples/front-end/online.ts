// Addresses. A guest's holds the token of its seat. A host's only names a token that stays on this device.

import type { Mode } from './modes';
import { save, saved } from './saved';
import { say } from './words';

const KEPT_ROOMS = 20;

export async function openRoom(mode: Mode, options: object): Promise<string> {
  const game = mode === 'match' ? 'hourglass' : 'yote';
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(options),
  };
  const response = await fetch(`rooms?game=${game}`, {
    ...request,
    signal: AbortSignal.timeout(10_000),
  }).catch(() => null);
  if (!response?.ok) throw new Error(say('noServer'));
  const name = Date.now().toString(36);
  save({ hosted: [{ ...(await response.json()), name }, ...saved.hosted].slice(0, KEPT_ROOMS) });
  return `#game=${game}&room=${name}`;
}

export function seatInAddress(): { mode: Mode; token: string; invitation?: string } | undefined {
  // A link that was pasted into a sentence may have punctuation after it.
  const part = (name: string): string | undefined =>
    new RegExp(`\\b${name}=([a-z\\d]*)`).exec(location.hash.toLowerCase())?.[1];
  if ((part('seat') ?? part('room')) === undefined) return undefined;
  const game = part('game') === 'yote' ? 'yote' : 'hourglass';
  const room = saved.hosted.find(({ name }) => name === part('room'));
  const guest = room?.blue ?? part('invite');
  return {
    mode: game === 'yote' ? 'yote' : 'match',
    token: room?.red ?? (part('seat') || 'none'),
    invitation: guest && `${location.href.split('#')[0]}#game=${game}&seat=${guest}`,
  };
}
