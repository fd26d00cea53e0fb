// npm run bench [-- PART…]. It measures the built package, and needs g++ for the native baseline.

import { cpus } from 'node:os';
import { api } from './api';
import { hard, levels, search, slices } from './bots';
import { arena, arenaToRelease, validate } from './command';
import { cursor, customBot, nodes } from './engine';
import { perft } from './perft';
import { chromium, release } from './release';
import { blunders, reviews } from './reviews';
import { server } from './server';
import { sizes } from './sizes';
import { hints, solver } from './solver';
import { endings, hintTime, tactics, tallDuel, yoteDuel } from './strength';

const QUICK = {
  sizes,
  perft,
  release,
  chromium,
  api,
  cursor,
  customBot,
  nodes,
  hard,
  search,
  slices,
  hintTime,
  solver,
  validate,
  arena,
  arenaToRelease,
  server,
};

/** These take minutes, and run only when named. */
const SLOW = { levels, hints, endings, tactics, reviews, blunders, yoteDuel, tallDuel };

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
