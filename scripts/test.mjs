import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './lib/browsers.mjs';
import { build, installWhatIsMissing } from './lib/prepare.mjs';
import { filesIn, readJson, root } from './lib/project.mjs';
import { emptyTally } from './lib/tally.mjs';

const total = emptyTally();

/** Tests spend much of their time waiting for frames and sockets, so more run than there are cores. */
const LANES = Math.min(4, Math.max(2, availableParallelism() >> 1));

/** Runs Node on this terminal; or with `holdOutput`, prints all that it said once it has ended. */
async function runNode(args, { env, holdOutput }) {
  const stdio = holdOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  const child = spawn(process.execPath, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio,
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (text) => output.push(text));
  const [status] = await once(child, 'close');
  process.stdout.write(Buffer.concat(output));
  return status === 0;
}

/** Adds a runner's counts to the total. A runner that fails without saying so counts as one. */
async function count(runner) {
  const folder = mkdtempSync(join(tmpdir(), 'tally-'));
  const path = join(folder, 'tally.json');
  try {
    const succeeded = await runner(path);
    const tally = readJson(path);
    if (!succeeded) tally.failed ||= 1;
    for (const outcome of ['passed', 'failed', 'skipped']) total[outcome] += tally[outcome];
    total.failures.push(...tally.failures);
    Object.assign(total.seconds, tally.seconds);
  } catch {
    total.failed++;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const inBrowser =
  (files, { browser, standalone }, holdOutput) =>
  (tallyPath) =>
    runNode(
      [
        'node_modules/@web/test-runner/dist/bin.js',
        ...files,
        ...['--config', '.config/web-test-runner.config.mjs'],
      ],
      {
        holdOutput,
        env: {
          TEST_BROWSER: browser,
          TEST_STANDALONE: standalone ? 'true' : '',
          TEST_TALLY: tallyPath,
        },
      },
    );

const inNode = (files) => (tallyPath) =>
  runNode(
    [
      '--test',
      `--test-concurrency=${LANES}`,
      // A test that hangs must not hold up the whole run.
      '--test-timeout=1200000',
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      ...['--test-reporter=./scripts/lib/tally.mjs', `--test-reporter-destination=${tallyPath}`],
      ...files,
    ],
    {},
  );

/** Deals files out to browsers. A handful is not worth starting a second one for. */
function deal(files) {
  const lanes = Math.min(LANES, Math.ceil(files.length / 12));
  return Array.from({ length: lanes }, (_, lane) => files.filter((_, at) => at % lanes === lane));
}

async function test() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      browser: { type: 'string', default: 'chromium' },
      slow: { type: 'boolean' },
      standalone: { type: 'boolean' },
      quick: { type: 'boolean' },
      'no-build': { type: 'boolean' },
    },
  });
  const wanted = positionals.map((path) => relative(root, resolve(path)).replaceAll(sep, '/'));
  const select = (pattern) =>
    filesIn('test', pattern).filter(
      (file) => !wanted.length || wanted.some((start) => file.startsWith(start)),
    );
  const isChromium = values.browser === 'chromium';
  const browserFiles = values.slow ? [] : select(/\.test\.ts$/);
  const nodeFiles =
    isChromium && !values.standalone ? select(values.slow ? /\.slow\.mjs$/ : /\.test\.mjs$/) : [];
  if (!browserFiles.length && !nodeFiles.length) throw new Error('No test file matches.');

  installWhatIsMissing();
  if (isChromium) await ensureChromium();
  if (!values['no-build']) build(values.quick && '--quick');
  const lanes = deal(browserFiles);
  const isShared = lanes.length > 1 || nodeFiles.length > 0;
  const runners = lanes.map((files) => inBrowser(files, values, isShared));
  if (nodeFiles.length) runners.push(inNode(nodeFiles));
  await Promise.all(runners.map(count));
}

await test().catch((error) => {
  console.error(error.message);
  total.failed++;
});
const slowest = Object.entries(total.seconds).sort(([, a], [, b]) => b - a);
if (slowest.length > 10) {
  const lines = slowest.slice(0, 10).map(([file, seconds]) => `  ${Math.round(seconds)} s ${file}`);
  console.log(`\nThe slowest files:\n${lines.join('\n')}`);
}
for (const failure of total.failures) console.log(`Failed: ${failure}`);
if (total.skipped) console.log(`\nSkipped: ${total.skipped}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
