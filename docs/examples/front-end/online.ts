// Hourglass Jump through the example server. The seat's token is in the address, so a reload reconnects.

import type { BySide } from 'hourglass-jump';
import type { MatchOptions } from 'hourglass-jump/match';
import type { ClientMessage, ServerMessage, StateMessage } from 'hourglass-jump/referee';
import { byId } from './dom';
import { SIDE_NAMES, tableFor } from './match';
import { present, say, showMove, type Table } from './screen';

const RETRY_MS = 1000;

/** The server closes with this code or above when trying again is no use. */
const FINAL = 4000;

const ENDINGS = {
  match: '',
  resigned: ' by resignation',
  timeout: ' on time',
  dropped: ': the other player left',
  abandoned: '',
};

export async function openRoom(options: MatchOptions): Promise<void> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(options),
  };
  const response = await fetch('rooms', request);
  const body = (await response.json()) as BySide<string> & { readonly message: string };
  if (!response.ok) throw new Error(body.message);
  location.hash = `seat=${body.red}&invite=${body.blue}`;
}

/** Returns a function that leaves. */
export function joinRoom(token: string, invite: string | null): () => void {
  let socket: WebSocket;
  let state: StateMessage | undefined;
  let hasLeft = false;
  let endsAt: number | null = null;
  let inbox = Promise.resolve();
  const send = (message: ClientMessage): void => socket.send(JSON.stringify(message));

  function connect(): void {
    if (hasLeft) return;
    socket = new WebSocket(location.origin.replace('http', 'ws'), token);
    socket.onmessage = ({ data }) => {
      // One at a time, since showing a move takes a while. Leaving cuts that short, which is no error.
      inbox = inbox
        .then(() => hear(JSON.parse(data) as ServerMessage))
        .catch((error) => void (hasLeft || reportError(error)));
    };
    socket.onclose = ({ code, reason }) => {
      if (hasLeft) return;
      endsAt = null;
      say(code < FINAL ? 'Reconnecting…' : reason || 'This seat is open somewhere else.');
      if (code < FINAL) setTimeout(connect, RETRY_MS);
    };
  }

  async function hear(message: ServerMessage): Promise<void> {
    if (hasLeft || message.type === 'accepted') return;
    if (message.type === 'refused') {
      if (state) show(state);
      return say(message.message);
    }
    endsAt = message.timeLeftMs === null ? null : Date.now() + message.timeLeftMs;
    const isRivalsMove = message.ply - 1 === state?.ply && state.match.game.turn !== state.side;
    if (isRivalsMove) await showMove(message.match.records.flatMap(({ moves }) => moves)[message.ply - 1]);
    show((state = message));
  }

  function show({ match, side, phase, ply, connected, winner, ending }: StateMessage): void {
    const link = invite ? `${location.href.split('#')[0]}#seat=${invite}` : undefined;
    const result =
      winner && ending ? `${SIDE_NAMES[winner]} wins the match${ENDINGS[ending]}.` : 'Nobody wins.';
    const banners: Partial<Record<typeof phase, Table['banner']>> = {
      waiting: { text: 'Waiting for the other player.', link },
      over: { text: result },
    };
    const table: Table = {
      ...tableFor(match, (each) =>
        each === side ? 'You' : SIDE_NAMES[each] + (connected[each] ? '' : ' (away)'),
      ),
      sides: phase === 'playing' ? [side] : [],
      facing: side,
      banner: banners[phase],
      actions: { resign: phase !== 'over' && { label: 'Resign', run: () => send({ type: 'resign' }) } },
      play: (move) => send({ type: 'move', ply, move }),
    };
    present(table, { countsDown: phase === 'countdown' });
  }

  const clock = setInterval(() => {
    byId('clock').textContent =
      endsAt === null ? '' : `${Math.max(0, Math.ceil((endsAt - Date.now()) / 1000))} s`;
  }, 200);
  connect();
  return () => {
    hasLeft = true;
    socket.close();
    clearInterval(clock);
    byId('clock').textContent = '';
  };
}
