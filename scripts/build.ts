// npm run build

import { rmSync } from 'node:fs';
import { exports as targets } from '../package.json';
import { bundleCommand, bundleLibrary } from './bundles';
import { writeTypes } from './types';
import { writeSearches } from './wasm';

/** `exports` is the one list of entry points: `./dist/ui/index.js` is built from `src/ui/index.ts`. */
const entryPoints = Object.values(targets)
  .filter((target) => typeof target !== 'string')
  .map((target) => target.import.slice('./dist/'.length, -'.js'.length));

rmSync('dist', { recursive: true, force: true });
await writeSearches();
await Promise.all([bundleLibrary(entryPoints), bundleCommand()]);
writeTypes(entryPoints);
