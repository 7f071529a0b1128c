// Follows the tutorial in a folder outside the checkout, and plays what that builds. The example of
// release 1.0.0, with that release's commands, must go on working too.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { inRoot, packageJson } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/static-server.mjs';
import { launchBrowser, openPage } from '../support/browser.mjs';
import { attempt, pack, run, temporaryFolder } from './packing.mjs';
import { findSnippets } from './snippets/find.mjs';

const TUTORIAL = 'docs/your-own-game.md';
const snippets = findSnippets(TUTORIAL, readFileSync(inRoot(TUTORIAL), 'utf8'));
const snippet = (language) => snippets.find((found) => found.language === language).code;

const project = temporaryFolder();
let browser, site;

const EXAMPLES = {
  current: {
    source: join(project, 'node_modules/arcade-elements/examples/four-in-a-row'),
    tsconfig: snippet('json'),
    commands: snippet('sh').match(/^npx (tsc|esbuild .*--outdir).*$/gm),
    async seatTwoPeople(board) {
      await board.evaluate((view) => (view.parentElement.players = 'Ann, Bo'));
      await board.getByRole('button', { name: 'Column 4' }).focus();
    },
    keepsSeats: false,
    scores: (dialog, last, best) =>
      dialog.filter({ hasText: `${last}` }).filter({ hasText: new RegExp(`Best\\s*${best}`) }),
    winner: { winners: [0] },
    eventTypes: `import type { EventsOf } from 'arcade-elements/channels';
      import type { fourInARow } from './rules.js';
      declare global {
        interface GlobalEventHandlersEventMap extends EventsOf<typeof fourInARow.name> {}
      }`,
  },
  released: {
    source: inRoot('test/fixtures/four-in-a-row'),
    commands: ['npx tsc', 'npx esbuild page.ts worker.ts --bundle --format=esm --outdir=dist'],
    seatTwoPeople: (board) => board.getByRole('button', { name: 'Two people' }).click(),
    keepsSeats: true,
    scores: (dialog, last, best) => dialog.getByText(`Score ${last}, best ${best}`),
    winner: { winner: 0 },
    eventTypes: "import './rules.js';",
  },
};

before(async () => {
  const { tarball } = await pack();
  const versions = { ...packageJson.dependencies, ...packageJson.devDependencies };
  const packages = ['lit', 'valibot', 'esbuild', 'typescript'].map(
    (name) => `"${name}@${versions[name]}"`,
  );
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, `npm install --prefer-offline "${tarball}" ${packages.join(' ')}`);
  [browser, site] = await Promise.all([launchBrowser(), serve({ folder: project })]);
});

after(() => Promise.all([browser?.close(), site?.close()]));

const column = (board, number, discs = '') =>
  board.getByRole('button', { name: `Column ${number}: ${discs}` });
const headline = (board, text) => board.locator('b', { hasText: text }).waitFor();

for (const [name, example] of Object.entries(EXAMPLES)) {
  const { source, tsconfig, commands, seatTwoPeople, keepsSeats, scores, winner, eventTypes } =
    example;
  describe(`the ${name} Four in a Row, built against the tarball`, () => {
    const folder = join(project, name);

    async function open(test) {
      const { page, errors, warnings } = await openPage(test, browser);
      await page.goto(`http://127.0.0.1:${site.port}/${name}/`);
      test.after(() => assert.deepEqual([...errors, ...warnings], []));
      const [board, ...seats] = [0, 1, 2].map((index) =>
        page.locator('four-in-a-row-board').nth(index),
      );
      return { page, board, seats };
    }

    it('compiles strictly, and is bundled', async () => {
      cpSync(source, folder, { recursive: true });
      if (tsconfig) writeFileSync(join(folder, 'tsconfig.json'), tsconfig);
      assert.equal(commands.length, 2);
      for (const command of commands) await run(folder, command.replace(/ --serve.*/, ''));
    });

    it('is played by keyboard, goes on after a reload, and keeps the score', async (test) => {
      const { page, board } = await open(test);
      await seatTwoPeople(board);
      for (const key of '121') await page.keyboard.press(key);
      await column(board, 1, 'Red, Red').waitFor();
      await page.reload();
      if (!keepsSeats) await seatTwoPeople(board);
      await headline(board, 'Yellow to play');
      const over = page.evaluateHandle(
        () => new Promise((resolve) => addEventListener('game-over', resolve)),
      );
      await column(board, 1, 'Red, Red').focus();
      for (const key of ['ArrowRight', 'Enter', '1', '2', '1']) await page.keyboard.press(key);
      await scores(board.getByRole('dialog', { name: 'Red wins' }), 36, 36).waitFor();

      const replay = await (await over).evaluate(({ detail }) => JSON.stringify(detail.replay));
      writeFileSync(
        join(folder, 'check.ts'),
        `import { verify } from 'arcade-elements/models';
      import { fourInARow } from './rules.js';
      console.log(JSON.stringify(verify(${replay}, { games: [fourInARow] })));`,
      );
      const built =
        'npx esbuild check.ts --bundle --format=esm --packages=external --outfile=check.js';
      const { result } = JSON.parse(await run(folder, `${built} && node check.js`));
      assert.deepEqual(result, { game: 'four-in-a-row', ...winner, score: 36 });

      await page.reload();
      await seatTwoPeople(board);
      for (const key of '712121312') await page.keyboard.press(key);
      await scores(board.getByRole('dialog', { name: 'Yellow wins' }), 35, 36).waitFor();
    });

    it('has a bot that beats a player who only fills columns', async (test) => {
      const { board } = await open(test);
      const dialog = board.getByRole('dialog');
      const playable = board.locator('.column[aria-disabled=false]').first();
      for (await playable.waitFor(); !(await dialog.count()); await playable.or(dialog).waitFor()) {
        await playable.click();
      }
      await board.getByRole('dialog', { name: 'Yellow wins' }).waitFor();
    });

    it('runs in a Worker, where each board plays only its own seat', async (test) => {
      const {
        seats: [red, yellow],
      } = await open(test);
      await headline(yellow, 'Red to play');
      await column(yellow, 7).click({ force: true });
      for (let move = 0; move < 7; move++)
        await column(move % 2 ? yellow : red, 1 + (move % 2)).click();
      for (const board of [red, yellow]) await headline(board, 'Red wins');
      assert.equal(await column(red, 7, 'empty').count(), 1);
    });

    it('types its events, and no wrong use of them', async () => {
      const listener = (field) =>
        `${eventTypes}\naddEventListener('four-in-a-row-state', ({ detail }) => detail.${field});`;
      writeFileSync(join(folder, 'right.ts'), listener('drops.length'));
      writeFileSync(join(folder, 'wrong.ts'), listener('discs'));
      const { output } = await attempt(folder, 'npx tsc');
      assert.match(output, /^wrong\.ts.*'discs' does not exist.*\n$/);
    });
  });
}
