// What the page tests of hosts share: a browser, a site, and a player who tries all three games.
import { after } from 'node:test';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

export const VIEWS = { simon: 'simon-board', debris: 'debris-field', uno: 'uno-table' };

export const ALL_VIEWS = Object.values(VIEWS)
  .map((tag) => `<${tag}></${tag}>`)
  .join('');

export const script = (src) => `<script src="${src}"></script>`;
export const KIT = script('/dist/standalone/arcade.js');

/** A made-up name for the loopback server, which is therefore no secure context. */
export const PLAIN_HOST = 'arcade.test';

/** Starts the site and the browser for one file of tests. */
export async function startHost() {
  const site = await startSite();
  const browser = await launchBrowser({
    args: [`--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`, '--no-proxy-server'],
  });
  after(() => Promise.all([browser.close(), site.close()]));

  let files = 0;
  function publish(body, { extension = 'html', headers } = {}) {
    const path = `/${++files}.${extension}`;
    site.pages[path] = { body: extension === 'html' ? `<!doctype html>${body}` : body, headers };
    return path;
  }

  /** Opens a page of this markup, in a window tall enough for all three games. */
  async function visit(test, body, { headers, hostname = '127.0.0.1', ...options } = {}) {
    const viewport = { width: 920, height: 1900 };
    const opened = await openPage(test, browser, { viewport, ...options });
    const url = Object.assign(new URL(site.url(publish(body, { headers }))), { hostname });
    await opened.page.goto(url.href);
    return opened;
  }

  return { site, publish, visit };
}

/** Each plays the opening of a game with real clicks and keys, and waits for the answer. */
export const OPENINGS = {
  async simon(view) {
    await view.getByRole('button', { name: 'Start' }).click();
    await view.getByRole('button', { name: 'Red' }).click();
    await view.getByRole('heading', { name: /Well done|You lose|Watch/ }).waitFor();
  },
  async debris(view) {
    await view.getByRole('button', { name: 'Start' }).click();
    await view.getByRole('button', { name: 'Pause' }).press('Escape');
    await view.getByRole('button', { name: 'Resume' }).waitFor();
  },
  async uno(view) {
    await view.getByRole('button', { name: 'New game' }).click();
    await view.getByRole('textbox').first().press('Enter');
    await view.getByRole('toolbar').getByRole('button').nth(6).waitFor();
  },
};

/** `scope` is a page or a frame. */
export async function playAll(scope) {
  for (const [game, play] of Object.entries(OPENINGS)) await play(scope.locator(VIEWS[game]));
}
