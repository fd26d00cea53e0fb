// Follows docs/tutorial.md against the packed tarball. Each step is type-checked, built for production and opened in
// Chromium, where it must show what the tutorial says.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasBrowser, launchBrowser } from '../support/browser';
import { codeBlocks, textOf } from '../support/markdown';
import { installTarball } from '../support/tarball';

const { folder, lend, typecheck } = installTarball();

// The page and the compiler options stand in for Vite's vanilla-ts template, which would have to be downloaded.
const TEMPLATE = { 'index.html': '<div id="app"></div><script type="module" src="/src/main.ts"></script>' };
const COMPILER_OPTIONS = {
  target: 'es2023',
  module: 'esnext',
  moduleResolution: 'bundler',
  lib: ['es2023', 'dom'],
  types: ['vite/client'],
  skipLibCheck: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  noUnusedLocals: true,
  noUnusedParameters: true,
};

/** Returns the files after applying a code block, whose first line names the file to replace or add to. */
function applyBlock(files, { code }) {
  const header = /^(?:\/\/|\/\*|<!--) (Add to the end of )?([\w/-]+\.\w+)(?: \*\/| -->)?\n/.exec(code);
  if (!header) throw new Error(`This block of the tutorial does not name its file:\n${code}`);
  const [, isAddition, path] = header;
  return { ...files, [path]: isAddition ? files[path] + code : code };
}

// A step is a numbered section. Its project is the result of every code block up to the end of that section.
const sections = textOf('docs/tutorial.md').split(/^## (?=\d)/m);
const steps = sections.slice(1).map((section, index) => ({
  title: section.split('\n')[0],
  root: join(folder, `step-${index + 1}`),
  files: codeBlocks(sections.slice(0, index + 2).join(''))
    .filter(({ language }) => language !== 'sh')
    .reduce(applyBlock, TEMPLATE),
}));

beforeAll(async () => {
  lend('vite');
  for (const { root, files } of steps) {
    for (const [path, code] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), code);
    }
    await build({ root, logLevel: 'silent' });
  }
}, 120_000);

test('every step compiles', () => {
  expect(typecheck(['step-*/src'], COMPILER_OPTIONS)).toBe('');
});

const eventually = (read) => expect.poll(read, { timeout: 20_000 });
const button = (page, name) => page.getByRole('button', { name });
const pieceCounts = (page) => Promise.all(['.red', '.blue'].map((side) => page.locator(side).count()));

async function tap(page, ...points) {
  for (const point of points) await page.click(`[data-point="${point}"]`);
}

/** After b2-b3, Blue's only legal move is to capture on b3, so the bot's reply does not depend on its seed. */
async function playAgainstBot(page) {
  await tap(page, 'b2', 'b3');
  await eventually(() => pieceCounts(page)).toEqual([5, 6]);
  await button(page, 'Hint').click();
  await eventually(() => page.textContent('#message')).toMatch(/^Hint: /);
}

const CHECKS = {
  async '1. Create the project'(page) {
    expect(await page.textContent('pre')).toContain('Legal moves: a2-b3, b2-b3, c2-b3');
  },
  async '2. Draw the board'(page) {
    expect(await pieceCounts(page)).toEqual([6, 6]);
    expect(await page.textContent('#message')).toBe('Red: pick a piece.');
  },
  async '3. Move the pieces'(page) {
    expect(await page.locator('.movable').count()).toBe(3);
    await tap(page, 'b2', 'b3', 'b4', 'b2');
    await eventually(() => pieceCounts(page)).toEqual([5, 6]);
  },
  async '4. Add buttons'(page) {
    expect(await page.locator('button:disabled').count()).toBe(4);
    const start = await page.innerHTML('#board');
    await tap(page, 'b2', 'b3');
    await button(page, 'Undo').click();
    await eventually(() => page.innerHTML('#board')).toBe(start);
  },
  async '5. Play against the bot'(page) {
    await playAgainstBot(page);
    expect(page.workers()).toEqual([]);
  },
  async '6. Run the bot in a worker'(page) {
    await playAgainstBot(page);
    expect(page.workers().map((worker) => worker.url())).toEqual([
      expect.stringMatching(/bot-worker-.*\.js$/),
    ]);
    expect(await page.evaluate(() => globalThis.workerMessages)).toContainEqual(
      expect.stringContaining('"path":["b4","b2"]'),
    );
  },
};

test('every step has a check', () => {
  expect(steps.map(({ title }) => title)).toEqual(Object.keys(CHECKS));
});

/** Runs in the page, and keeps every message that a worker sends to it. */
function recordWorkerMessages() {
  globalThis.workerMessages = [];
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => globalThis.workerMessages.push(JSON.stringify(data)));
    }
  };
}

describe.runIf(hasBrowser)('the production build', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()), 60_000);
  afterAll(() => browser?.close());

  test.each(steps)('shows what the tutorial says after $title', async ({ title, root }) => {
    const server = await preview({ root, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(recordWorkerMessages);
    await page.goto(server.resolvedUrls.local[0]);
    await CHECKS[title](page);
    expect(errors).toEqual([]);
  });
});
