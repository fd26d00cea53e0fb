import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { chooseMove } from '../../src/games/hourglass/bot';
import { formatPosition, legalMoves } from '../../src/games/hourglass/index';
import { botTurn, createMatch, playMatch } from '../../src/games/hourglass/match';
import * as yoteBot from '../../src/games/yote/bot';
import { createRun } from '../../src/games/yote/run';
import { startExample } from '../support/example';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((path) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(path, name)))
    .find(existsSync);
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Returns a function that opens the example on a new phone, with its pauses cut short. */
async function launch() {
  const [{ url }, browser] = await Promise.all([
    startExample(folder),
    chromium.launch({ executablePath, args }),
  ]);
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return async (address = url) => {
    const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
    page.on('pageerror', (error) => errors.push(error));
    await page.addInitScript(() => {
      const wait = setTimeout;
      globalThis.setTimeout = (work, ms) => wait(work, ms === 2000 || ms === 1300 ? ms : ms / 20);
    });
    await page.goto(address);
    return page;
  };
}

const savedIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('hourglass-jump')));
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

async function startMatch(page, options) {
  await page.click('#menu');
  for (const [key, value] of Object.entries(options)) {
    if (key === 'seed' || key === 'position') await page.fill(`#option-${key}`, String(value));
    else await page.selectOption(`#option-${key}`, JSON.stringify(value));
  }
  await page.click('#start-match');
}

async function tapIn(page, { path, captures }) {
  for (const point of [...path, ...captures.slice(path.length - 1)]) await page.click(`#${point}[data-mark]`);
  if (await page.isVisible('.stop:visible')) await page.click('.stop:visible');
}

// CI installs Chromium. Elsewhere these tests wait for one on the PATH, or in CHROMIUM.
describe.runIf(executablePath || process.env.CI)('the example front end', () => {
  test('plays a match against the bot, with a hint, undo and a reload', async () => {
    const page = await (await launch())();
    await startMatch(page, { mustJump: true, opponent: { level: 'easy' }, starter: 'red', seed: 1 });
    await page.waitForSelector('[data-mark]');
    await page.click('#hint');
    await page.waitForSelector('#hint-line circle', { state: 'attached' });
    expect(await savedIn(page)).toMatchObject({ coins: 80, match: { records: [{ moves: [] }] } });
    await tapIn(page, { path: ['b2', 'b3'], captures: [] });
    await page.waitForSelector('[data-mark]');
    await page.click('#undo');
    expect((await savedIn(page)).match.records[0].moves).toEqual([]);

    for (let turn = 0, match; (match = (await savedIn(page)).match).status === 'playing'; turn++) {
      await tapIn(page, chooseMove(match.game, { level: 'hard', seed: 1 }));
      if (turn === 2) await page.reload();
      await eventually(async () => botTurn((await savedIn(page)).match)).toBe(null);
    }
    expect(await page.textContent('#banner-text')).toBe('Red wins the match!');
    expect(await page.locator('#near .rack .piece').count()).toBe(6);
  });

  test('plays a friend by keyboard, with a chain, its stop button and a call-out', async () => {
    const page = await (await launch())();
    await startMatch(page, { opponent: 'friend', position: 'b../.b./b/rb./... r 0' });
    await page.focus('#a2[data-mark]');
    for (const key of [
      'Enter',
      'ArrowRight',
      'ArrowRight',
      'Enter',
      'ArrowUp',
      'ArrowUp',
      'ArrowLeft',
      'Space',
    ]) {
      await page.keyboard.press(key);
    }
    await page.press('#near .stop', 'Enter');
    expect(await page.textContent('#stickers')).toBe('Double jump!');
    expect(formatPosition((await savedIn(page)).match.game)).toBe('b../rb././.../... b 0');
    expect(await page.$eval('#far', (dock) => getComputedStyle(dock).rotate)).toBe('180deg');
  });

  test('warns of a spoilt game, locks a tournament, and fits a phone', async () => {
    const page = await (await launch())();
    await page.click('#menu');
    await page.selectOption('#option-safeCentre', 'true');
    expect(await page.textContent('#warning')).toContain('one move');
    await page.selectOption('#option-tournament', 'true');
    expect([await page.isDisabled('#option-safeCentre'), await page.textContent('#warning')]).toEqual([
      true,
      '',
    ]);
    await page.click('#close');
    await startMatch(page, { board: 'tall' });
    expect(await page.$eval('html', (root) => [root.scrollWidth, root.scrollHeight])).toEqual([360, 640]);
  });

  test('plays a level of the Yoté run, and keeps wins and best', async () => {
    const page = await (await launch())();
    await page.addInitScript(
      (run) => {
        if (!localStorage.getItem('seeded')) localStorage.setItem('hourglass-jump', JSON.stringify({ run }));
        localStorage.setItem('seeded', 'yes');
      },
      createRun({ seed: 1 }),
    );
    await page.reload();
    await page.click('#menu');
    await page.click('#start-run');
    for (let run; (run = (await savedIn(page)).run).status === 'playing';) {
      await tapIn(page, yoteBot.chooseMove(run.game, { level: 4, seed: 1 }));
      await page.waitForSelector('[data-mark], #banner:visible');
    }
    await page.click('text=Next level');
    await page.click('text=Give up');
    await page.reload();
    expect(await page.textContent('#near .name')).toBe('Wins 1 · Best 1');
  });

  test('plays online, through a reload', async () => {
    const open = await launch();
    const red = await open();
    const options = { mustJump: true, starter: 'red', opponent: 'online' };
    await startMatch(red, options);
    const pages = { red, blue: await open(await red.inputValue('#invite:visible')) };
    for (let match = createMatch(options), ply = 0; !match.winner; ply++) {
      const { game } = match;
      const move = game.turn === 'red' ? chooseMove(game, { level: 'hard', seed: 1 }) : legalMoves(game)[0];
      if (ply === 3) await pages.blue.reload();
      await tapIn(pages[game.turn], move);
      match = playMatch(match, move);
    }
    for (const page of Object.values(pages)) {
      await eventually(() => page.textContent('#banner-text')).toBe('Red wins the match.');
    }
  });
});
