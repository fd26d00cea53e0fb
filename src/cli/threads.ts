import { Worker } from 'node:worker_threads';
import type { GameThreadJob } from './arena/game-thread';

/** What a thread is started for. The command is one bundled file, so each thread runs that file too. */
export type Job =
  | ({ readonly role: 'games' } & GameThreadJob)
  | { readonly role: 'module'; readonly path: string }
  | { readonly role: 'search' };

export function startThread(job: Job): Worker {
  // A user's bot may log as it likes: standard output is kept for results.
  const thread = new Worker(new URL(import.meta.url), { workerData: job, stdout: true });
  thread.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
  return thread;
}
