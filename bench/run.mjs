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
  'size first-frame tick frame busiest heap uno input first-sound idle many replay online leaderboard'.split(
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
  if (values.write && positionals.length) throw new Error('--write needs a run of all the parts.');
  return { ...values, parts: positionals.length ? positionals : PARTS };
}

function describeMachine(chromium, load) {
  const peers = PEERS.map((peer) => peer.join(' ')).join(', ');
  return (
    `Measured on ${availableParallelism()} cores of ${cpus()[0].model.trim()}, at a load average ` +
    `of ${load.toFixed(1)}, with Chromium ${chromium} (headless, software rendering) and ` +
    `Node.js ${process.versions.node}. Peers: ${peers}.`
  );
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
  const { openLab } = await import('./lib/lab.mjs');
  const { formatReport, writeReport } = await import('./lib/report.mjs');

  const lab = await openLab();
  const rows = [];
  try {
    for (const name of options.parts) {
      console.log(`Measuring ${name}… (${Math.round(process.uptime())} s)`);
      const { measure } = await import(`./parts/${name}.mjs`);
      try {
        rows.push(...(await measure(lab)));
      } catch (error) {
        console.error(`The part "${name}" failed: ${error.message}`);
        process.exitCode = 1;
      }
    }
  } finally {
    await lab.close();
  }

  const report = await formatReport(describeMachine(lab.version, load), rows);
  const targets = rows.filter(({ target }) => target);
  const met = targets.filter((row) => row.met);
  console.log(`\n${report}\nTargets met: ${met.length} of ${targets.length}.`);
  if (warning) console.warn(warning);
  if (options.write && !process.exitCode) writeReport(report);
}

await bench().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
