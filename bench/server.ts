// The example server with 1,000 rooms in play. Its 2,000 clients run in this process, on the same machine.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { formatMove, legalMoves } from 'hourglass-jump';
import type { ServerMessage } from 'hourglass-jump/referee';
import WebSocket from 'ws';
import { dice, report } from './measure';

const ROOMS = 1000;
const SECONDS = 10;
const FOLDER = 'build/bench-rooms';

export async function server(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  const env = { ...process.env, PORT: '0', ROOMS: FOLDER };
  const child = spawn(process.execPath, ['--import', 'tsx', 'docs/examples/start.ts'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const megabytes = (): number => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1000;
  const sockets: WebSocket[] = [];
  try {
    const url = String(await once(child.stdout, 'data'))
      .trim()
      .slice('Play at '.length);
    const idle = megabytes();
    const tokens: string[] = [];
    for (let room = 0; room < ROOMS; room++) {
      const request = {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: '{"board":"tall","games":3}',
      };
      tokens.push(
        ...Object.values((await (await fetch(`${url}/rooms`, request)).json()) as Record<string, string>),
      );
    }
    const roll = dice();
    let accepted = 0;
    for (const token of tokens) {
      const socket = new WebSocket(url.replace('http', 'ws'), token);
      sockets.push(socket);
      socket.on('message', (bytes) => {
        const message = JSON.parse(String(bytes)) as ServerMessage;
        if (message.type === 'accepted') accepted++;
        if (
          message.type !== 'state' ||
          message.phase !== 'playing' ||
          message.match.game.turn !== message.side
        ) {
          return;
        }
        const moves = legalMoves(message.match.game);
        socket.send(
          JSON.stringify({ type: 'move', ply: message.ply, move: formatMove(moves[roll(moves.length)]) }),
        );
      });
      await once(socket, 'open');
    }
    // Past the last countdown.
    await setTimeout(4000);
    const before = accepted;
    await setTimeout(1000 * SECONDS);
    report('moves stored and acknowledged', (accepted - before) / SECONDS, 'a second');
    report(`memory with ${ROOMS} rooms`, megabytes(), 'MB', undefined, `${Math.round(idle)} MB with none`);
  } finally {
    for (const socket of sockets) socket.terminate();
    child.kill();
    await once(child, 'exit');
    rmSync(FOLDER, { recursive: true, force: true });
  }
}
