import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chooseMove } from '../../src/exports/bot';
import { formatPosition } from '../../src/exports/index';
import { botTurn, createMatch, playMatch } from '../../src/exports/match';
import * as yoteBot from '../../src/exports/yote/bot';
import * as yoteMatches from '../../src/exports/yote/match';
import { createRun } from '../../src/exports/yote/run';
import { describePresets } from '../../src/exports/options';
import { hasBrowser } from '../support/browser';
import {
  buyHint,
  centreOf,
  chooseLanguage,
  chooseOptions,
  eventually,
  examplePages,
  hears,
  MARKED,
  misfits,
  openSetup,
  piecesOf,
  press,
  savedIn,
  shows,
  startMatch,
  tapIn,
} from '../support/example-page';
import { ROOT } from '../support/native';

const open = examplePages();
const sample = (path) => JSON.parse(readFileSync(join(ROOT, `test/samples/${path}.json`), 'utf8'));
const positionIn = async (page) => formatPosition((await savedIn(page)).match.game);
const focusOf = (page) => page.evaluate(() => document.activeElement.id);
const bothSides = async (page) => [await piecesOf(page, 'red'), await piecesOf(page, 'blue')];
const count = (page, selector) => page.locator(selector).count();

/** Red can jump from a2 to c2, and then go on to a4 or stop. */
const CHAIN = 'b../.b./b/rb./... r 0';

