// The package as a user gets it: packed, and installed in an empty project.

import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { SPECIFIERS } from '../../bench/sizes';
import { version } from '../../package.json';
import { ROOT, WASM_MAGIC } from '../support/native';
import { installTarball, tool } from '../support/tarball';

const { folder, packed, write, run, typecheck } = installTarball();

test('the tarball holds only what users need, and installs nothing else', () => {
  const others = packed.files
    .map(({ path }) => path)
    .filter((path) => !/^dist\/.*\.(c?js|d\.c?ts)$/.test(path));
  expect(others.filter((path) => path !== 'CHANGELOG.md').sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'hourglass-jump',
  ]);
});

test('the CLI includes the licence of each package that it bundles', () => {
  const command = readFileSync(join(folder, 'node_modules/hourglass-jump/dist/cli.js'), 'utf8');
  const notices = command.match(/^[a-z-]+ \d+(?=\.[\d.]+:$)/gm).sort();
  expect(notices).toEqual([
    'commander 14',
    'graceful-fs 4',
    'proper-lockfile 4',
    'retry 0',
    'signal-exit 3',
    'signal-exit 4',
  ]);
});

test('Node finds every export of the CommonJS files when they are imported', () => {
  write(
    'names.js',
    `import { createRequire } from 'node:module';
    import { pathToFileURL } from 'node:url';
    const require = createRequire(import.meta.url);
    for (const name of ${JSON.stringify(SPECIFIERS)}) {
      const imported = await import(pathToFileURL(require.resolve(name)));
      for (const key of Object.keys(require(name))) if (!(key in imported)) console.log(name, key);
    }`,
  );
  expect(run('node names.js')).toBe('');
});

test('the CommonJS entry points share one EngineError class', () => {
  write(
    'errors.cjs',
    `try { require('hourglass-jump/match').createMatch({ games: 2 }); }
    catch (error) { console.log(error instanceof require('hourglass-jump').EngineError); }`,
  );
  expect(run('node errors.cjs')).toBe('true\n');
});

test("mixing the two games' values gives an error in readable names", () => {
  write(
    'mixed.ts',
    `import { legalMoves } from 'hourglass-jump';
    import { createGame } from 'hourglass-jump/yote';
    legalMoves(createGame());`,
  );
  expect(() => typecheck(['mixed.ts'], { module: 'nodenext' })).toThrow(
    /yote\/rules\/game.*\.Game'.*hourglass\/rules\/game|type 'Game'/i,
  );
});

test('publint and attw report no problems', () => {
  expect(run(`${tool('publint')} run ${packed.filename} --strict`)).toContain('All good');
  expect(run(`${tool('attw')} ${packed.filename}`)).toContain('No problems found');
});

test('every entry point loads by import and by require, and the two builds work together', () => {
  write(
    'load.js',
    `import { createRequire } from 'node:module';
    const require = createRequire(import.meta.url);
    const names = async (load) => Promise.all(${JSON.stringify(SPECIFIERS)}.map(async (name) => Object.keys(await load(name)).sort()));
    const [esm, cjs] = [await import('hourglass-jump'), require('hourglass-jump')];
    let isRecognised;
    try { cjs.play(esm.createGame(), 'b1-b2'); } catch (error) { isRecognised = esm.isEngineError(error); }
    console.log(JSON.stringify([await names((name) => import(name)), await names(require), isRecognised]));`,
  );
  const [imported, required, isRecognised] = JSON.parse(run('node load.js'));
  expect(imported.every((names) => names.length > 0)).toBe(true);
  expect([required, isRecognised]).toEqual([imported, true]);
});

/** Imports every entry point, and re-exports inferred types, which fails if TypeScript cannot name one of them. */
const TYPED_PROGRAM = `
  ${SPECIFIERS.map((name, index) => `export * as entry${index} from '${name}';`).join('\n')}
  import { createGame } from 'hourglass-jump';
  import { createRoom, joinRoom, receiveLive } from 'hourglass-jump/yote/referee';
  // @ts-expect-error
  createGame({ board: 'round' });
  export const { room, messages } = receiveLive(createRoom(), { type: 'tick' }, 0);
  export const { game, records, options } = room.match;
  export const { view, cues, hint } = joinRoom(() => new WebSocket('')).getState();`;

