// Run just before publishing, with a commit as its argument. It names the repository in package.json, which
// provenance needs, and points the README's links at that commit, since the tarball has none of the docs.

import { readFileSync, writeFileSync } from 'node:fs';
import { argv, env } from 'node:process';

const [repository, commit] = [env.GITHUB_REPOSITORY, argv[2]];
if (!/^[\w.-]+\/[\w.-]+$/.test(repository ?? '')) throw new Error('Set GITHUB_REPOSITORY to owner/name.');

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
manifest.repository = { type: 'git', url: `git+https://github.com/${repository}.git` };
writeFileSync('package.json', `${JSON.stringify(manifest, null, 2)}\n`);

const readme = readFileSync('README.md', 'utf8').replace(/\]\((?!https?:|#)([^)]+)\)/g, (_, path) =>
  /\.(png|svg)$/.test(path)
    ? `](https://raw.githubusercontent.com/${repository}/${commit}/${path})`
    : `](https://github.com/${repository}/blob/${commit}/${path})`,
);
writeFileSync('README.md', readme);
