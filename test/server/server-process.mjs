// The real command, as a process of its own on loopback.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot } from '../../scripts/lib/project.mjs';
import { temporaryFolder } from '../package/packing.mjs';

export const CLI = inRoot('server/dist/cli.js');

const VARIABLES = ['DATABASE_URL', 'REDIS_URL', 'PUBLIC_ADDRESS', 'HOST', 'ORIGINS', 'PROXIES'];
/** Whatever the shell that runs the tests has set. */
export const UNSET = Object.fromEntries(VARIABLES.map((name) => [name, '']));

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

/** The addresses in what a server prints once it is ready. */
async function addressesIn(output) {
  for await (const [chunk] of on(output, 'data')) {
    const addresses = `${chunk}`.match(/http:\S+/g);
    if (addresses) return addresses;
  }
}

/** Rejects with the command's output if it ends before it is ready. */
export async function startServer(options = {}) {
  const { config, env, args = [], cli = CLI, nodeArgs = [], port = 0 } = options;
  const data = options.data ?? newFolder();
  const flags = ['--port', `${port}`, '--data', data, '--metrics-port', '0', ...args];
  if (config) flags.push('--config', writeConfig(config));
  const child = spawn(process.execPath, [...nodeArgs, cli, ...flags], {
    env: { ...process.env, ...UNSET, ...env },
    stdio: ['ignore', 'pipe', 'pipe', ...(options.ipc ? ['ipc'] : [])],
  });
  children.add(child);
  const ended = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));

  const addresses = await Promise.race([
    addressesIn(child.stdout),
    ended.then(([status]) => Promise.reject(new Error(`It ended with ${status}: ${log}`))),
  ]);
  const [url] = addresses;
  /** The sum of each Prometheus metric over its labels, at one moment. */
  async function metrics(names) {
    const text = await (await fetch(addresses.at(-1))).text();
    return names.map((name) => {
      const samples = text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, 'gm'));
      return [...samples].reduce((sum, [, value]) => sum + Number(value), 0);
    });
  }
  return {
    url,
    addresses,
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
    metrics,
    metric: async (name) => (await metrics([name]))[0],
  };
}
