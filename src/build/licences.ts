// The CLI bundles other packages, whose licences ask for their notices to be included.

import { appendFileSync, readdirSync, readFileSync } from 'node:fs';

/**
 * Appends a comment with the licence of each package in a bundle. The packages are found from the path comment that
 * esbuild writes above each bundled file.
 */
export function appendLicences(path: string): void {
  const bundle = readFileSync(path, 'utf8');
  const folders = new Set(bundle.match(/(?<=^\/\/ )\S*node_modules\/(@[^/]+\/)?[^/]+/gm));
  const licences = [...folders].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name} ${version}:\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`;
  });
  appendFileSync(path, `/*! This file includes these packages.\n\n${licences.join('\n')}*/\n`);
}
