// Follows docs/tutorial.md outside the checkout. The tutorial quotes its commands and edits from here.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, before, it } from 'node:test';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { attempt, pack, run, temporaryFolder } from './packing.mjs';

const [CREATE, , INSTALL, START, ONLINE] = `
npx --yes --package ./arcade-elements-1.0.0.tgz arcade-kit create my-game
cd my-game
npm install
npm start
npm run online
`
  .trim()
  .split('\n');

const LOWEST_WINS = `
const [best] = trick.plays.toSorted((a, b) => rankOf(a.card) - rankOf(b.card));
`;
const LEAK = `
nextCard: game.deck[0],
`;

const ENV = {
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  BROWSER: 'none',
  NO_COLOR: '1',
  DATABASE_URL: '',
  REDIS_URL: '',
  HOST: '127.0.0.1',
  PORT: '0',
  LOG_LEVEL: 'warn',
};

const folder = temporaryFolder();
const project = join(folder, 'my-game');
let browser;

async function packServer() {
  const source = temporaryFolder();
  const filter = (path) => basename(path) !== 'node_modules';
  cpSync(inRoot('server'), source, { recursive: true, filter });
  const manifest = { ...readJson(inRoot('server/package.json')), scripts: {} };
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  await run(source, `npm pack --pack-destination "${folder}"`);
}

/** Starts a command that serves, and gives the address that it prints. */
async function serve(test, command) {
  const child = spawn(command, {
    cwd: project,
    env: { ...process.env, ...ENV },
    shell: true,
    // In a group of its own, so that what npm starts ends with it.
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  test.after(() => child.exitCode === null && process.kill(-child.pid));
  for await (const line of createInterface(child.stdout)) {
    const [address] = /http:\/\/[\w.]+:\d+/.exec(line) ?? [];
    if (address) return child.stdout.resume() && address;
  }
  assert.fail(`${command} printed no address.`);
}

/** Gives the undo. */
function editRules(old, text) {
  const path = join(project, 'src/rules.ts');
  const source = readFileSync(path, 'utf8');
  assert.match(source, old);
  writeFileSync(path, source.replace(old, text));
  return () => writeFileSync(path, source);
}

before(async () => {
  const [{ tarball }] = await Promise.all([pack(), packServer()]);
  cpSync(tarball, join(folder, basename(tarball)));
  await run(folder, CREATE, ENV);
  await run(project, INSTALL, ENV);
  browser = await launchBrowser();
});

after(() => browser?.close());

it('the workbench plays with a bot, notices an edited rule, and copies a test', async (test) => {
  const { page, errors } = await openPage(test, browser);
  page.setDefaultTimeout(60_000);
  await page.goto(`${await serve(test, START)}/workbench.html`);
  await page.getByLabel('Seed').fill('tutorial');
  await page.getByLabel('Seed').press('Enter');
  await page.getByRole('region', { name: 'Ann' }).locator('.slot').first().press('Enter');
  await page.locator('.position', { hasText: '1 / 1' }).waitFor();
  await page.getByLabel('Who plays Bo').selectOption('Bot: easy');
  await page.locator('.position', { hasText: /[23]$/ }).waitFor();

  editRules(/const \[best\].*/, LOWEST_WINS);
  await page.getByText('parts from the recorded one at move 2').waitFor();
  await page.getByRole('button', { name: 'Go on from here' }).click();
  await page.getByRole('tab', { name: 'Test' }).click();
  writeFileSync(join(project, 'src/position.test.ts'), await page.locator('.source').textContent());
  assert.deepEqual(errors, []);
});

it('npm test finds a leak, and passes without it', async () => {
  const undo = editRules(/(?=leaders: leadersOf)/, LEAK);
  const { failed, output } = await attempt(project, 'npm test', ENV);
  undo();
  assert.ok(failed);
  assert.match(output, /leak: .*nextCard/);
  assert.match(await run(project, 'npm test', ENV), /Tests +3 passed/);
});

it('the game is played online against a bot, on pages without the workbench', async (test) => {
  const { page, errors } = await openPage(test, browser, { reducedMotion: 'reduce' });
  page.setDefaultTimeout(60_000);
  await page.goto(await serve(test, ONLINE));
  await page.locator('high-card-table .slot').first().waitFor();
  await page.getByRole('link', { name: 'Play with friends' }).click();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await press('Play online');
  await page.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await press('Add bot');
  await press('Start');
  const hand = page.locator('high-card-table .slot');
  for (let left = 4; left >= 0; left--) {
    // A second Enter with no key between would count as a double press.
    for (const key of ['Home', 'Enter']) await page.locator('.slot.playable').first().press(key);
    await hand.nth(left).waitFor({ state: 'detached' });
  }
  await page.getByRole('dialog', { name: / won$/ }).waitFor();
  assert.deepEqual(errors, []);

  const assets = join(project, 'dist/site/assets');
  const code = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
  assert.doesNotMatch(code.join(), /arcade-workbench/);
});
