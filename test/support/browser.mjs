import { chromium } from 'playwright-core';
import { CHROMIUM_FLAGS, findChromium, PLAYWRIGHT_FLAGS } from '../../scripts/lib/browsers.mjs';

/** A headless Chromium under Playwright. `args` are added to the usual flags. */
export const launchBrowser = ({ args = [], ...options } = {}) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, ...PLAYWRIGHT_FLAGS, ...args],
    ...options,
  });

/**
 * A page with storage of its own, closed when the test ends. `errors` and `warnings` fill with
 * what it throws and logs. `options` are those of Playwright's `newContext`.
 */
export async function openPage(test, browser, options) {
  const context = await browser.newContext(options);
  test.after(() => context.close());
  const errors = [];
  const warnings = [];
  context.on('weberror', (event) => errors.push(event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
    if (message.type() === 'warning') warnings.push(message.text());
  });
  return { page: await context.newPage(), errors, warnings };
}
