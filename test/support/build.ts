// Rebuilds the package before the tests whenever the source is newer than the build.

import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bin, types } from '../../package.json';

const root = fileURLToPath(new URL('../..', import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function buildIfStale(outputs, folders) {
  const sources = folders.flatMap((folder) =>
    ['', ...readdirSync(join(root, folder), { recursive: true })].map((path) => join(folder, path)),
  );
  const newest = Math.max(...['package.json', 'tsup.config.ts', ...sources].map(changedAt));
  if (outputs.every((path) => changedAt(path) > newest)) return;
  execSync('npm run --silent build', { cwd: root, stdio: 'inherit' });
}

export default function setup(project) {
  // The library's tests import the source, so they need only the WebAssembly to be up to date.
  const build = () =>
    project.name === 'library'
      ? buildIfStale(['build/yote.wasm.js'], ['src/build', 'src/core', 'src/engine', 'src/games'])
      : buildIfStale([types, bin['hourglass-jump']], ['src']);
  build();
  project.onTestsRerun(build);
}