describe.runIf(hasBrowser)("the example's menus", () => {
  test.each([
    ['match', 'normal'],
    ['yote', 3],
  ])('the first screen shows both boards, and one tap starts %s against the bot', async (mode, level) => {
    const page = await open({ size: [320, 568] });
    for (const selector of ['#picture-match svg', '#picture-yote svg', '#play-match', '#play-yote']) {
      const { y, height } = await page.locator(selector).boundingBox();
      expect(y + height).toBeLessThan(568);
    }
    expect(await count(page, ':is(input, select):visible')).toBe(0);
    expect(await page.isVisible('#no-online')).toBe(false);
    await page.dblclick(`#play-${mode}`, { delay: 30 });
    await page.waitForSelector(MARKED);
    expect((await savedIn(page))[mode].options.opponent).toMatchObject({ level });
  });

  test('offers the presets first, and starts nothing if the dialog is closed', async () => {
    const page = await open();
    await openSetup(page, 'yote');
    expect(await page.locator('#presets b').allTextContents()).toEqual(
      describePresets('yote').map(({ label }) => label),
    );
    expect(await page.isVisible('#option-seed')).toBe(false);
    await page.check('#preset-TRADITIONAL');
    expect(await page.isChecked('#option-multiJump')).toBe(true);
    await page.check('#preset-BEST_OF_THREE');
    expect([await page.isChecked('#option-multiJump'), await page.inputValue('#option-games')]).toEqual([
      true,
      '3',
    ]);
    await page.uncheck('#preset-TRADITIONAL');
    expect(await page.isChecked('#option-multiJump')).toBe(false);
    await press(page, '#setup form button');
    expect([await page.isVisible('#home'), (await savedIn(page)).mode]).toEqual([true, undefined]);
  });

  test('Play and How to play follow the chosen options, and Back returns to the first screen', async () => {
    const page = await open();
    await openSetup(page);
    await chooseOptions(page, { opponent: { level: 'hard' }, board: 'tall', mustJump: true, starter: 'red' });
    for (const opponent of ['friend', 'online', 'bot']) await page.check(`#opponent-${opponent}`);
    await press(page, '#setup form button', '#play-match');
    await page.waitForSelector(MARKED);
    expect((await savedIn(page)).match.options).toMatchObject({ board: 'tall', opponent: { level: 'hard' } });

    await page.goBack();
    await openSetup(page);
    await chooseOptions(page, { board: 'classic', mustJump: false });
    await press(page, '#setup form button', '#help-match');
    await shows(page, '#sheet-text', '60 slides');
    expect(await page.textContent('#sheet-text')).not.toContain('Stop here');
    await page.keyboard.press('Escape');
    await startMatch(page, {});
    await eventually(() => focusOf(page)).toBe('game');
    await press(page, '#help');
    await shows(page, '#sheet-text', 'Stop here');
  });

  test('explains an invalid seed, position or move limit, and refuses to start', async () => {
    const page = await open();
    await openSetup(page, 'yote');
    for (const [options, warning] of [
      [{ seed: 1.5 }, 'The seed must be a whole number of up to 15 digits.'],
      [{ seed: 'abc' }, 'The seed must be a whole number of up to 15 digits.'],
      [{ seed: '', position: 'b' }, 'That position cannot be played'],
      [{ position: '', moveLimit: 1001 }, 'from 1 to 1000.'],
      [{ opponent: 'online', moveLimit: 0 }, 'from 1 to 100.'],
      [{ moveLimit: 101 }, 'from 1 to 100.'],
    ]) {
      await chooseOptions(page, options);
      expect(await page.textContent('#warning')).toContain(warning);
      expect(await page.isDisabled('#start')).toBe(true);
    }
    await chooseOptions(page, { opponent: 'friend', seed: 'abc' });
    await press(page, '#setup form button', '#play-yote');
    await shows(page, '#warning', 'The seed must');
    await chooseOptions(page, { seed: '', moveLimit: 100 });
    expect([await page.textContent('#warning'), await page.isDisabled('#start')]).toEqual(['', false]);
  });

  test('warns about Safe centre, restores options after Tournament, and has 44 px targets on Tall', async () => {
    const page = await open();
    await openSetup(page);
    await chooseOptions(page, { safeCentre: true });
    expect(await page.textContent('#warning')).toContain('one move');
    await page.check('#preset-TOURNAMENT');
    expect([await page.isDisabled('#option-safeCentre'), await page.textContent('#warning')]).toEqual([
      true,
      '',
    ]);
    await page.uncheck('#preset-TOURNAMENT');
    expect(await page.isChecked('#option-safeCentre')).toBe(true);
    await chooseOptions(page, { board: 'tall', starter: 'red' });
    await press(page, '#start');
    await page.waitForSelector(MARKED);
    expect(await page.$eval('html', (root) => [root.scrollWidth, root.scrollHeight])).toEqual([360, 640]);
    const tooSmall = await page.$$eval('.point', (points) =>
      points.flatMap((point) => {
        const { x, y, width, height } = point.getBoundingClientRect();
        const isHit = (dx, dy) =>
          document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy) === point;
        const isLarge = Math.min(width, height) >= 44 && [-21, 21].every((d) => isHit(d, 0) && isHit(0, d));
        return isLarge ? [] : point.id;
      }),
    );
    expect(tooSmall).toEqual([]);
  });

  test('illustrates the rules of both games', async () => {
    const page = await open();
    const captions = () => page.locator('figure:has(.picture use) b').allTextContents();
    await press(page, '#help-match');
    await eventually(captions).toEqual(['Slide', 'Jump', 'Chain', 'The neck']);
    expect([
      await count(page, '#diagram-chain .arrow'),
      await count(page, '#diagram-neck .spotlight'),
    ]).toEqual([2, 1]);
    expect(await page.textContent('#sheet-text')).toMatch(/Capture all.*for 2 seconds. It costs 20 coins/s);
    await page.keyboard.press('Escape');
    await press(page, '#help-yote');
    await eventually(captions).toEqual(['Drop', 'Step', 'Double capture']);
    expect([await count(page, '#diagram-drop .drop'), await count(page, '#diagram-double .removal')]).toEqual(
      [1, 1],
    );
  });

  test.each([[[320, 568]], [[568, 320]], [[667, 375]]])(
    'fits %j in French, with a full rack',
    async (size) => {
      const match = yoteMatches.createMatch({
        games: 3,
        opponent: { level: 1 },
        position: 'b5/6/6/6/r5 r 11 0 30',
      });
      const page = await open({ size, stored: { mode: 'yote', yote: match, language: 'fr' } });
      await page.waitForSelector(MARKED);
      expect(await misfits(page)).toEqual([]);
      await press(page, '#open-menu');
      expect(await misfits(page)).toEqual([]);
      await openSetup(page, 'yote');
      await chooseOptions(page, { multiJump: true });
      expect(await misfits(page)).toEqual([]);
    },
  );
});

