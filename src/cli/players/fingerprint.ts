// Identifies the version of a player by the contents of its files, so that no rating mixes two versions of a bot.
//
// Imports are found in the source text instead of by running it, because a bot may load a file only when it moves.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENGINES } from '../engines';

/**
 * Each file of a player with a hash of its contents, in the order in which the imports reach them. The names are only
 * for messages, so two copies of a bot agree wherever they are.
 */
export type Fingerprint = readonly (readonly [file: string, hash: string])[];

/** Matches the specifier of an `import`, an `export … from`, a `require` or a `new URL`. */
const SPECIFIER = /\b(from|import|require|URL)\s*\(?\s*(['"`])(.+?)\2/g;

const SCRIPT = /\.[cm]?[jt]sx?$/i;

/** A `new URL` can also name a file that the bot writes, such as a log, so it counts only for code and weights. */
const ASSET = /\.([cm]?[jt]sx?|json|wasm)$/i;

/** Matches an import of the built-in search, and captures the folder of Yoté's entry points. */
const OUR_BOT = /^hourglass-jump\/(yote\/)?(bot|engine)$/;

/** Returns the fingerprint of `paths` and of the local files that they import. Installed packages are left out. */
export function fingerprintOf(paths: readonly string[]): Fingerprint {
  // The loop also visits the files that are added to this set while it runs.
  const files = new Set(paths.filter(isFile).map((path) => realpathSync(path)));
  const hashes = new Map<string, string>();
  for (const file of files) {
    // Git may check the same file out with either line ending.
    const text = readFileSync(file, 'latin1').replaceAll('\r\n', '\n');
    const hash = createHash('sha256').update(text, 'latin1').digest('hex').slice(0, 16);
    hashes.set(relative('.', file).replaceAll(sep, '/'), hash);
    const source = SCRIPT.test(file) ? Buffer.from(text, 'latin1').toString() : '';
    for (const [, keyword, , specifier] of source.matchAll(SPECIFIER)) {
      const ours = OUR_BOT.exec(specifier);
      if (ours) hashes.set(specifier, `version ${ENGINES[ours[1] ? 'yote' : 'hourglass'].botVersion}`);
      else for (const named of filesNamed(keyword, specifier, file)) files.add(named);
    }
  }
  return [...hashes];
}

/** Returns the name of the first file that differs between two fingerprints, or `undefined` if they agree. */
export function changedFile(before: Fingerprint, after: Fingerprint): string | undefined {
  const [shorter, longer] = after.length < before.length ? [after, before] : [before, after];
  return longer.find(([, hash], index) => hash !== shorter[index]?.[1])?.[0];
}

/** Returns the local files that one match of `SPECIFIER` in the file `importer` names. */
function filesNamed(keyword: string, specifier: string, importer: string): string[] {
  if (keyword !== 'URL') return localFiles(specifier, importer);
  return ASSET.test(specifier) ? localFiles(resolve(importer, '..', specifier), importer) : [];
}

/** Returns the files outside `node_modules` that a specifier in the file `importer` can mean. */
function localFiles(specifier: string, importer: string): string[] {
  if (specifier.startsWith('hourglass-jump')) return [];
  const [prefix, ...rest] = specifier.split('${');
  const found =
    rest.length > 0 ? filesLike(prefix, extname(specifier), importer) : [resolveImport(specifier, importer)];
  return found.filter(isFile).filter((file) => !file.split(sep).includes('node_modules'));
}

/** A computed import such as `./evals/${name}.js` can mean any file that starts and ends as it does. */
function filesLike(prefix: string, extension: string, importer: string): string[] {
  if (!prefix.startsWith('.')) return [];
  // The letter keeps a trailing slash from being dropped.
  const start = resolve(importer, '..', `${prefix}x`).slice(0, -1);
  const folder = dirname(`${start}x`);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort() : [];
  return names
    .map((name) => resolve(folder, name))
    .filter((file) => file.startsWith(start) && file.endsWith(extension));
}

/** Returns the path that Node or a TypeScript loader would load, or an empty string. */
function resolveImport(specifier: string, importer: string): string {
  const name = specifier.replace(/\?.*/, '');
  for (const candidate of [name, name.replace(/js(x?)$/, 'ts$1'), `${name}.ts`, `${name}/index.ts`]) {
    try {
      return createRequire(importer).resolve(
        candidate.startsWith('file:') ? fileURLToPath(candidate) : candidate,
      );
    } catch {
      // The text may only look like an import, for example in a comment.
    }
  }
  return '';
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
