// Runs a workload in a process of its own, where no other game or build has influenced the JIT.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { workloads } from '../workloads';
import type { Contender, Sample } from './compare';
import { MissingFeature } from './library';

/** Does one run of a workload, and returns the number of items that it processed. `prepare` runs first, untimed. */
export type Work = (() => number) & { readonly prepare?: () => void };

type Workloads = typeof workloads;

/** What the worker is started with. */
export interface Job {
  readonly workload: keyof Workloads;
  readonly settings: unknown;
  readonly wasm: boolean;
  /** Whether to measure the process's CPU time, which leaves out any wait for a core, instead of elapsed time. */
  readonly cpuTime: boolean;
}

/** The worker sends `ready` or `missing` once, and then a `sample` in reply to each message. */
export type Reply = { readonly ready: true } | { readonly missing: string } | { readonly sample: Sample };

let workerPath: string | undefined;

/** The worker is compiled ahead, so that it starts quickly and no TypeScript loader runs beside the workload. */
function compileWorker(): string {
  const outfile = resolve('build/bench-worker.mjs');
  buildSync({
    entryPoints: ['bench/harness/worker.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outfile,
  });
  return outfile;
}

/** A contender that runs one of the functions in `workloads.ts`. */
export function inChildProcess<Name extends keyof Workloads>(
  workload: Name,
  settings: Parameters<Workloads[Name]>[0],
  { wasm = true, cpuTime = false } = {},
): Contender {
  return async () => {
    workerPath ??= compileWorker();
    const job: Job = { workload, settings, wasm, cpuTime };
    const child = fork(workerPath, [JSON.stringify(job)], { execArgv: [] });
    const exited = once(child, 'exit');

    async function receive(): Promise<Reply> {
      const message = await Promise.race([once(child, 'message'), exited.then(() => undefined)]);
      if (!message) throw new Error(`The workload "${workload}" failed. Its error is printed above.`);
      return message[0] as Reply;
    }
    async function run(): Promise<Sample> {
      child.send('run');
      return ((await receive()) as { sample: Sample }).sample;
    }
    function stop(): Promise<unknown> {
      child.kill();
      return exited;
    }

    const greeting = await receive();
    if ('missing' in greeting) {
      await stop();
      throw new MissingFeature(greeting.missing);
    }
    return { run, stop };
  };
}
