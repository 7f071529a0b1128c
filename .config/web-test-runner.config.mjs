import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default {
  rootDir: inRoot(''),
  files: 'test/**/*.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Background pages get no frames and no keys.
  concurrency: 1,
  plugins: [esbuildPlugin({ ts: true, tsconfig: inRoot('tsconfig.json') })],
  browsers: [
    chromeLauncher({
      launchOptions: {
        args: [
          '--disable-gpu',
          '--disable-quic',
          '--disable-background-networking',
          '--disable-component-update',
          '--disable-sync',
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
      },
    }),
  ],
  testFramework: { config: { timeout: 60_000 } },
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
