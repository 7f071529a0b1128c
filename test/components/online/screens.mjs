// Players at the demo's pages, each in a browser context of their own.
import jsQR from 'jsqr';
import { startProxy } from '../../server/wire.mjs';
import { openPage } from '../../support/browser.mjs';

export const PHONE = { viewport: { width: 360, height: 740 } };

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' });

/** `network` is a proxy between this page and the demo's room server, which can be cut and mended. */
export async function openScreen(test, browser, demo, options) {
  const opened = await openPage(test, browser, { reducedMotion: 'reduce', ...options });
  const { page } = opened;
  page.setDefaultTimeout(60_000);
  const network = await startProxy(`http://127.0.0.1:${demo.roomPort}`);
  await page.context().route('**/server.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(demo.roomPort, new URL(network.url).port);
    await route.fulfill({ response, body });
  });
  return { ...opened, network };
}

export async function giveName(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** What a camera would read off the screen. */
export async function scanQrCode(page) {
  const picture = await page.locator('[part=qr]').screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...picture],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data;
}

export const handOf = (page) =>
  page.locator('[part=hand] button').evaluateAll((cards) => cards.map(({ value }) => value));

/** Presses the first of these that the Uno table offers, if any. */
export function makeMove(page) {
  const moves = ['.colors button', '.targets button', '.playable', '[part=actions] .primary'];
  return page.locator('uno-table').evaluate(
    ({ shadowRoot }, selectors) =>
      selectors
        .flatMap((selector) => [...shadowRoot.querySelectorAll(selector)])
        .find((control) => !control.closest(':disabled, [inert], [aria-disabled=true]'))
        ?.click(),
    [...moves, '[part~=draw-pile]'],
  );
}

/** Everyone plays until `shown` is on screen. */
export async function playUntil(pages, shown) {
  while (!(await shown.isVisible())) for (const page of pages) await makeMove(page);
}
