import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_FLAGS, findChromium, findFirefox } from '../scripts/lib/browsers.mjs';
import { inRoot, root } from '../scripts/lib/project.mjs';
import { browserTally } from '../scripts/lib/tally.mjs';
import { testCommands } from './test-commands.mjs';
import { webkitLauncher } from './webkit-launcher.mjs';

const { TEST_BROWSER: engine = 'chromium', TEST_TALLY: tallyPath } = process.env;

const launchers = {
  chromium: () =>
    chromeLauncher({ launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS } }),
  firefox() {
    const executablePath = findFirefox();
    if (!executablePath) throw new Error('Found no Firefox. FIREFOX_PATH can name one.');
    const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath } });
    return Object.assign(launcher, { name: 'Firefox' });
  },
  webkit: webkitLauncher,
};
if (!Object.hasOwn(launchers, engine)) {
  throw new Error(`The browser is one of ${Object.keys(launchers).join(', ')}, not "${engine}".`);
}

export default {
  rootDir: root,
  files: ['test/**/*.test.ts', '!**/node_modules/**'],
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Background pages get no frames and no keys.
  concurrency: 1,
  plugins: [esbuildPlugin({ ts: true, tsconfig: inRoot('tsconfig.json') }), testCommands(engine)],
  browsers: [launchers[engine]()],
  reporters: [defaultReporter(), ...(tallyPath ? [browserTally(tallyPath)] : [])],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
