// The files in server/deploy/. The proxies are real. Docker and systemd do not run here, so their
// commands are run in a folder that stands for the machine.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { freePort } from '../../scripts/lib/ports.mjs';
import { inRoot, root } from '../../scripts/lib/project.mjs';
import { attempt, copyCheckout, run, temporaryFolder } from '../package/packing.mjs';
import { find, runProgram, startPostgres, startRedis } from '../support/databases.mjs';
import { makeCertificate } from './certificate.mjs';
import { playMoves, startMatch } from './players.mjs';
import { CLI, startServer, UNSET } from './server-process.mjs';

const pathOf = (name) => inRoot('server/deploy', name);
const shipped = (name) => readFileSync(pathOf(name), 'utf8');

async function startBehindProxy(t, env) {
  const config = { limits: { roomsPerHour: 2, standInSeconds: 600 } };
  const server = await startServer({ config, env: { PROXIES: '1', ...env } });
  t.after(() => server.stop());
  return { ...server, address: new URL(server.url).host };
}

const playThrough = (env) =>
  run(root, 'node test/server/play-through.mjs', { NODE_TEST_CONTEXT: undefined, ...env });

/** nginx on a shipped file, with `changes` where an owner would put in their own. */
async function startNginx(t, name, port, changes) {
  const folder = temporaryFolder();
  // Its workers are not root.
  chmodSync(folder, 0o755);
  const { key, cert } = makeCertificate();
  const own = {
    'listen 443': `listen 127.0.0.1:${port}`,
    '/etc/ssl/games.example.org.pem': cert,
    '/etc/ssl/games.example.org.key': key,
    ...changes,
  };
  const site = shipped(name).replace(
    new RegExp(Object.keys(own).join('|'), 'g'),
    (text) => own[text],
  );
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${paths.join(' ')}\n${site} }`,
  );
  const nginx = await runProgram({
    folder,
    program: find('nginx', 'nginx'),
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    ready: /start worker process \d/,
    stopSignal: 'SIGTERM',
  });
  t.after(() => nginx.close());
  return { ARCADE: `https://127.0.0.1:${port}`, NODE_EXTRA_CA_CERTS: cert };
}

/** Runs a server's command line until `use` is done with its address, and stops it as a host does. */
async function whileRunning([program, ...args], options, use) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(child, 'close');
  try {
    const [url] = /http:\S+/.exec(await Promise.race([once(child.stdout, 'data'), ended])) ?? [];
    assert.ok(url, log);
    await use(url);
  } finally {
    child.kill('SIGTERM');
  }
  assert.deepEqual(await ended, [0, null]);
}

