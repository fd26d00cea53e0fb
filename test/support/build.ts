// Builds what the tests run, whenever the source is newer: the WebAssembly for the quick ones, and all for the rest.

import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bin, types } from '../../package.json';

const root = fileURLToPath(new URL('../..', import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function buildIfStale(script, outputs, folders) {
  const sources = folders.flatMap((folder) =>
    ['', ...readdirSync(join(root, folder), { recursive: true })].map((path) => join(folder, path)),
  );
  const newest = Math.max(...['package.json', ...sources].map(changedAt));
  if (outputs.every((path) => changedAt(path) > newest)) return;
  execSync(`npm run --silent ${script}`, { cwd: root, stdio: 'inherit' });
}

export default function setup(project) {
  const build = () =>
    project.name === 'quick'
      ? buildIfStale('build:wasm', ['build/yote.wasm.js'], ['src/engine', 'src/games', 'scripts'])
      : buildIfStale('build', [types, bin['hourglass-jump']], ['src', 'scripts']);
  build();
  project.onTestsRerun(build);
}
