// Opens the example's front end in Chromium, and does what its players do.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { bundleFrontEnd } from '../../docs/examples/bundle';
import { hasBrowser, launchBrowser } from './browser';

/**
 * Starts one browser for a test file, and serves the front end without the game server. Call it at the top level.
 *
 * It returns a function that opens that page, or another `address`, on a new phone or in a second tab `beside` a page.
 * The pauses of local play are cut short, and the test fails if a page throws.
 */
export function examplePages() {
  let browser, files;
  const server = createServer(({ url }, response) => response.end(files.get(url.slice(1))));
  beforeAll(async () => {
    if (!hasBrowser) return;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    [browser, files] = await Promise.all([launchBrowser(), bundleFrontEnd(true)]);
  }, 120_000);
  afterAll(() => browser?.close().finally(() => server.close()), 120_000);

  return async ({ address, beside, stored, size = [360, 640], ...device } = {}) => {
    const viewport = { width: size[0], height: size[1] };
    const phone = beside?.context() ?? (await browser.newContext({ viewport, ...device }));
    const page = await phone.newPage();
    const errors = [];
    onTestFinished(async () => {
      await phone.close();
      expect(errors).toEqual([]);
    }, 120_000);
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript((stored) => {
      const wait = setTimeout;
      globalThis.setTimeout = (work, ms) => wait(work, ms <= 1000 && !location.hash ? ms / 10 : ms);
      if (stored) localStorage['hourglass-jump'] ??= JSON.stringify(stored);
    }, stored);
    await page.goto(
      address ?? beside?.url().split('#')[0] ?? `http://127.0.0.1:${server.address().port}/index.html`,
    );
    return page;
  };
}

export const savedIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('hourglass-jump')));

/** Polls until an expectation holds. Use it for whatever follows an action, because the page may act later. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 10 });

/** Waits until an element is visible and contains `words`. */
export const shows = (page, selector, words) =>
  eventually(() => page.textContent(`${selector}:visible`)).toContain(words);

export const hears = (page, words) => eventually(() => page.textContent('#message')).toContain(words);

/** A point that the player can tap. */
export const MARKED = '.point:not([data-mark=""])';

/**
 * Presses buttons with the keyboard. The example ignores a quick click on the spot where the last button has just
 * vanished, as the rest of a double tap, so a test that clicked through a menu would depend on its speed.
 */
export async function press(page, ...selectors) {
  for (const selector of selectors) await page.locator(`${selector}:visible`).press('Enter');
}

export async function openSetup(page, mode = 'match') {
  if (await page.isVisible('#game')) await press(page, '#open-menu');
  await press(page, `#setup-${mode}`);
}

export async function chooseOptions(page, { opponent, ...options }) {
  if (opponent) await page.locator(`#opponent-${opponent.level ? 'bot' : opponent}`).press('Space');
  if (opponent?.level) await page.selectOption('#option-opponent', `${opponent.level} blue`);
  if (!(await page.isVisible('#fields'))) await press(page, '#more summary');
  for (const [key, value] of Object.entries(options)) {
    const field = page.locator(`#option-${key}`);
    if (typeof value === 'boolean') await field.setChecked(value);
    else if (['seed', 'position', 'moveLimit'].includes(key)) await field.fill(String(value));
    else await field.selectOption(String(value));
  }
}

export async function startMatch(page, options, mode = 'match') {
  await openSetup(page, mode);
  await chooseOptions(page, options);
  await press(page, '#start');
  await page.waitForSelector('#game:visible, #ask[open]');
}

export async function chooseLanguage(page, language) {
  await press(page, '.open-settings');
  await page.selectOption('#language', language);
  await page.keyboard.press('Escape');
}

/** Enters a move with the keyboard, because the example also ignores a quick second click on the same point. */
export async function tapIn(page, { path, captures = [] }) {
  for (const point of path) await press(page, `#${point}${MARKED}`);
  if (await page.isVisible('.stop:visible')) await press(page, '.stop');
  for (const point of captures.slice(path.length - 1)) await press(page, `#${point}${MARKED}`);
}

/** Buys a hint, and keeps it on show until the returned function runs its 2-second timer. */
export async function buyHint(page) {
  await page.evaluate(() => {
    const wait = setTimeout;
    globalThis.held = [];
    globalThis.setTimeout = (work, ms) => (ms === 2000 ? void globalThis.held.push(work) : wait(work, ms));
  });
  await page.dblclick('#hint[aria-disabled=false]');
  await page.waitForSelector('#arrows .better');
  return () => page.evaluate(() => globalThis.held.splice(0).forEach((work) => work()));
}

/** Tells the page that its tab has gone into the background, or has come back. A headless browser hides no tab. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** Returns the points on which the board shows a piece of `side`. */
export const piecesOf = (page, side) =>
  page.$$eval(`.piece[id^=${side}]`, (pieces) => pieces.map(({ dataset }) => dataset.point).sort());

export async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns the controls that stick out of the screen, or whose text does not fit. */
export const misfits = (page) =>
  page.$$eval('button:not(.point), select, .dock, .rack > *, #board, #key li, #result', (all) =>
    all
      .filter((each) => {
        const { left, right, bottom, width } = each.getBoundingClientRect();
        const isOut =
          left < 0 || right > innerWidth || (bottom > innerHeight && !each.closest('.scroll, #home'));
        return width > 0 && (isOut || (each.matches('button') && each.scrollWidth > each.clientWidth));
      })
      .map((each) => each.id || each.className || each.textContent),
  );
