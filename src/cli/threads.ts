import { Worker } from 'node:worker_threads';

/** The command is one bundled file, so each thread runs that file too, and `main.ts` looks at its role. */
export function startThread<J extends { readonly role: string }>(job: J): Worker {
  // A user's bot may log as it likes: standard output is kept for results.
  const thread = new Worker(new URL(import.meta.url), { workerData: job, stdout: true });
  thread.stdout.on('data', (chunk: Buffer) => process.stderr.write(chunk));
  return thread;
}
