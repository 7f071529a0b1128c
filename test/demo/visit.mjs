import { after } from 'node:test';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

export const [site, browser] = await Promise.all([startSite(), launchBrowser()]);
after(() => Promise.all([site.close(), browser.close()]));

export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

/** Below `/demo/`, so that a path from the root would fail. The clock stands until it is run. */
export async function visit(context, name, { frozen = true, ...options } = {}) {
  const opened = await openPage(context, browser, { reducedMotion: 'reduce', ...options });
  const { page } = opened;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  if (frozen) {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(600_000);
  }
  await page.goto(site.url(`/demo/${name}`));
  // The loader fetches the elements after the page.
  await page.evaluate(() => {
    const waiting = [...document.querySelectorAll(':not(:defined)')];
    return Promise.all(waiting.map(({ localName }) => customElements.whenDefined(localName)));
  });
  return { ...opened, requests };
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const styleOf = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name], property);
export const boxOf = (page, tag) => page.locator(tag).boundingBox();
export const overflowOf = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Runs the page's clock until something is there. */
export async function runUntil(page, locator) {
  for (let ms = 0; !(await locator.count()); ms += 250) {
    if (ms > 10_000) throw new Error(`Ten seconds brought no ${locator}.`);
    await page.clock.runFor(250);
  }
}

/** Sends intents to the page's Uno model. */
export const sendUno = (page, ...intents) =>
  page.locator('uno-model').evaluate((model, intents) => {
    for (const detail of intents) model.dispatchEvent(new CustomEvent('uno-intent', { detail }));
  }, intents);
