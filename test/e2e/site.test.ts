// Builds the documentation site, and checks it as files, from a sub-path of a server, and on a phone.

import { execSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { exports as entryPoints } from '../../package.json';
import { hasBrowser, launchBrowser } from '../support/browser';
import { ROOT } from '../support/native';

const SITE = join(ROOT, 'build/site');
const FILE_URL = `${pathToFileURL(SITE)}/`;

let files;
/** The HTML of each page, by its path in the site. */
let pages;

beforeAll(() => {
  execSync('npm run --silent docs', { cwd: ROOT, stdio: 'inherit' });
  files = readdirSync(SITE, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const paths = files.filter((path) => path.endsWith('.html'));
  pages = new Map(paths.map((path) => [path, readFileSync(join(SITE, path), 'utf8')]));
}, 300_000);

const modulePage = (name) => `modules/${name.replaceAll('/', '_')}.html`;

test('every guide and entry point has a page', () => {
  const guides = readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `documents/${name.replace(/md$/, 'html')}`);
  const modules = Object.entries(entryPoints)
    .filter(([, target]) => target.import)
    .map(([path]) => modulePage(`hourglass-jump${path.slice(1)}`));
  expect([...guides, ...modules].filter((path) => !pages.has(path))).toEqual([]);
});

test('every internal link, anchor and picture has a target', () => {
  const links = [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/<(?:a|img|link|script)\b[^>]*? (?:href|src)="(?![a-z]+:)([^"]*)"/g)].map(
      ([, url]) => ({
        page,
        url,
      }),
    ),
  );
  const broken = links.filter(({ page, url }) => {
    const [path, anchor] = url.split('#').map(decodeURIComponent);
    const target = path ? posix.join(page, '..', path) : page;
    // `files` has no path that ends in a slash. That is intended: without a server, a folder has no index page.
    if (path.startsWith('/') || !files.includes(target)) return true;
    return anchor && !pages.get(target)?.includes(` id="${anchor}"`);
  });
  expect(links).toContainEqual({ page: 'documents/rules.html', url: '../play/index.html' });
  expect(broken).toEqual([]);
});

test('no link leads to raw Markdown, which means that the page is missing from typedoc.json', () => {
  expect(files.filter((path) => path.endsWith('.md'))).toEqual([]);
});

test('shared types are under /match, and other modules list only the values that they re-export', () => {
  for (const name of ['Controller', 'View', 'ReplayState']) {
    expect(files).toContain(`interfaces/hourglass-jump_match.${name}.html`);
  }
  const reExports = (name) =>
    [...pages.get(modulePage(name)).matchAll(/>(\w+)<\/span><span>\s→/g)].map(([, member]) => member);
  expect(reExports('hourglass-jump/match')).toEqual([]);
  expect(reExports('hourglass-jump/yote/match')).toContain('BEST_OF_THREE');
});

test('Point and Translation are printed by name, and Point links to the type of the right game', () => {
  const expanded = /tsd-signature-type">(&quot;|")(a1|pointLabel)\1/;
  expect([...pages.keys()].filter((path) => expanded.test(pages.get(path)))).toEqual([]);
  for (const module of ['hourglass-jump', 'hourglass-jump_yote']) {
    expect(pages.get(`functions/${module}.legalMoves.html`)).toContain(`types/${module}.Point.html`);
  }
});

describe.runIf(hasBrowser)('in a browser', () => {
  let browser, server;
  beforeAll(async () => {
    browser = await launchBrowser();
    server = await preview({
      configFile: false,
      appType: 'mpa',
      base: '/some/path/',
      build: { outDir: SITE },
      preview: { host: '127.0.0.1', port: 0 },
    });
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  /** Opens a tab on a phone. The test fails on a script error, a missing file or a request outside `base`. */
  async function openPhone(base) {
    const page = await browser.newPage({ baseURL: base, viewport: { width: 360, height: 640 } });
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('response', (response) => response.status() >= 400 && problems.push(response.url()));
    await page.route(
      ({ href, protocol }) => protocol !== 'blob:' && !href.startsWith(base),
      (route) => {
        problems.push(route.request().url());
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    return page;
  }

  describe.each([
    ['a sub-path', () => server.resolvedUrls.local[0]],
    ['files', () => FILE_URL],
  ])('from %s', (_, base) => {
    test('a search has the right page among its first five results', async () => {
      const page = await openPhone(base());
      await page.goto('documents/rules.html');
      await page.click('#tsd-search-trigger');
      await page.waitForSelector('#tsd-search-status:empty', { state: 'attached' });
      const results = () =>
        page.$$eval('#tsd-search-results a', (links) => links.slice(0, 5).map(({ href }) => href));
      for (const [query, path] of [
        ['preset', 'documents/matches.html'],
        ['start a tournament match', 'documents/matches.html'],
        ['tournament', 'variables/hourglass-jump_match.TOURNAMENT.html'],
        ['undo', 'interfaces/hourglass-jump_match.Controller.html#undo'],
        ['validate', 'functions/hourglass-jump.validateMove.html'],
      ]) {
        await page.fill('#tsd-search-input', query);
        await expect.poll(results, { timeout: 20_000, message: query }).toContain(base() + path);
      }
    });

    test('the Play link opens the example', async () => {
      const page = await openPhone(base());
      await page.goto('documents/rules.html');
      await page.getByRole('banner').getByRole('link', { name: 'Play' }).click();
      await page.waitForURL('play/index.html');
      await page.locator('button:visible', { hasText: /\w/ }).first().waitFor();
    });
  });

  test('no page is wider than a phone', async () => {
    const page = await openPhone(FILE_URL);
    for (const path of ['play/index.html', 'index.html', 'documents/rules.html']) {
      await page.goto(path);
      await page.waitForSelector('body');
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    }
    // Loading hundreds of pages takes minutes. They share one layout, so put each page's content into the open one.
    const others = [...pages].filter(([path]) => !path.endsWith('index.html'));
    const tooWide = await page.evaluate((others) => {
      const content = document.querySelector('.col-content');
      const overflows = ([, html]) => {
        const parsed = new DOMParser().parseFromString(html, 'text/html');
        content.replaceChildren(...parsed.querySelector('.col-content').childNodes);
        return content.getBoundingClientRect().left + content.scrollWidth > 360;
      };
      return others.filter(overflows).map(([path]) => path);
    }, others);
    expect(tooWide).toEqual([]);
  });
});
