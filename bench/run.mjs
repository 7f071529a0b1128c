// Until the packages are installed, this imports only what comes with Node.
import { existsSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { ensureChromium } from '../scripts/lib/browsers.mjs';
import { npm } from '../scripts/lib/commands.mjs';
import { build, installWhatIsMissing } from '../scripts/lib/prepare.mjs';
import { inRoot, readJson } from '../scripts/lib/project.mjs';

/** Each is a file in `parts/`, whose `measure` gives rows of the table. */
const PARTS =
  'size pages first-frame tick frame busiest heap uno deal input first-sound idle many replay online real-time leaderboard bots'.split(
    ' ',
  );

const PEERS = Object.entries(readJson(inRoot('bench/package.json')).dependencies);

function installPeers() {
  const isInstalled = ([name, version]) => {
    const path = inRoot('bench/node_modules', name, 'package.json');
    return existsSync(path) && readJson(path).version === version;
  };
  if (PEERS.every(isInstalled)) return;
  console.log('Installing the peers…');
  if (!npm(['ci', '--ignore-scripts'], { cwd: inRoot('bench') })) {
    throw new Error('`npm ci` failed in bench/.');
  }
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'no-build': { type: 'boolean' }, write: { type: 'boolean' } },
  });
  const stranger = positionals.find((name) => !PARTS.includes(name));
  if (stranger) throw new Error(`There is no part "${stranger}". There are ${PARTS.join(', ')}.`);
  return { ...values, parts: positionals.length ? positionals : PARTS };
}

function describeMachine(chromium) {
  const peers = PEERS.map((peer) => peer.join(' ')).join(', ');
  return (
    `Measured on ${availableParallelism()} cores of ${cpus()[0].model.trim()}, with Chromium ` +
    `${chromium} (headless, software rendering) and Node.js ${process.versions.node}. ` +
    `Peers: ${peers}.`
  );
}

/** In a browser of its own, so that what a failed part leaves behind cannot spoil the next. */
async function runPart(name) {
  const { openLab } = await import('./lib/lab.mjs');
  const lab = await openLab();
  const machine = describeMachine(lab.version);
  try {
    const { measure } = await import(`./parts/${name}.mjs`);
    return { machine, rows: await measure(lab) };
  } catch (error) {
    console.error(`The part "${name}" failed.`, error);
    process.exitCode = 1;
    return { machine, rows: [], failure: `${error.message}`.split('\n')[0] };
  } finally {
    await lab.close();
  }
}

async function bench() {
  const options = readArguments();
  // Taken first, since the benchmark makes load of its own.
  const [load] = loadavg();
  const warning =
    load > availableParallelism() / 2 &&
    `The load average was ${load.toFixed(1)}: other programs may spoil the timings.`;
  if (warning) console.warn(warning);

  installWhatIsMissing();
  installPeers();
  await ensureChromium();
  if (!options['no-build']) build();
  const { formatReport, writeResult } = await import('./lib/report.mjs');

  const results = {};
  for (const name of options.parts) {
    console.log(`Measuring ${name}… (${Math.round(process.uptime())} s)`);
    results[name] = { ...(await runPart(name)), load: Number(load.toFixed(1)) };
    // At once, so that a run which is cut short keeps what it has.
    if (options.write) await writeResult(name, results[name], PARTS);
  }

  const targets = Object.values(results).flatMap(({ rows }) => rows.filter(({ target }) => target));
  const met = targets.filter((row) => row.met);
  const failed = options.parts.filter((name) => 'failure' in results[name]);
  console.log(`\n${await formatReport(results)}\nTargets met: ${met.length} of ${targets.length}.`);
  if (failed.length) console.log(`Failed: ${failed.join(', ')}.`);
  if (warning) console.warn(warning);
}

// A stray promise of a part that has failed must not end the other parts.
process.on('unhandledRejection', (error) => {
  console.error(error);
  process.exitCode = 1;
});

await bench().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
