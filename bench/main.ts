// npm run bench [-- PART…]. It measures the built package, and needs g++ for the native baseline.

import { cpus } from 'node:os';
import { api } from './api';
import { hard, levels, search } from './bots';
import { arena, arenaToRelease, validate } from './command';
import { perft } from './perft';
import { release } from './release';
import { server } from './server';
import { sizes } from './sizes';
import { hints, solver } from './solver';

const QUICK = { sizes, perft, release, api, hard, search, solver, validate, arena, arenaToRelease, server };

/** These take minutes, and run only when named. */
const SLOW = { levels, hints };

const PARTS: Readonly<Record<string, () => unknown>> = { ...QUICK, ...SLOW };
const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
}

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : Object.keys(QUICK)) {
  console.log(`\n${name}`);
  await PARTS[name]();
}