test.each([
  { version: 'the current TypeScript', tsc: tool('tsc') },
  // As a development dependency, this version would replace the project's own `tsc` command.
  { version: 'TypeScript 5.0', tsc: 'npx --yes --prefer-offline --package typescript@5.0.4 tsc' },
])('the types compile with $version, as ESM, as CommonJS and for a bundler', ({ tsc }) => {
  for (const name of ['types.mts', 'types.cts', 'types.ts']) write(name, TYPED_PROGRAM);
  expect(typecheck(['types.mts', 'types.cts'], { module: 'nodenext', declaration: true }, tsc)).toBe('');
  // On its own, because the program above would let TypeScript name a type through any entry point.
  write(
    'wording.mts',
    `import { fr } from 'hourglass-jump/locale/fr';\nexport const wording = { ...fr, redName: 'Ada' };`,
  );
  expect(typecheck(['wording.mts'], { module: 'nodenext', declaration: true }, tsc)).toBe('');
  expect(typecheck(['types.ts'], { module: 'esnext', moduleResolution: 'bundler' }, tsc)).toBe('');
});

test.each([
  ['hourglass-jump', 'hourglass-jump/bot'],
  ['hourglass-jump/yote', 'hourglass-jump/yote/bot'],
])('a Vite app that imports %s and loads %s lazily starts with 8 kB at most', async (rules, bot) => {
  write('index.html', '<script type="module" src="./lazy.js"></script>');
  write(
    'lazy.js',
    `import { createGame, legalMoves, outcome, play, validateMove } from '${rules}';
    Object.assign(window, { createGame, legalMoves, outcome, play, validateMove, loadBot: () => import('${bot}') });`,
  );
  const { output } = await build({ root: folder, logLevel: 'silent', build: { write: false } });
  const chunks = output.filter(({ type }) => type === 'chunk');
  const entry = chunks.find(({ isEntry }) => isEntry);
  const first = chunks.filter((chunk) => chunk === entry || entry.imports.includes(chunk.fileName));
  const hasWasm = ({ code }) => code.includes(WASM_MAGIC);
  expect(first.reduce((bytes, { code }) => bytes + gzipSync(code).length, 0)).toBeLessThanOrEqual(8000);
  expect([first.some(hasWasm), chunks.some(hasWasm)]).toEqual([false, true]);
});

test('the installed CLI runs through npx', () => {
  expect(run('npx hourglass-jump --version')).toBe(`${version}\n`);
  expect(JSON.parse(run('npx hourglass-jump arena hard easy --games 2 --json')).games).toBe(2);
});

test('the published README has absolute links, so that they work on npm', () => {
  cpSync(join(ROOT, 'README.md'), join(folder, 'README.md'));
  run(`GITHUB_REPOSITORY=owner/repo node "${join(ROOT, '.ci/link-package.js')}" v1`);
  const text = readFileSync(join(folder, 'README.md'), 'utf8');
  expect(text).not.toMatch(/\]\((?!https:|#)/);
  expect(text).toContain('](https://raw.githubusercontent.com/owner/repo/v1/docs/pictures/front-end.png)');
  expect(text).toContain('](https://github.com/owner/repo/blob/v1/docs/front-end.md)');
  expect(run('npm pkg get repository.url')).toContain('git+https://github.com/owner/repo.git');
});

test('a best of 3 of traditional Yoté runs through the referee', () => {
  write(
    'traditional.js',
    `import { TRADITIONAL } from 'hourglass-jump/yote';
    import { chooseMove } from 'hourglass-jump/yote/bot';
    import { BEST_OF_THREE } from 'hourglass-jump/yote/match';
    import { createRoom, receiveLive } from 'hourglass-jump/yote/referee';
    let room = createRoom({ match: { ...BEST_OF_THREE, ...TRADITIONAL, seed: 1 } });
    for (const side of ['red', 'blue']) room = receiveLive(room, { type: 'join', side, connection: side }, 0).room;
    while (room.phase !== 'over') {
      const { game } = room.match;
      const move = chooseMove(game, { level: game.turn === 'red' ? 4 : 1, seed: room.ply });
      room = receiveLive(room, { type: 'message', side: game.turn, data: { type: 'move', ply: room.ply, move } }, room.time + 3000).room;
    }
    console.log(room.ending, room.winner, room.match.wins.red, room.match.game.multiJump);`,
  );
  expect(run('node traditional.js')).toBe('match red 2 true\n');
});
