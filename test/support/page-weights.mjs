// What real pages fetch through the loader, for the tests of the sizes and for the benchmark.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inRoot } from '../../scripts/lib/project.mjs';
import { startServer } from '../server/server-process.mjs';
import { startSite } from './site.mjs';

const CDN = '/dist/cdn/';

/** Runs in the page: from now on, the room's own seat makes a legal move whenever it is on turn. */
function playByItself(room) {
  room.addEventListener('uno-state', ({ detail: { legal, seat, turn } }) => {
    const detail = seat === turn && legal.find(({ type }) => !['catch', 'call-uno'].includes(type));
    if (detail) setTimeout(() => room.dispatchEvent(new CustomEvent('uno-intent', { detail })));
  });
  room.options = { target: 0, handSize: 3 };
}

/**
 * Gives `{ files, kb }` for each of `simon`, `debris`, `room` and `match`: all the scripts that the
 * page has asked for by then, each after `gzip -9`.
 */
export async function weighPages(browser) {
  const [site, server] = await Promise.all([
    startSite(),
    startServer({ config: { leaderboards: [{ game: 'debris' }] } }),
  ]);
  const context = await browser.newContext({ reducedMotion: 'reduce' });
  context.setDefaultTimeout(60_000);

  async function visit(body) {
    const page = await context.newPage();
    const files = new Set();
    page.on('request', (request) => {
      const { pathname } = new URL(request.url());
      if (pathname.startsWith(CDN)) files.add(pathname);
    });
    site.pages['/page'] =
      `<!doctype html><script type="module" src="${CDN}loader.js"></script>${body}`;
    await page.goto(site.url('/page'));
    const press = (name) => page.getByRole('button', { name }).first().click();
    async function weigh(shown) {
      await shown.first().waitFor();
      await page.waitForLoadState('networkidle');
      const sizes = [...files].map((path) => gzipSync(readFileSync(inRoot(path)), { level: 9 }));
      return { files: [...files], kb: Buffer.concat(sizes).length / 1000 };
    }
    return { page, press, weigh };
  }

  async function firstScreen(body, selector) {
    const { page, weigh } = await visit(body);
    return weigh(page.locator(selector));
  }

  async function unoRoom() {
    const markup = `<arcade-room game="uno" server="${server.url}"><uno-table></uno-table></arcade-room>`;
    const { page, press, weigh } = await visit(markup);
    const room = await weigh(page.getByRole('button', { name: 'Play online' }));
    await page.locator('arcade-room').evaluate(playByItself);
    await press('Play online');
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    const link = await page.getByLabel('Link to this room', { exact: true }).inputValue();

    const guest = await (await browser.newContext({ reducedMotion: 'reduce' })).newPage();
    try {
      await guest.goto(link);
      await guest.getByLabel('Your name').fill('Bo');
      await guest.locator('arcade-room').evaluate(playByItself);
      await guest.keyboard.press('Enter');
      await page.locator('[part~=player]').nth(1).waitFor();
      await press(/^Start/);
      return { room, match: await weigh(page.getByRole('button', { name: 'Watch replay' })) };
    } finally {
      await guest.context().close();
    }
  }

  try {
    return {
      simon: await firstScreen('<simon-board></simon-board>', 'simon-board button'),
      debris: await firstScreen(
        `<debris-field></debris-field><arcade-leaderboard game="debris" server="${server.url}"></arcade-leaderboard>`,
        'debris-field canvas[width]',
      ),
      ...(await unoRoom()),
    };
  } finally {
    await context.close();
    await Promise.all([site.close(), server.stop()]);
  }
}
