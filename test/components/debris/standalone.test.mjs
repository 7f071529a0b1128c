import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchBrowser, openPage } from '../../support/browser.mjs';
import { startSite } from '../../support/site.mjs';

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width">
<body style="margin: 0; height: 2000px"><script src="/dist/standalone/debris.js"></script>
<debris-field></debris-field>`;

test('one script and one tag play Space Debris on a phone, upright and sideways', async (context) => {
  const site = await startSite({ pages: { '/play': PAGE } });
  const browser = await launchBrowser();
  const { page, errors } = await openPage(context, browser, {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
  });
  context.after(() => Promise.all([browser.close(), site.close()]));
  // No frame seems late, or a slow machine would lower the canvas's resolution.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(() => callback(0));
  });
  await page.goto(site.url('/play'));
  const button = (name) => page.getByRole('button', { name });
  const canvas = page.locator('canvas');

  await button('Start').tap();
  const [field, fire] = [await canvas.boundingBox(), await button('Fire').boundingBox()];
  assert.deepEqual([field.width, field.height].map(Math.round), [360, 464]);
  assert.ok(fire.y >= field.y + field.height);
  assert.equal(await canvas.evaluate(({ width }) => width), 720);

  const driver = await page.context().newCDPSession(page);
  async function scrollAfterSwipe() {
    for (const [type, y] of [
      ['touchStart', 260],
      ['touchMove', 230],
      ['touchMove', 200],
      ['touchMove', 190],
      ['touchCancel'],
    ]) {
      await driver.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 6, y }] : [] });
    }
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))));
  }
  assert.equal(await scrollAfterSwipe(), 0, 'a game in play holds the page still');
  await button('Pause').tap();
  await button('Resume').waitFor();
  await scrollAfterSwipe();
  await page.waitForFunction(() => scrollY > 0);
  await page.evaluate(() => scrollTo(0, 0));
  await button('Resume').click();

  await page.setViewportSize({ width: 740, height: 360 });
  // The run keeps its upright field, which now lies on its side and takes the whole height.
  await page.locator('.turned canvas[width="720"]').waitFor();
  const turned = await canvas.boundingBox();
  assert.deepEqual([turned.width, turned.height].map(Math.round), [464, 360]);
  const sideways = await button('Fire').boundingBox();
  assert.ok(sideways.y + sideways.height <= 360);
  assert.ok(sideways.x >= turned.x + turned.width);

  await button('Pause').tap();
  await button('Quit').tap();
  await page.getByRole('heading', { name: 'Space Debris' }).waitFor();
  assert.deepEqual(errors, []);
});
