import { Worker } from 'node:worker_threads';

/** The command is one bundled file, so each thread runs that file too, and `main.ts` looks at its role. */
export function startThread<J extends { readonly role: string }>(job: J): Worker {
  return new Worker(new URL(import.meta.url), { workerData: job });
}
