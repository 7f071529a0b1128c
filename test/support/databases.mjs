// A real Redis, Postgres and PgBouncer on loopback, for the slow suites and the benchmark.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/lib/browsers.mjs';
import { freePort } from '../../scripts/lib/ports.mjs';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function find(name, debianPackage) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const path =
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin', name)).findLast(existsSync) ??
    findProgram(name) ??
    [join('/usr/sbin', name)].find(existsSync);
  if (!path) throw new Error(`Found no ${name}. On Debian, install ${debianPackage}.`);
  return path;
}

/** `stop()` and `start()` make an outage, on the same port and folder. `close()` is the end. */
export async function runProgram({ url, folder, program, args, options, ready, stopSignal }) {
  let child;

  async function start() {
    child = spawn(program, args, { ...options, cwd: folder });
    let output = '';
    await new Promise((resolve, reject) => {
      child.once('close', () => reject(new Error(`${program} did not start:\n${output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        createInterface(stream).on('line', (line) => {
          output += `${line}\n`;
          if (ready.test(line)) resolve();
        });
      }
    });
  }

  async function stop() {
    if (child.kill(stopSignal)) await once(child, 'exit');
  }

  const abandon = () => child.kill(stopSignal);
  process.once('exit', abandon);
  await start();
  return {
    url,
    start,
    stop,
    signal: (signal) => child.kill(signal),
    async close() {
      process.off('exit', abandon);
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** It keeps nothing on disk, so it comes back empty from an outage. `tls` is a certificate's files. */
export async function startRedis({ tls, password } = {}) {
  const port = await freePort();
  const ports = tls
    ? ['--port', '0', '--tls-port', `${port}`, '--tls-auth-clients', 'no']
    : ['--port', `${port}`];
  if (tls) ports.push('--tls-cert-file', tls.cert, '--tls-key-file', tls.key);
  return runProgram({
    url: `${tls ? 'rediss' : 'redis'}://${password ? `:${password}@` : ''}127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), 'redis-')),
    program: find('redis-server', 'redis-server'),
    args: ['--bind', '127.0.0.1', ...ports, '--save', '', '--requirepass', password ?? ''],
    ready: /Ready to accept connections/i,
    stopSignal: 'SIGKILL',
  });
}

/** A folder and the options to run a program in it, since Postgres and PgBouncer refuse root. */
function unprivileged(name) {
  const folder = mkdtempSync(join(tmpdir(), `${name}-`));
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  if (process.getuid?.() === 0) Object.assign(options, { uid: id('-u'), gid: id('-g') });
  const handOver = (path) => options.uid && chownSync(path, options.uid, options.gid);
  handOver(folder);
  function write(file, text) {
    writeFileSync(join(folder, file), text, { mode: 0o600 });
    handOver(join(folder, file));
  }
  return { folder, options, write };
}

/** `files` go into its data folder, by name, and `args` to the program. */
export async function startPostgres({ files = {}, args = [] } = {}) {
  const port = await freePort();
  const { folder, options, write } = unprivileged('postgres');
  execFileSync(
    find('initdb', 'postgresql'),
    ['--pgdata', folder, '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'],
    options,
  );
  for (const [file, text] of Object.entries(files)) write(file, text);
  return runProgram({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    program: find('postgres', 'postgresql'),
    args: ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', '', ...args],
    options,
    ready: /ready to accept connections/,
    stopSignal: 'SIGINT',
  });
}

/** It pools by transaction, and takes turns among its sessions. */
export async function startPgBouncer(postgres) {
  const port = await freePort();
  const { folder, options, write } = unprivileged('pgbouncer');
  write(
    'pgbouncer.ini',
    `[databases]
* = host=127.0.0.1 port=${new URL(postgres.url).port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
`,
  );
  return runProgram({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    program: find('pgbouncer', 'pgbouncer'),
    args: ['pgbouncer.ini'],
    options,
    ready: /process up/,
    stopSignal: 'SIGTERM',
  });
}