describe.runIf(hasBrowser)("the example's board", () => {
  test('plays the bot, with a hint, undo, a reload and a review, and keeps the opponent', async () => {
    const page = await open();
    await startMatch(page, { mustJump: true, opponent: { level: 'easy' }, starter: 'red', seed: 1 });
    await buyHint(page);
    await tapIn(page, { path: ['b2', 'b3'] });
    await page.waitForSelector(MARKED);
    await page.click('#undo');
    await eventually(() => savedIn(page)).toMatchObject({ coins: 80, match: { records: [{ moves: [] }] } });

    for (let turn = 0, match; (match = (await savedIn(page)).match).status === 'playing'; turn++) {
      await tapIn(page, chooseMove(match.game, { level: 'hard', seed: 1 }));
      if (turn === 2) await page.reload();
      await eventually(async () => botTurn((await savedIn(page)).match)).toBe(null);
    }
    await hears(page, 'Red wins');
    await shows(page, '#result[data-mood=win]', 'You win!');
    expect(await count(page, '.to-move')).toBe(0);
    await press(page, '#review');
    await page.waitForSelector('#scores polyline', { state: 'attached' });
    await press(page, '#done', '#next');
    await eventually(async () => [(await savedIn(page)).coins, await page.isVisible('#result')]).toEqual([
      100,
      false,
    ]);
    await openSetup(page);
    expect(await page.inputValue('#option-opponent')).toBe('easy blue');
  });

  test('shows a loss differently from a win, and can uncover the final position', async () => {
    const start = createMatch({ opponent: { level: 'hard' }, position: '.../.b./r/.../... b 0' });
    const page = await open({ stored: { mode: 'match', match: playMatch(start, 'b4xb2') } });
    await shows(page, '#result[data-mood=loss]', 'You lose');
    await page.click('#hide-result');
    await eventually(async () => [await page.isVisible('#result'), await page.isVisible('#next')]).toEqual([
      false,
      true,
    ]);
  });

  test('marks the last move but not every empty square, and keeps coordinates off the pieces', async () => {
    const start = yoteMatches.createMatch({ position: 'b4b/6/6/6/r4r b 5 5 15' });
    const tall = createMatch({ board: 'tall', starter: 'red' });
    const yote = yoteMatches.playMatch(start, 'a5-b5');
    const page = await open({ stored: { mode: 'yote', yote, match: tall } });
    await page.waitForSelector(MARKED);
    expect([await count(page, '.coordinate'), await count(page, '#marks > [class^=mark]')]).toEqual([0, 2]);
    for (const [mark, point] of [
      ['.origin', '#a5'],
      ['.highlight', '#b5'],
    ]) {
      const [shown, due] = [await centreOf(page, `.last-move ${mark}`), await centreOf(page, point)];
      expect(Math.hypot(shown.x - due.x, shown.y - due.y)).toBeLessThan(2);
    }

    const covered = () =>
      page.$$eval('.coordinate', (labels) => {
        const pieces = [...document.querySelectorAll('.piece')].map((piece) => piece.getBoundingClientRect());
        const overlap = (a, b) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return [
          labels.length,
          labels.filter((label) => pieces.some((box) => overlap(box, label.getBoundingClientRect()))).length,
        ];
      });
    await press(page, '.open-settings');
    await page.check('#coordinates');
    await eventually(covered).toEqual([11, 0]);
    await page.reload();
    await press(page, '#open-menu', '#play-match');
    await eventually(covered).toEqual([12, 0]);
  });

  test.each(['mouse', 'finger'])('drags pieces with a %s', async (pointer) => {
    const match = createMatch({ position: CHAIN });
    const page = await open({ stored: { mode: 'match', match }, hasTouch: pointer === 'finger' });
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const hand = {
      mouse: {
        down: ({ x, y }) => page.mouse.move(x, y).then(() => page.mouse.down()),
        move: ({ x, y }) => page.mouse.move(x, y, { steps: 3 }),
        up: () => page.mouse.up(),
      },
      finger: {
        down: (at) => touch('touchStart', at),
        move: (at) => touch('touchMove', at),
        up: () => touch('touchEnd'),
      },
    }[pointer];
    const distance = async (selector, { x, y }) => {
      const centre = await centreOf(page, selector);
      return Math.hypot(centre.x - x, centre.y - y);
    };
    async function drag(from, to) {
      const target = await centreOf(page, to);
      await hand.down(await centreOf(page, from));
      await hand.move(target);
      await eventually(() => distance('.dragged', target)).toBeLessThan(8);
      await hand.up();
      await page.waitForSelector('.dragged', { state: 'detached' });
    }

    await page.waitForSelector(MARKED);
    const home = await centreOf(page, '#red-a2');
    await drag('#a2', '#c5');
    await hears(page, 'c5');
    await drag('#a2', '#message');
    await eventually(() => distance('#red-a2', home)).toBeLessThan(1);
    expect(await page.getAttribute('#a2', 'data-mark')).toBe('movable');
    await drag('#a2', '#c2');
    await shows(page, '#near .stop', 'Stop here');
    // A tap straight after a flick, which is a drag that ends at speed, is still a tap.
    const [from, to] = [await centreOf(page, '#c2'), await centreOf(page, '#a4')];
    const along = (share) => ({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    await hand.down(from);
    for (const share of [0.3, 0.6, 1]) await hand.move(along(share));
    await hand.up();
    await page[pointer === 'mouse' ? 'click' : 'tap']('.stop:visible');
    await eventually(() => positionIn(page)).toBe('b../rb././.../... b 0');
    for (const point of ['#b4', '#b5']) await page[pointer === 'mouse' ? 'click' : 'tap'](point);
    await eventually(() => piecesOf(page, 'blue')).toEqual(['a5', 'b5']);
  });

  test("plays a friend by keyboard, with the far player's text rotated", async () => {
    const page = await open();
    await startMatch(page, { opponent: 'friend', position: CHAIN });
    await page.focus(`#a2${MARKED}`);
    for (const key of 'Enter ArrowRight ArrowRight Enter ArrowUp ArrowUp ArrowLeft Space'.split(' ')) {
      await page.keyboard.press(key);
    }
    await page.press('#near .stop', 'Enter');
    await eventually(() => page.locator('#stickers p:visible').allTextContents()).toEqual([
      'Double jump!',
      'Double jump!',
    ]);
    await eventually(() => positionIn(page)).toBe('b../rb././.../... b 0');
    expect(await page.$eval('#far-message', (line) => getComputedStyle(line).rotate)).toBe('180deg');
    expect(await focusOf(page)).toBe('a4');
  });

  test('prompts both friends on a desktop, and says why a blocked piece cannot be dragged', async () => {
    const page = await open({
      stored: { mode: 'match', match: createMatch({ starter: 'blue' }) },
      size: [1280, 800],
    });
    await shows(page, '#message', 'Blue: pick a piece.');
    await page.dragAndDrop('#a5', '#b3');
    await shows(page, '#message', 'a5');
    expect(await page.textContent('#message')).not.toContain('cannot be read');
  });

  test('takes a double click on a removal for one, and piles up the captured pieces', async () => {
    const yote = yoteMatches.createMatch({ position: 'b4b/6/6/1rb3/6 r 11 9 30' });
    const page = await open({ stored: { mode: 'yote', yote } });
    await tapIn(page, { path: ['b2', 'd2'] });
    await page.dblclick('#f5');
    await hears(page, 'Blue: drop a piece');
    expect([await piecesOf(page, 'blue'), await count(page, '#near .rack use')]).toEqual([['a5'], 2]);
  });

  test('stays usable with a screen reader while the bot thinks', async () => {
    const page = await open();
    await page.evaluate(() => void (Worker.prototype.postMessage = () => undefined));
    await startMatch(page, { starter: 'blue' });
    await hears(page, 'thinking');
    expect(await count(page, '[aria-busy], nav:not([aria-label])')).toBe(0);
    await page.press('#game .open-settings', 'Tab');
    expect([await count(page, MARKED), await count(page, '.point:focus')]).toEqual([0, 1]);
  });

  test('shows a hint for 2 seconds, loses none to a reload, and says why there are no more', async () => {
    const yote = yoteMatches.createMatch({ opponent: { level: 1 }, position: '5b/6/6/1rb3/6 r 0 0 30' });
    const page = await open({ stored: { mode: 'yote', yote, yoteCoins: 20 } });
    await buyHint(page);
    await page.reload();
    const endHint = await buyHint(page);
    const marks = () =>
      Promise.all(['#arrows .arrow', '#arrows .removal', '.coordinate'].map((mark) => count(page, mark)));
    expect(await marks()).toEqual([1, 1, 11]);
    await endHint();
    await eventually(marks).toEqual([0, 0, 0]);
    await page.reload();
    await shows(page, '#hint', 'none left');
    await page.click('#hint', { force: true });
    await hears(page, 'A hint costs 20 coins');
  });

  test('plays the run on its ladder, asks before giving it up, and keeps the match', async () => {
    const page = await open({ stored: { run: createRun({ seed: 1 }) } });
    await startMatch(page, { opponent: 'friend', starter: 'red' });
    await tapIn(page, { path: ['b2', 'b3'] });
    await press(page, '#open-menu', '#play-run');
    await shows(page, '#title', 'Yoté run');
    for (let run; (run = (await savedIn(page)).run).status === 'playing';) {
      await tapIn(page, yoteBot.chooseMove(run.game, { level: 4, seed: 1 }));
      await page.waitForSelector(`${MARKED}, #next:visible`);
    }
    await shows(page, '#result', 'Level 1 cleared!');
    await page.click('text=Next level');
    const steps = () => page.$$eval('#ladder span', (all) => all.map(({ className }) => className));
    await eventually(steps).toEqual(['cleared', 'current', ...Array(10).fill('')]);
    await press(page, '#resign');
    expect((await savedIn(page)).run).toMatchObject({ level: 2, status: 'playing' });
    await page.click('#ask .primary');
    await hears(page, 'You gave up');
    await shows(page, '#ladder', 'Wins 1 · Best 1');
    await press(page, '#open-menu');
    await shows(page, '#home-ladder', 'Wins 1 · Best 1');
    await press(page, '#play-run');
    await eventually(async () => (await savedIn(page)).run).toMatchObject({
      level: 1,
      status: 'playing',
      stats: { wins: 1, best: 1 },
    });
    await press(page, '#open-menu', '#play-match');
    await hears(page, 'Blue');
  });

  test("plays traditional Yoté in French, with a move counter in each friend's dock", async () => {
    const page = await open();
    await chooseLanguage(page, 'fr');
    await startMatch(
      page,
      { multiJump: true, opponent: 'friend', position: 'b4b/6/4b1/2rb2/b5 r 0 0 30' },
      'yote',
    );
    for (const dock of ['#near', '#far']) await shows(page, `${dock} .remaining`, 'Encore 45 coups');
    expect(await page.$eval('#far', (dock) => getComputedStyle(dock).rotate)).toBe('180deg');
    await tapIn(page, { path: ['c2', 'e2', 'e4'] });
    await hears(page, 'retirez 2 pions adverses');
  });

  test('keeps a half-played chain while the menu is open, and ignores the rest of a double tap', async () => {
    const match = createMatch({ opponent: { level: 'easy' }, position: CHAIN });
    const page = await open({ stored: { mode: 'match', match } });
    await page.click(`#a2${MARKED}`);
    await page.click('#c2');
    for (const close of ['#play-match', '#close-menu']) {
      await press(page, '#open-menu');
      await chooseLanguage(page, 'fr');
      await page.dblclick(close, { delay: 30 });
      await shows(page, '#message', 'sautez encore');
      expect(await count(page, 'dialog[open]')).toBe(0);
    }
  });
});

describe.runIf(hasBrowser)("the example's saved games", () => {
  test('opens everything that the example of the third release stored', async () => {
    const stored = sample('3-d4be21f/example-storage');
    const page = await open({ stored });
    await page.waitForSelector(MARKED);
    expect(await piecesOf(page, 'red')).toEqual(['a1', 'a2', 'a3', 'b1', 'b2', 'b4', 'c1', 'c2', 'c3']);
    await shows(page, '#far', 'Robot difficile');
    await shows(page, '#hint', 'encore 4');
    await press(page, '#open-menu', '#play-yote');
    await eventually(() => bothSides(page)).toEqual([['e3'], []]);
    await press(page, '#open-menu', '#play-run');
    await eventually(async () => (await bothSides(page)).map(({ length }) => length)).toEqual([2, 2]);
    await openSetup(page, 'yote');
    for (const id of ['preset-TRADITIONAL', 'opponent-friend']) {
      expect(await page.isChecked(`#${id}`)).toBe(true);
    }
    expect(await page.inputValue('#option-moveLimit')).toBe('40');
    expect(await savedIn(page)).toEqual({ ...stored, mode: 'run', hasCoordinates: false, yoteCoins: 80 });
  });

  test("opens what the fourth release stored, and gives each game the coins of that release's one purse", async () => {
    const stored = sample('4-53550b1/example-storage');
    const page = await open({ stored });
    await shows(page, '#hint', '4 left');
    expect(await piecesOf(page, 'red')).toEqual(['a1', 'a2', 'b1', 'c1', 'c2']);
    await press(page, '#open-menu', '#play-yote');
    await eventually(() => bothSides(page)).toEqual([['c3'], ['e4']]);
    expect(await savedIn(page)).toEqual({ ...stored, mode: 'yote', yoteCoins: 80 });
  });

  test('opens games saved by the first release, and a stale tab overwrites nothing', async () => {
    const stored = {
      mode: 'match',
      match: sample('1-92e2705/match'),
      run: sample('1-92e2705/run'),
      options: { opponent: { level: 'hard', side: 'blue' } },
      coins: 60,
      hasSound: false,
    };
    const old = await open({ stored });
    await old.waitForSelector('#pieces .piece');
    await openSetup(old);
    expect(await old.inputValue('#option-opponent')).toBe('hard blue');
    expect(await savedIn(old)).toMatchObject({
      run: stored.run,
      coins: 60,
      match: { options: stored.match.options },
    });
    await press(old, '#setup form button', '#close-menu');
    const other = await open({ beside: old });
    await startMatch(other, { opponent: 'friend', starter: 'blue' });
    await press(other, '#ask .primary');
    await hears(old, 'another tab');
    await old.click('#here');
    await hears(old, 'Blue: pick a piece.');
  });

  test('gives the match of each game its own coins, and hides Undo in a tournament', async () => {
    const first = await open();
    await first.click('#play-match');
    await first.waitForSelector(MARKED);
    const second = await open({ beside: first });
    await startMatch(second, { starter: 'red' }, 'yote');
    for (const page of [first, second]) await (await buyHint(page))();
    await eventually(() => savedIn(first)).toMatchObject({ coins: 80, yoteCoins: 80 });
    await startMatch(second, {}, 'yote');
    await eventually(() => savedIn(first)).toMatchObject({ coins: 80, yoteCoins: 100 });
    await openSetup(second);
    await second.check('#preset-TOURNAMENT');
    await chooseOptions(second, { starter: 'red' });
    await press(second, '#start');
    await second.waitForSelector('#game:visible, #ask[open]');
    if (await second.isVisible('#ask')) await press(second, '#ask .primary');
    await tapIn(second, { path: ['b2', 'b3'] });
    expect(await second.isVisible('#undo')).toBe(false);
  });
});
