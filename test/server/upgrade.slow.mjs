// A page that stays open while its server is replaced by another release.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { inRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { allBack, host, lastEventOf, play, unoBot } from './players.mjs';
import { CLI, startServer } from './server-process.mjs';

/** This server with other names for all the kit's chunks, as when each has changed. Gives its command. */
function olderRelease() {
  const folder = temporaryFolder();
  for (const name of ['dist', 'site', 'package.json']) {
    cpSync(inRoot('server', name), join(folder, name), { recursive: true });
  }
  symlinkSync(inRoot('server/node_modules'), join(folder, 'node_modules'));
  const kit = join(folder, 'dist/kit');
  const scriptsIn = (path) => readdirSync(path).filter((name) => name.endsWith('.js'));
  const chunks = new Set(scriptsIn(join(kit, 'chunks')));
  const renamed = (name) => (chunks.has(name) ? `old-${name}` : name);
  for (const parent of [kit, join(kit, 'chunks')]) {
    for (const name of scriptsIn(parent)) {
      const path = join(parent, name);
      writeFileSync(path, readFileSync(path, 'utf8').replace(/[\w.-]+\.js/g, renamed));
      renameSync(path, join(parent, renamed(name)));
    }
  }
  return join(folder, 'dist/cli.js');
}

describe('a page that is open across an upgrade', () => {
  let browser, older;
  before(async () => {
    older = olderRelease();
    browser = await launchBrowser();
  });
  after(() => browser.close());

  /** Ann, a program, is host. Bo has opened her link on the older release. */
  async function invite(t) {
    let server = await startServer({ cli: older, config: { limits: { standInSeconds: 600 } } });
    t.after(() => server.stop());
    const ann = await host(server.url, { options: { wildDraw4: 'free' } });
    await ann.room.send({ type: 'set-timer', seconds: 0 });
    const { page } = await openPage(t, browser);
    await page.goto(`${server.url}/?uno-room=${ann.room.code}`);
    await page.getByRole('textbox').last().waitFor();

    async function upgrade() {
      const stopping = server.stop('SIGTERM');
      await allBack([ann], async () => {
        await stopping;
        server = await server.restart({ cli: CLI });
      });
    }
    return { ann, page, upgrade };
  }

  async function enterName(page) {
    await page.getByRole('textbox').last().fill('Bo');
    await page.keyboard.press('Enter');
  }

  const boIsThere = (ann) => ann.until(({ seats }) => seats[1]?.away === false);

  /** Plays Ann's turns, and then has Bo make a move with the table's own controls. */
  async function boMoves(ann, page) {
    await ann.until((_, view) => view);
    while (ann.view.turn !== 1) await play([ann], ann, unoBot(ann.view));
    const last = lastEventOf(ann.view);
    await page
      .getByRole('button', { name: /^(Draw,|Red$)/i, disabled: false })
      .first()
      .click();
    await ann.until((_, view) => lastEventOf(view) > last);
  }

  it('goes on with its match, and has its seat after a reload', async (t) => {
    const { ann, page, upgrade } = await invite(t);
    await enterName(page);
    await boIsThere(ann);
    await ann.room.start();
    await page.locator('uno-table [part~=hand]').first().waitFor();
    await upgrade();
    await boIsThere(ann);
    await boMoves(ann, page);
    await page.reload();
    await page.locator('uno-table [part~=hand]').first().waitFor();
    await boIsThere(ann);
    assert.equal(ann.room.state.seats.length, 2);
  });

  it('says to reload if it needs a file of its release, and keeps its invitation', async (t) => {
    const { ann, page, upgrade } = await invite(t);
    await upgrade();
    await enterName(page);
    await page.getByRole('alert').getByText('This page is out of date. Reload it').waitFor();
    await page.reload();
    await enterName(page);
    await boIsThere(ann);
  });
});
