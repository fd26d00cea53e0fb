import { describe, expect, test } from 'vitest';
import { hasBrowser } from '../support/browser';
import { startExample } from '../support/example';
import {
  eventually,
  examplePages,
  hears,
  MARKED,
  press,
  setHidden,
  shows,
  startMatch,
  tapIn,
} from '../support/example-page';
import { scratchFolder } from '../support/native';

const folder = scratchFolder();
const open = examplePages();

/** Starts the server, and opens a page that hosts a match. */
async function host() {
  const server = await startExample(folder);
  const red = await open({ address: server.url });
  await startMatch(red, { starter: 'red', opponent: 'online' });
  return { server, red, link: await red.inputValue('#link:visible') };
}

/** Returns what the server would tell the holder of an invitation. */
async function newsFor(server, link) {
  const headers = { authorization: `Bearer ${link.split('seat=')[1]}` };
  return (await fetch(`${server.url}/seat`, { headers })).json();
}

describe.runIf(hasBrowser)("the example's online play", () => {
  test('plays online: links, a reload, a second tab, a resignation and a rematch', async () => {
    const { red, link } = await host();
    expect(await red.isVisible('#resign')).toBe(false);
    await hears(await open({ address: red.url() }), 'Ask for the invitation');
    await hears(await open({ address: link.slice(0, -1) }), 'no such match');
    await hears(await open({ address: link.split('seat=')[0] }), 'not whole');
    await hears(await open({ address: link.replace('hourglass', 'yote') }), 'no such match');
    await red.goto(link);
    await shows(red, '#invite', 'your own invitation');

    const blue = await open({
      address: `${link.replace(/#.*/, (hash) => `#${encodeURIComponent(hash.slice(1))}`)}.`,
    });
    await red.waitForSelector(MARKED);
    await blue.click('#help');
    await eventually(() => blue.textContent('#sheet .clock')).toMatch(/Red.*\d+.s/);
    // Red's move is lost on its way, and the page is reloaded before it is sent again.
    await red.evaluate(() => void (WebSocket.prototype.send = () => undefined));
    await tapIn(red, { path: ['b2', 'b3'] });
    expect(await red.locator('[aria-busy]').count()).toBe(0);
    await red.reload();
    await blue.reload();
    await tapIn(blue, { path: ['b4', 'b2'] });
    await open({ address: link, beside: blue });
    await hears(blue, 'somewhere else');
    await blue.click('#here');
    await press(blue, '#resign', '#ask .primary');
    await hears(red, 'Blue resigned');
    for (const page of [red, blue]) await page.dblclick('#next', { delay: 60 });
    for (const page of [red, blue]) await page.waitForSelector('#resign:visible');
    expect(await blue.isVisible('#ask')).toBe(false);
  });

  test('shows the end of a match over the rules, and a rematch offer over the review', async () => {
    const { red, link } = await host();
    const blue = await open({ address: link });
    await tapIn(red, { path: ['b2', 'b3'] });
    await press(red, '#help');
    await blue.waitForSelector(MARKED);
    await press(blue, '#resign', '#ask .primary');
    await shows(red, '#sheet .clock', 'Blue resigned');
    await press(red, '#sheet form button', '#review');
    await press(blue, '#next');
    await shows(red, '#offer', 'Blue offers a rematch');
    await hears(blue, 'You have offered');
    await press(blue, '#review');
    await press(red, '#rematch');
    for (const page of [red, blue]) {
      await page.waitForSelector('#resign:visible');
      expect(await page.isVisible('#graph')).toBe(false);
    }
  });

  test.each([
    ['another tab', (page) => setHidden(page, true), (page) => setHidden(page, false)],
    ['the menu', (page) => press(page, '#open-menu'), (page) => press(page, '#back-online')],
    ['the rules', (page) => press(page, '#help'), (page) => page.keyboard.press('Escape')],
  ])('calls a host who is in %s, and starts no clock until they are back', async (_, leave, comeBack) => {
    const { server, red, link } = await host();
    await red.evaluate(() => void (OscillatorNode.prototype.start = () => (globalThis.hasSounded = true)));
    await red.evaluate(() => void (OscillatorNode.prototype.stop = () => undefined));
    await leave(red);
    await eventually(() => newsFor(server, link)).toEqual({ phase: 'waiting', isAwaited: false });
    const blue = await open({ address: link });
    await eventually(() => red.title()).toContain('Your friend has arrived');
    expect(await red.evaluate(() => globalThis.hasSounded)).toBe(true);
    await hears(blue, 'Waiting for the other player');
    expect((await newsFor(server, link)).phase).toBe('waiting');
    await comeBack(red);
    await tapIn(red, { path: ['b2', 'b3'] });
    await eventually(() => red.title()).not.toContain('arrived');
  });

  test.each([{ opponent: 'online' }, { opponent: 'friend' }])(
    'tells the friend when the host starts %j instead',
    async (options) => {
      const { server, red, link } = await host();
      await startMatch(red, options);
      await shows(red, '#question', 'Call off');
      await eventually(() => newsFor(server, link)).toEqual({ phase: 'waiting', isAwaited: false });
      const blue = await open({ address: link });
      await hears(blue, 'Waiting for the other player');
      await press(red, '#ask .primary');
      await hears(blue, 'called off');
    },
  );

  test('leads back to a live match, and to the offer of a rematch', async () => {
    const { server, red, link } = await host();
    const blue = await open({ address: link });
    await tapIn(red, { path: ['b2', 'b3'] });
    await red.goto(server.url);
    await shows(red, '#notice', 'under way');
    await press(red, '#back-online', '#resign', '#ask .primary');
    await hears(red, 'You resigned');

    await press(red, '#open-menu', '#play-yote');
    await red.waitForSelector(MARKED);
    await press(blue, '#next');
    await shows(red, '#notice', 'offers a rematch');
    await press(red, '#back-online', '#next');
    for (const page of [red, blue]) await page.waitForSelector('#resign:visible');
  });

  test('survives a server restart, and shows that the rival has not come back', async () => {
    const { server, red, link } = await host();
    const blue = await open({ address: link });
    await red.waitForSelector(MARKED);
    await shows(red, '#far', 'Connected');
    await server.kill();
    await blue.close();
    await tapIn(red, { path: ['b2', 'b3'] });
    await hears(red, 'Your move will be sent');
    await startExample(folder, { port: server.port });
    await shows(red, '#far', 'Not connected');
    await hears(red, 'Blue has lost the connection');
    await tapIn(await open({ address: link }), { path: ['b4', 'b2'] });
    await shows(red, '#far', 'Connected');
  });
});
