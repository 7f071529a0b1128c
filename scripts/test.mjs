import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChromium } from './lib/browsers.mjs';
import { node } from './lib/commands.mjs';
import { build, installWhatIsMissing } from './lib/prepare.mjs';
import { filesIn, readJson, root } from './lib/project.mjs';
import { emptyTally } from './lib/tally.mjs';

const total = emptyTally();

/** Adds a runner's counts to the total. A runner that fails without saying so counts as one. */
function count(runner) {
  const folder = mkdtempSync(join(tmpdir(), 'tally-'));
  const path = join(folder, 'tally.json');
  try {
    const succeeded = runner(path);
    const tally = readJson(path);
    if (!succeeded) tally.failed ||= 1;
    for (const outcome of ['passed', 'failed', 'skipped']) total[outcome] += tally[outcome];
    total.failures.push(...tally.failures);
  } catch {
    total.failed++;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const inBrowser =
  (files, { browser, standalone }) =>
  (tallyPath) =>
    node(
      [
        'node_modules/@web/test-runner/dist/bin.js',
        ...files,
        ...['--config', '.config/web-test-runner.config.mjs'],
      ],
      {
        env: {
          ...process.env,
          TEST_BROWSER: browser,
          TEST_STANDALONE: standalone ? 'true' : '',
          TEST_TALLY: tallyPath,
        },
      },
    );

const inNode = (files) => (tallyPath) =>
  node([
    '--test',
    '--test-concurrency=2',
    // A test that hangs must not hold up the whole run.
    '--test-timeout=600000',
    ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
    ...['--test-reporter=./scripts/lib/tally.mjs', `--test-reporter-destination=${tallyPath}`],
    ...files,
  ]);

async function test() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      browser: { type: 'string', default: 'chromium' },
      slow: { type: 'boolean' },
      standalone: { type: 'boolean' },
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
  if (!values['no-build']) build();
  if (browserFiles.length) count(inBrowser(browserFiles, values));
  if (nodeFiles.length) count(inNode(nodeFiles));
}

await test().catch((error) => {
  console.error(error.message);
  total.failed++;
});
for (const failure of total.failures) console.log(`Failed: ${failure}`);
if (total.skipped) console.log(`\nSkipped: ${total.skipped}`);
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed ? 1 : 0;
