import { join } from 'node:path';
import { converse } from './cli';
import { ROOT } from './native';

/** Spawns the example server on this machine, with a limit of 1,024 open files. Port 0 takes a free one. */
export function spawnExample(rooms, { port = 0, database = '' } = {}) {
  const env = { ...process.env, ROOMS: rooms, PORT: String(port), DATABASE_URL: database };
  const args = [process.execPath, '--import', 'tsx', join(ROOT, 'docs/examples/start.ts')];
  const options = { cwd: ROOT, env, stdio: ['pipe', 'pipe', 'inherit'] };
  const server = converse(['-c', 'ulimit -n 1024 && exec "$@"', 'sh', ...args], options, 'sh');
  const kill = () => (server.child.kill('SIGKILL'), server.exited);
  return { ...server, kill };
}

export async function startExample(rooms, options) {
  const server = spawnExample(rooms, options);
  const url = (await server.until('Play at')).at(-1).slice('Play at '.length);
  return { ...server, url, port: Number(new URL(url).port) };
}
