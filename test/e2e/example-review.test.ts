import { describe, expect, test } from 'vitest';
import { createMatch, playMatch } from '../../src/exports/match';
import * as yoteMatches from '../../src/exports/yote/match';
import { hasBrowser } from '../support/browser';
import {
  centreOf,
  chooseLanguage,
  eventually,
  examplePages,
  hears,
  misfits,
  piecesOf,
  press,
  shows,
} from '../support/example-page';

const open = examplePages();

/** The player is Blue, and loses after a mistake on the first move. */
const LOST = ['b3-b2', 'b1xb3', 'a4-b4', 'b3xb5'].reduce(
  playMatch,
  createMatch({ opponent: { level: 'hard', side: 'red' }, position: '.../b../b/.../rr. b 0' }),
);

/** Returns the point that is nearest to the middle of an element. */
async function pointUnder(page, selector) {
  return page.$$eval(
    '.point',
    (points, { x, y }) => {
      const distance = (point) => {
        const box = point.getBoundingClientRect();
        return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      };
      return points.sort((a, b) => distance(a) - distance(b))[0].id;
    },
    await centreOf(page, selector),
  );
}

describe.runIf(hasBrowser)("the example's review", () => {
  test("draws a mistake and the suggested move on the position after it, from the loser's side", async () => {
    const page = await open({ stored: { mode: 'match', match: LOST }, size: [320, 568] });
    await page.click('#review');
    await hears(page, 'Mistakes found');
    await press(page, '#next-fault');
    await hears(page, 'Red can now jump');
    expect(await page.textContent('#announcement')).toContain('Blue moves from b3 to b2');
    expect(await page.getAttribute('#points > :first-child', 'id')).toBe('c1');
    expect(await piecesOf(page, 'blue')).toEqual(['a4', 'b2']);
    const [, better] = /prefers to move from \w+ to (\w+)/.exec(await page.textContent('#message'));
    expect(await pointUnder(page, '#arrows .played .head')).toBe('b2');
    expect(await pointUnder(page, '#arrows .better .head')).toBe(better);
    const [played, best] = await page.$$eval('#arrows .shaft', (shafts) =>
      shafts
        .map((shaft) => getComputedStyle(shaft))
        .map(({ stroke, strokeDasharray }) => [stroke, strokeDasharray]),
    );
    expect(played.filter((style) => best.includes(style))).toEqual([]);
    expect(await page.locator('#key li').allInnerTexts()).toEqual(['Played', 'Suggested']);

    await chooseLanguage(page, 'fr');
    await hears(page, 'Le robot préfère');
    expect(await page.$eval('#message', (text) => text.scrollHeight - text.clientHeight)).toBe(0);
    expect(await misfits(page)).toEqual([]);
    await page.reload();
    await shows(page, '#result', 'Défaite');
  });

  test('works by keyboard', async () => {
    const page = await open({ stored: { mode: 'match', match: LOST } });
    await press(page, '#review');
    await hears(page, 'Mistakes found');
    const plies = [];
    for (const key of ['End', 'ArrowLeft', 'Home', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      await page.keyboard.press(key);
      plies.push(Number(await page.inputValue('#ply')));
    }
    expect(plies).toEqual([4, 3, 0, 1, 2, 1]);
    // Escape closes only the dialog that is on top.
    await press(page, '#help');
    await page.keyboard.press('Escape');
    await press(page, '#open-menu');
    await page.keyboard.press('Escape');
    await page.waitForSelector('#graph');
    await page.keyboard.press('Escape');
    expect([await page.isVisible('#graph'), await page.evaluate(() => document.activeElement.id)]).toEqual([
      false,
      'review',
    ]);
    expect(await piecesOf(page, 'red')).toEqual(['a1', 'b5']);
  });

  test('opens before the analysis has begun, shows its progress, and marks drops and removals', async () => {
    // Red drops a piece instead of capturing Blue's last two, and Blue then captures instead.
    const start = yoteMatches.createMatch({ opponent: { level: 1 }, position: '5b/6/6/1rb3/6 r 1 0 30' });
    const yote = ['@f1', 'c2xa2/f1'].reduce(yoteMatches.playMatch, start);
    const page = await open({ stored: { mode: 'yote', yote }, size: [320, 568] });
    // Hold back the request to the worker, and record each value of the progress bar.
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      const released = new Promise((resolve) => (globalThis.release = resolve));
      Worker.prototype.postMessage = function (request) {
        void released.then(() => postMessage.call(this, request));
      };
      const bar = document.querySelector('progress');
      globalThis.shares = [];
      new MutationObserver(() => globalThis.shares.push(bar.value)).observe(bar, {
        attributeFilter: ['value'],
      });
    });
    await press(page, '#review');
    await hears(page, 'Analysing');
    expect(await page.isVisible('#progress')).toBe(true);
    await page.keyboard.press('ArrowRight');
    expect(await piecesOf(page, 'red')).toEqual(['b2', 'f1']);

    await page.evaluate(() => globalThis.release());
    await eventually(() => page.isVisible('#progress')).toBe(false);
    expect(await page.evaluate(() => globalThis.shares)).toEqual([0.5, 1]);
    expect(await piecesOf(page, 'red')).toEqual(['b2', 'f1']);
    expect(await pointUnder(page, '#arrows .played .drop')).toBe('f1');
    expect(await pointUnder(page, '#arrows .better .removal-ring')).toBe('f5');
    expect(await page.locator('#key li').allInnerTexts()).toEqual(['Played', 'Suggested', 'Drop', 'Removal']);
    expect(await misfits(page)).toEqual([]);
  });
});