describe('the deployment files', () => {
  it('carry a match through Caddy', async (t) => {
    const { address } = await startBehindProxy(t);
    const folder = temporaryFolder();
    const DOMAIN = `localhost:${await freePort()}`;
    // For localhost, Caddy is its own authority. These keep it to loopback and to the folder.
    const globals = ['admin off', 'skip_install_trust', 'auto_https disable_redirects'];
    globals.push('default_bind 127.0.0.1', `storage file_system ${folder}`);
    writeFileSync(
      join(folder, 'Caddyfile'),
      `{\n${globals.join('\n')}\n}\nimport ${pathOf('Caddyfile')}`,
    );
    const caddy = await runProgram({
      folder,
      program: find('caddy', 'caddy'),
      args: ['run'],
      options: { env: { DOMAIN, ARCADE: address, HOME: folder } },
      ready: /certificate obtained successfully/,
      stopSignal: 'SIGKILL',
    });
    t.after(() => caddy.close());
    const NODE_EXTRA_CA_CERTS = join(folder, 'pki/authorities/local/root.crt');
    await playThrough({ ARCADE: `https://${DOMAIN}`, NODE_EXTRA_CA_CERTS });
  });

  it('carry a match through nginx', async (t) => {
    const { address } = await startBehindProxy(t);
    const changes = { '127.0.0.1:2567': address };
    await playThrough(await startNginx(t, 'nginx.conf', await freePort(), changes));
  });

  it('carry a cluster’s match through nginx, past a process that freezes', async (t) => {
    const [redis, postgres, port] = await Promise.all([startRedis(), startPostgres(), freePort()]);
    const [first, second] = await Promise.all(
      [1, 2].map((number) =>
        startBehindProxy(t, {
          DATABASE_URL: postgres.url,
          REDIS_URL: redis.url,
          PUBLIC_ADDRESS: `127.0.0.1:${port}/${number}`,
        }),
      ),
    );
    t.after(() => Promise.all([redis.close(), postgres.close()]));
    const changes = { '127.0.0.1:3001': first.address, '127.0.0.1:3002': second.address };
    const env = await startNginx(t, 'nginx-cluster.conf', port, changes);
    await playThrough({ ...env, FREEZE: `${first.child.pid}` });
    assert.equal(await second.metric('arcade_room_claims_total'), 1);
  });

  it('have a systemd unit that is valid, and whose command runs', async () => {
    const verdict = await attempt(
      root,
      `systemd-analyze verify --man=no ${pathOf('arcade.service')}`,
    );
    assert.doesNotMatch(verdict.output, /arcade\.service/);
    assert.equal(verdict.failed, false, verdict.output);

    const [bin, state] = [temporaryFolder(), temporaryFolder()];
    symlinkSync(CLI, join(bin, 'arcade-server'));
    const [, command] = /^ExecStart=(.*)$/m.exec(shipped('arcade.service'));
    const env = { ...UNSET, PATH: `${bin}:${process.env.PATH}`, PORT: '0' };
    await whileRunning(
      command.replace('${STATE_DIRECTORY}', state).split(' '),
      { env },
      async (url) => assert.equal((await fetch(`${url}/health`)).status, 200),
    );
    assert.deepEqual(readdirSync(state), ['arcade.sqlite']);
  });

  it('have a Compose file that agrees with the Dockerfile and the Caddyfile', () => {
    const compose = shipped('compose.yaml');
    const valueOf = (key) => new RegExp(`${key}: (.*)`).exec(compose)[1];
    assert.equal(resolve(pathOf(valueOf('context')), valueOf('dockerfile')), pathOf('Dockerfile'));
    const [, volume, port] = /VOLUME (\S+)\nEXPOSE (\d+)/.exec(shipped('Dockerfile'));
    assert.equal(valueOf('ARCADE'), `arcade:${port}`);
    assert.ok(compose.includes(`- data:${volume}\n`));
    for (const [, name] of shipped('Caddyfile').matchAll(/\{\$(\w+)/g)) assert.ok(valueOf(name));
  });

  it('have a Dockerfile whose commands build a server that plays, not as root', async () => {
    const machine = temporaryFolder();
    chmodSync(machine, 0o755);
    const bin = join(machine, 'usr/local/bin');
    mkdirSync(bin, { recursive: true });
    const isRoot = process.getuid() === 0;
    const uid = isRoot ? 65534 : process.getuid();
    const inMachine = (line) =>
      line
        .replace(/(?<=^|[ "])\/(src|app|data|usr)\b/g, `${machine}/$1`)
        .replace('chown node', `chown ${uid}`);

    const checkout = await copyCheckout();
    const image = {};
    for (const line of shipped('Dockerfile')
      .replaceAll('\\\n', '')
      .match(/^[A-Z]+ .*/gm)) {
      const [instruction, ...words] = inMachine(line).split(/ +/);
      image[instruction] = words.join(' ');
      if (instruction === 'WORKDIR') mkdirSync(image.WORKDIR);
      if (instruction === 'RUN')
        await run(image.WORKDIR, image.RUN, { npm_config_prefer_offline: 'true' });
      if (instruction !== 'COPY') continue;
      const [from, to] = words.slice(-2);
      cpSync(resolve(checkout, from), resolve(image.WORKDIR, to), {
        recursive: true,
        verbatimSymlinks: true,
      });
    }
    assert.equal(image.USER, 'node');

    const env = {
      ...Object.fromEntries(image.ENV.split(' ').map((pair) => pair.split('='))),
      PATH: `${bin}:${process.env.PATH}`,
      HOST: '127.0.0.1',
      PORT: `${await freePort()}`,
    };
    const checkHealth = () => attempt(image.WORKDIR, image.HEALTHCHECK.split('CMD ')[1], env);
    await whileRunning(
      JSON.parse(image.ENTRYPOINT),
      { cwd: image.WORKDIR, env, uid },
      async (url) => {
        await playMoves(await startMatch(url, 2), 5);
        assert.equal((await fetch(`${url}/kit/loader.js`)).status, 200);
        assert.equal((await checkHealth()).failed, false);
      },
    );
    assert.equal((await checkHealth()).failed, true);
    assert.ok(existsSync(join(image.VOLUME, 'arcade.sqlite')));
  });
});
