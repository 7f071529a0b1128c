import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { createRoom } from '../../dist/online/index.js';
import { root } from '../../scripts/lib/project.mjs';
import { attempt, temporaryFolder } from '../package/packing.mjs';
import { startSite } from '../support/site.mjs';

async function start(context, data) {
  const args = ['scripts/start.mjs', '--no-build', '--port', '0', '--data', data];
  // The demo must not take up a database that the shell names for some other project.
  const env = { ...process.env, DATABASE_URL: 'not an address' };
  const child = spawn(process.execPath, args, {
    cwd: root,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  context.after(() => child.kill());
  for await (const line of createInterface(child.stdout)) {
    const [demo] = /http:\S+/.exec(line) ?? [];
    if (demo) return { child, demo };
  }
  assert.fail('It printed no address.');
}

test('npm start serves the demo and a room server, and stops both', async (context) => {
  const data = temporaryFolder();
  const { child, demo } = await start(context, data);
  assert.match(await (await fetch(demo)).text(), /<uno-table>/);
  const missing = await fetch(`${demo}no/such/page`);
  assert.equal(missing.status, 404);
  assert.match(await missing.text(), /<base href="\/" \/>.*To the arcade/s);
  const [, port] = /hostname}:(\d+)/.exec(await (await fetch(`${demo}server.js`)).text());
  const server = `http://127.0.0.1:${port}`;

  for (const game of ['uno', 'simon', 'debris', 'four-in-a-row', 'hearts', 'duel']) {
    const room = await createRoom(server, { game, name: 'Ann' });
    assert.equal(room.seat, 0);
    await room.leave();
  }
  assert.notDeepEqual(readdirSync(data), []);

  child.kill();
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  await assert.rejects(fetch(`${server}/health`));
});

test('npm start names a port that is taken, before it builds', async (context) => {
  const site = await startSite();
  context.after(site.close);
  const { port } = new URL(site.origin);
  const { failed, output } = await attempt(
    root,
    `node scripts/start.mjs --no-build --port ${port}`,
  );
  assert.ok(failed);
  assert.match(output, new RegExp(`in use.*${port}`));
});
