import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { bundleCode } from '../../scripts/lib/bundle.mjs';
import { filesIn, inRoot } from '../../scripts/lib/project.mjs';
import { button, giveName, PHONE } from '../components/online/screens.mjs';
import { laggingProxy } from '../server/lag.mjs';
import { bundleConfig } from '../server/outside-games.mjs';
import { startServer } from '../server/server-process.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { startSite } from '../support/site.mjs';

test('the duel has under 200 lines', () => {
  const texts = filesIn('examples/duel', /\./).map((file) => readFileSync(inRoot(file), 'utf8'));
  assert.ok(texts.length > 2 && texts.join('').split('\n').length < 200);
});

test(
  'two people duel in a room, by keys and by touch, with lag',
  { timeout: 200_000 },
  async (t) => {
    const server = await startServer({
      config: await bundleConfig(`
      import { duel } from './examples/duel/rules.ts';
      export default { games: [duel], origins: ['*'] };`),
    });
    const sent = [];
    const far = await laggingProxy(
      server.url,
      () => 75,
      (chunk, way) => way === 'down' && sent.push(chunk),
    );
    const script = await bundleCode(
      `import './examples/duel/index.ts'; import 'arcade-elements/online';`,
    );
    const site = await startSite({
      pages: {
        '/duel.js': script,
        '/duel.html': `<!doctype html><meta name="viewport" content="width=device-width">
        <script type="module" src="/duel.js"></script>
        <arcade-room game="duel" server="${far}"><duel-ring></duel-ring></arcade-room>`,
      },
    });
    const browser = await launchBrowser();
    after(() => Promise.all([browser.close(), site.close(), server.stop()]));
    const screens = [
      await openPage(t, browser),
      await openPage(t, browser, { ...PHONE, hasTouch: true }),
    ];
    const [ann, bo] = screens.map(({ page }) => page);

    await ann.goto(site.url('/duel.html'));
    await button(ann, 'Play online').click();
    await giveName(ann, 'Ann');
    await bo.goto(await ann.getByLabel('Link to this room', { exact: true }).inputValue());
    await giveName(bo, 'Bo');
    await ann.getByText('Players (2 of 2)').waitFor();
    await button(ann, 'Start').click();
    await bo.locator('[part=countdown]').waitFor();

    // Ann drives out of the ring three times, and Bo keeps a finger on its middle.
    await ann.keyboard.down('ArrowLeft');
    const { x, y, width, height } = await bo.getByRole('application').boundingBox();
    const touch = await bo.context().newCDPSession(bo);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await bo.waitForFunction(() => document.querySelector('duel-ring').state.pucks[1].x < 40);
    await ann.getByText('Ann 0 – Bo 1').waitFor();
    for (const page of [ann, bo])
      await page.getByText('Bo wins').first().waitFor({ timeout: 60_000 });

    assert.match(Buffer.concat(sent).toString(), /"type":"snapshot"/);
    assert.deepEqual(
      screens.flatMap(({ errors, warnings }) => [...errors, ...warnings]),
      [],
    );
  },
);
