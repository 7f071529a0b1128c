import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { inRoot, readJson } from '../../scripts/lib/project.mjs';
import { run, temporaryFolder } from '../package/packing.mjs';
import { fourInARowConfig } from './outside-games.mjs';
import { host, playUno, startMatch } from './players.mjs';
import { startServer, UNSET } from './server-process.mjs';

it('the server runs from its tarball, outside the checkout', async (t) => {
  // A copy without `prepack`, as other tests read `server/dist/`.
  const source = temporaryFolder();
  const filter = (path) => !path.endsWith('node_modules');
  cpSync(inRoot('server'), source, { recursive: true, filter });
  const manifest = { ...readJson(inRoot('server/package.json')), scripts: {} };
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  const [{ filename }] = JSON.parse(await run(source, 'npm pack --json'));

  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), '{}');
  await run(
    project,
    `npm install --engine-strict --prefer-offline --no-audit "${join(source, filename)}"`,
  );
  assert.match(
    await run(project, 'npx --no-install -- arcade-server --help'),
    /^Usage: arcade-server/,
  );

  // With no settings it is an arcade, and a signal to npx stops it cleanly.
  const env = { ...process.env, ...UNSET, PORT: '0' };
  const npx = spawn('npx', ['--no-install', '--', 'arcade-server'], { cwd: project, env });
  t.after(() => npx.kill());
  const [address] = /http:\S+/.exec(await once(npx.stdout, 'data'));
  for (const path of ['/', '/site/arcade.css', '/kit/loader.js', '/games/uno/online']) {
    assert.equal((await fetch(address + path)).status, 200, path);
  }
  npx.stderr.resume();
  npx.kill();
  // The pipes close once the server has ended too.
  await once(npx, 'close');
  assert.deepEqual(readdirSync(join(project, 'arcade-data')), ['arcade.sqlite']);

  writeFileSync(
    join(project, 'embedded.mjs'),
    `import { createArcadeServer } from 'arcade-elements-server';
    await (await createArcadeServer()).close();`,
  );
  await run(project, 'node embedded.mjs');

  const cli = realpathSync(join(project, 'node_modules/.bin/arcade-server'));
  const server = await startServer({ cli, config: await fourInARowConfig() });
  t.after(() => server.stop());
  const players = await startMatch(server.url, 2, { options: { target: 0 } });
  await playUno(players);
  assert.equal(players[0].results.length, 1);

  const ann = await host(server.url, { game: 'four-in-a-row' });
  await ann.room.send({ type: 'add-bot' });
  await ann.room.start();
  ann.send({ type: 'drop', seat: 0, column: 3 });
  await ann.until((_, { drops }) => drops.length === 2);
  assert.doesNotMatch(server.log(), /"level":50/);
});
