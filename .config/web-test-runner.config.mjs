import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_FLAGS, findChromium, findFirefox } from '../scripts/lib/browsers.mjs';
import { freePort } from '../scripts/lib/ports.mjs';
import { inRoot, root } from '../scripts/lib/project.mjs';
import { browserTally } from '../scripts/lib/tally.mjs';
import { bundledTests } from './bundled-tests.mjs';
import { testCommands } from './test-commands.mjs';
import { unreliableCdn } from './unreliable-cdn.mjs';
import { webkitLauncher } from './webkit-launcher.mjs';

const { TEST_BROWSER: engine = 'chromium', TEST_TALLY: tallyPath } = process.env;

const launchers = {
  chromium() {
    // With that cache, a file that uses two fingers leaves later files with no touch events.
    const args = [...CHROMIUM_FLAGS, '--disable-back-forward-cache'];
    return chromeLauncher({ launchOptions: { executablePath: findChromium(), args } });
  },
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

/** The room's client imports `ws` for Node 20. Its stub for browsers is CommonJS. */
const wsStub = {
  name: 'ws-stub',
  serve: ({ path }) =>
    /\/node_modules\/ws\/(browser|index)\.js$/.test(path) ? 'export default null;' : undefined,
};

/** Keeps a plugin from transforming the files whose paths match. */
function except(pattern, plugin) {
  const transform = plugin.transform.bind(plugin);
  plugin.transform = (context) => (pattern.test(context.path) ? undefined : transform(context));
  return plugin;
}

/** The runner serves the whole checkout and obeys commands, so nobody else may reach it. */
const loopbackOnly = {
  name: 'loopback-only',
  serverStart({ server }) {
    const { address } = server.address();
    if (!['127.0.0.1', '::1'].includes(address)) {
      throw new Error(`The test server listens on ${address}, not on loopback only.`);
    }
  },
};

export default {
  rootDir: root,
  files: ['test/**/*.test.ts', '!**/node_modules/**'],
  // For `localhost` or `127.0.0.1`, spelled just so, the runner listens on every interface.
  hostname: 'LOCALHOST',
  // The runner's own search for a port also listens on every interface, and takes the demo's.
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Background pages get no frames and no keys, so `npm test` runs several browsers instead.
  concurrency: 1,
  middleware: [unreliableCdn],
  plugins: [
    loopbackOnly,
    wsStub,
    bundledTests({ standalone: !!process.env.TEST_STANDALONE }),
    // For what a test loads by its address, such as a Worker.
    except(/\.test\.ts$/, esbuildPlugin({ ts: true, tsconfig: inRoot('tsconfig.json') })),
    testCommands(engine),
  ],
  // A view fetches its end screen long before a player could finish a game, but not before a test.
  testRunnerHtml: (framework) => `<!doctype html><body><script type="module">
    await (await import('/kit/elements/load-endings.ts')).loadEndings();
    await import('${framework}');
  </script></body>`,
  browsers: [launchers[engine]()],
  reporters: [defaultReporter(), ...(tallyPath ? [browserTally(tallyPath)] : [])],
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
