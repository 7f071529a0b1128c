// The manual's example, as it is, in a folder where its packages are installed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createRoom, joinRoom } from '../../dist/online/index.js';
import { inRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { playUno, watch } from './players.mjs';

async function startExample(context) {
  const folder = temporaryFolder();
  cpSync(inRoot('examples/site-with-login'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(inRoot('server'), join(folder, 'node_modules/arcade-elements-server'));
  for (const name of ['express', 'jose']) {
    symlinkSync(inRoot(`server/node_modules/${name}`), join(folder, 'node_modules', name));
  }
  const env = { ...process.env, PORT: '0' };
  const site = spawn(process.execPath, ['site.mjs'], { cwd: folder, env });
  context.after(() => site.kill('SIGKILL'));
  let log = '';
  site.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(site, 'close').then(() => Promise.reject(new Error(log)));
  const [line] = await Promise.race([once(site.stdout, 'data'), ended]);
  return `${line}`.trim();
}

test('a site with a login awards points for a score and a match', async (context) => {
  const [url, browser] = await Promise.all([startExample(context), launchBrowser()]);
  context.after(() => browser.close());
  const { page, errors } = await openPage(context, browser, { reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  const button = (name) => page.getByRole('button', { name });
  const hasPoints = (points) =>
    page.locator('#points').getByText(`${points}`, { exact: true }).waitFor();

  await page.goto(url);
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Password').fill('ada');
  await button('Sign in').click();

  const simon = page.locator('simon-board');
  await simon.getByRole('button', { name: 'Start', exact: true }).click();
  const offer = simon.getByRole('button', { name: /on the board as .?Ada/ });
  while (!(await offer.isVisible()))
    await button(/^Red$/)
      .dispatchEvent('click')
      .catch(() => {});
  await offer.click();
  await page.locator('[part~=own-row]').getByText('Ada').waitFor();
  await simon.locator('[part~=rank]').waitFor();
  await hasPoints(1);

  const identityOf = async (name) => {
    const body = new URLSearchParams({ name, password: name.toLowerCase() });
    const login = await fetch(`${url}/login`, { method: 'POST', body, redirect: 'manual' });
    const headers = { cookie: login.headers.get('set-cookie').split(';')[0] };
    return async () => (await fetch(`${url}/arcade-token`, { headers })).text();
  };
  const arcade = `${url}/arcade`;
  const request = { game: 'uno', options: { target: 0 }, identity: await identityOf('Bob') };
  const bob = watch(await createRoom(arcade, request));
  await page.goto(`${url}/?uno-room=${bob.room.code}`);
  const join = page.locator('arcade-room [data-primary]').first();
  while (bob.room.state.seats.length < 2) await join.click({ timeout: 500 }).catch(() => {});
  assert.equal(bob.room.state.seats[1].name, 'Ada');

  // She goes on from another device.
  const ada = watch(await joinRoom(arcade, bob.room.code, { identity: await identityOf('Ada') }));
  assert.equal(ada.room.seat, 1);
  await bob.room.start();
  await Promise.all([bob, ada].map((one) => one.until((_, view) => view?.phase === 'playing')));
  await playUno([bob, ada]);
  await hasPoints(bob.view.winner === 1 ? 11 : 2);
  assert.deepEqual(errors, []);
});
