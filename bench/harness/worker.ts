// The child process that `inChildProcess` starts. It prepares a workload, and times one run of it for each message.

import { workloads } from '../workloads';
import { MissingFeature } from './library';
import type { Job, Reply } from './process';
import { timeCall } from './timing';

const { workload, settings, wasm, cpuTime } = JSON.parse(process.argv[2]) as Job;
if (!wasm) Reflect.deleteProperty(globalThis, 'WebAssembly');

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function reply(message: Reply): void {
  process.send?.(message);
}

try {
  const work = await workloads[workload](settings as never);
  const bytesBefore = process.memoryUsage.rss();
  process.on('message', () => {
    work.prepare?.();
    const { result: count, ms } = timeCall(work, cpuTime ? cpuMilliseconds : undefined);
    const peakBytes = 1024 * process.resourceUsage().maxRSS;
    reply({ sample: { count, ms, addedMegabytes: (peakBytes - bytesBefore) / 1e6 } });
  });
  reply({ ready: true });
} catch (error) {
  if (!(error instanceof MissingFeature)) throw error;
  // The listener keeps this process alive until the parent has read the reply and stopped it.
  process.on('message', () => undefined);
  reply({ missing: error.message });
}
