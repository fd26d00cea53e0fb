import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { hasBrowser } from '../support/browser';
import {
  chooseOptions,
  eventually,
  examplePages,
  hears,
  MARKED,
  openSetup,
  piecesOf,
  press,
  shows,
  startMatch,
} from '../support/example-page';
import { ROOT, scratchFolder } from '../support/native';

const folder = scratchFolder();
const open = examplePages();
const PAGE = 'some/sub path/index.html';

/** Serves `folder` as plain files, and returns the page's URL. It adds each path that it cannot find to `missing`. */
async function serve(missing) {
  const server = createServer(({ url }, response) =>
    readFile(join(folder, decodeURIComponent(url))).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(void missing.push(url)),
    ),
  );
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/${PAGE}`;
}

describe.runIf(hasBrowser)("the example's static build", () => {
  beforeAll(() => {
    execFileSync('npm', ['run', 'example:build', '--', join(folder, PAGE, '..')], { cwd: ROOT });
  }, 120_000);

  test.each(['a file server', 'a file'])('plays from %s, and says how to play online', async (source) => {
    const missing = [];
    const url = source === 'a file' ? pathToFileURL(join(folder, PAGE)).href : await serve(missing);
    const page = await open({ address: url });
    await shows(page, '#no-online', 'npm run example');
    expect(await page.getAttribute('#no-online a', 'href')).toBe('../index.html');
    await openSetup(page);
    await chooseOptions(page, { opponent: 'online' });
    await shows(page, '#warning', 'npm run example');
    expect(await page.isDisabled('#start')).toBe(true);
    await page.keyboard.press('Escape');

    // The bot sometimes plays at random, so make the winning jump its only legal move.
    await startMatch(page, {
      opponent: { level: 'hard' },
      mustJump: true,
      position: '.../.b./r/.../... b 0',
    });
    await shows(page, '#result', 'You lose');
    await press(page, '#review');
    await hears(page, 'No mistake');
    await startMatch(page, { starter: 'blue' }, 'yote');
    await page.waitForSelector(MARKED);
    await eventually(() => page.workers().length).toBe(2);
    await page.reload();
    expect(await piecesOf(page, 'blue')).toHaveLength(1);
    // The board is drawn at this size only if the style sheet has loaded.
    expect((await page.locator('#board').boundingBox()).width).toBeCloseTo(352, 0);
    expect(missing).toEqual([]);
  });
});
