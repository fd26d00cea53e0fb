import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUDGETS, bundle } from '../../bench/sizes';
import { exports as entryPoints } from '../../package.json';
import { ROOT, scratchFolder, WASM_MAGIC } from '../support/native';

const folder = scratchFolder();

test.each(BUDGETS)('the bundle of %s is within its size limit', (_, contents, budget) => {
  expect(bundle(contents).kilobytes).toBeLessThanOrEqual(budget);
});

test('a bundle of one game contains no code of the other game', () => {
  const all = (...paths) =>
    bundle(paths.map((path, index) => `export * as m${index} from 'hourglass-jump${path}';`).join('')).text;
  const [hourglass, yote] = [
    all('', '/bot', '/solver', '/match', '/referee'),
    all('/yote', '/yote/bot', '/yote/run', '/yote/match', '/yote/referee'),
  ];
  const shared = all('/record', '/ui', '/arena', '/worker');
  // The shared prompt reads Must jump once, to say why a jump is due. Any other mention counts.
  const promptsRead = /"mustJump"in [\w$]+\.game&&[\w$]+\.game\.mustJump/;
  const marks = (text) => [
    /(mustJump|safeCentre)\b/.test(text.replace(promptsRead, '')),
    /moveLimit|redHand/.test(text),
  ];
  expect([hourglass, yote, shared].map(marks)).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
});

test('a bundle of the rules contains neither the option descriptions nor the search', () => {
  const marks = (from) => [/Pieces each/, /shouldStop/].map((mark) => mark.test(bundle(from).text));
  expect(marks(`export * from 'hourglass-jump';`)).toEqual([false, false]);
  expect(marks(`export * from 'hourglass-jump/options'; export * from 'hourglass-jump/bot';`)).toEqual([
    true,
    true,
  ]);
});

test.each(['', '/yote'])('a bundle of hourglass-jump%s/referee does not contain the search', (path) => {
  const from = `export * from 'hourglass-jump${path}/referee'; export { createMatch } from 'hourglass-jump${path}/match';`;
  expect(bundle(from).text).not.toContain('shouldStop');
});

test.each(['SINGLE_GAME', 'BEST_OF_THREE', 'TOURNAMENT'])(
  'importing the preset %s bundles nothing else',
  (preset) => {
    expect(bundle(`export { ${preset} } from 'hourglass-jump/match';`).text.length).toBeLessThan(200);
  },
);

test('no entry point has side effects on import', () => {
  // The copy has no package.json, whose "sideEffects" flag the bundler would trust without checking.
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  const files = Object.values(entryPoints).flatMap((target) =>
    target.import ? [join(folder, target.import)] : [],
  );
  expect(bundle(files.map((file) => `import ${JSON.stringify(file)};`).join('')).text).toBe('');
});

test("the rules and the solver do not bundle the search's WebAssembly", () => {
  const hasModule = (source) => bundle(source).text.includes(WASM_MAGIC);
  const sources = [
    `export { createGame, play } from 'hourglass-jump';`,
    `export * from 'hourglass-jump/solver';`,
    `export { chooseMove } from 'hourglass-jump/bot';`,
  ];
  expect(sources.map(hasModule)).toEqual([false, false, true]);
});

test('a bundle of createController does not contain createReplay', () => {
  const hasReplay = (name) =>
    /The bot prefers to|its variations/.test(bundle(`export { ${name} } from 'hourglass-jump/match';`).text);
  expect(['createController', 'createReplay'].map(hasReplay)).toEqual([false, true]);
});
