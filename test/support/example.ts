import { join } from 'node:path';
import { converse } from './cli';
import { ROOT } from './native';

/** Starts the example server on this machine. Port 0 takes a free one. */
export async function startExample(rooms, port = 0) {
  const env = { ...process.env, ROOMS: rooms, PORT: String(port) };
  const server = converse(['--import', 'tsx', join(ROOT, 'docs/examples/start.ts')], {
    cwd: ROOT,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const url = (await server.until('Play at')).at(-1).slice('Play at '.length);
  return { ...server, url, port: Number(new URL(url).port) };
}
