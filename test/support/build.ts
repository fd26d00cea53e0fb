// Builds the package before the tests that run it, whenever the source is newer than the build.

import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bin, types } from '../../package.json';

const root = fileURLToPath(new URL('../..', import.meta.url));
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function buildIfStale() {
  const sources = ['src', 'scripts'].flatMap((folder) =>
    ['', ...readdirSync(join(root, folder), { recursive: true })].map((path) => join(folder, path)),
  );
  const newest = Math.max(...['package.json', ...sources].map(changedAt));
  if ([types, bin['hourglass-jump']].every((path) => changedAt(path) > newest)) return;
  execSync('npm run --silent build', { cwd: root, stdio: 'inherit' });
}

export default function setup(project) {
  buildIfStale();
  project.onTestsRerun(buildIfStale);
}
