// A real Redis and a real Postgres on loopback, for the slow suites and the benchmark.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findProgram } from '../../scripts/lib/browsers.mjs';
import { freePort } from '../../scripts/lib/ports.mjs';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function find(name, debianPackage) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const path =
    versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin', name)).findLast(existsSync) ??
    findProgram(name);
  if (!path) throw new Error(`Found no ${name}. On Debian, install ${debianPackage}.`);
  return path;
}

/** `stop()` and `start()` make an outage, on the same port and folder. `close()` is the end. */
async function runDatabase({ url, folder, program, args, options, ready, stopSignal }) {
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
    async close() {
      process.off('exit', abandon);
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** It keeps nothing on disk, so it comes back empty from an outage. */
export async function startRedis() {
  const port = await freePort();
  return runDatabase({
    url: `redis://127.0.0.1:${port}`,
    folder: mkdtempSync(join(tmpdir(), 'redis-')),
    program: find('redis-server', 'redis-server'),
    args: ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''],
    ready: /Ready to accept connections/i,
    stopSignal: 'SIGKILL',
  });
}

export async function startPostgres() {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'postgres-'));
  const options = { cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  // Postgres refuses to run as root.
  if (process.getuid?.() === 0) {
    const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
    Object.assign(options, { uid: id('-u'), gid: id('-g') });
    chownSync(folder, options.uid, options.gid);
  }
  execFileSync(
    find('initdb', 'postgresql'),
    ['--pgdata', folder, '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-sync'],
    options,
  );
  return runDatabase({
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    folder,
    program: find('postgres', 'postgresql'),
    args: ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
    options,
    ready: /ready to accept connections/,
    stopSignal: 'SIGINT',
  });
}
