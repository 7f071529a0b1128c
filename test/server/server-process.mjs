// The real command, as a process of its own on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';

const CLI = inRoot('server/dist/cli.js');

const scratch = temporaryFolder();
const newFolder = () => mkdtempSync(join(scratch, 'server-'));

const children = new Set();
process.once('exit', () => children.forEach((child) => child.kill('SIGKILL')));

/** A config module, from its source or from plain settings. Gives its path. */
function writeConfig(config) {
  const path = join(newFolder(), 'config.mjs');
  writeFileSync(
    path,
    typeof config === 'string' ? config : `export default ${JSON.stringify(config)};`,
  );
  return path;
}

const firstAddress = (output) =>
  new Promise((resolve) => {
    createInterface(output).on(
      'line',
      (line) => /http:/.test(line) && resolve(/http:\S+/.exec(line)[0]),
    );
  });

/** Rejects with the command's output if it ends before it is ready. */
export async function startServer(options = {}) {
  const { config, env, args = [], cli = CLI, nodeArgs = [], port = 0 } = options;
  const data = options.data ?? newFolder();
  const flags = ['--port', `${port}`, '--data', data, ...args];
  if (config) flags.push('--config', writeConfig(config));
  const child = spawn(process.execPath, [...nodeArgs, cli, ...flags], {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', PUBLIC_ADDRESS: '', ...env },
    stdio: ['ignore', 'pipe', 'pipe', ...(options.ipc ? ['ipc'] : [])],
  });
  children.add(child);
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));

  const url = await Promise.race([
    firstAddress(child.stdout),
    ended.then(([status]) => Promise.reject(new Error(`It ended with ${status}: ${log}`))),
  ]);
  return {
    url,
    data,
    child,
    log: () => log,
    async logged(text) {
      while (!log.includes(text)) await once(child.stderr, 'data');
    },
    /** Gives the exit status. */
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      return (await ended)[0];
    },
    /** Another process, on the same port and folder. */
    restart: (changes) => startServer({ ...options, data, port: new URL(url).port, ...changes }),
    /** The sum of a Prometheus metric over its labels. */
    async metric(name) {
      const text = await (await fetch(`${url}/metrics`)).text();
      const samples = text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'));
      return [...samples].reduce((sum, [, value]) => sum + Number(value), 0);
    },
  };
}
