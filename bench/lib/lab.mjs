import { launchBrowser } from '../../test/support/browser.mjs';
import { startSite } from '../../test/support/site.mjs';
import { quiet } from './quiet.mjs';

export const PHASER = '/bench/node_modules/phaser/dist/phaser.min.js';
export const LOADER = '/dist/cdn/loader.js';
export const standalone = (name) => `/dist/standalone/${name}.js`;

/** With the size that each has by default. */
export const GAMES = [
  { name: 'simon', title: 'Simon', tag: 'simon-board', width: 400, height: 600 },
  { name: 'debris', title: 'Debris', tag: 'debris-field', width: 800, height: 600 },
  { name: 'uno', title: 'Uno', tag: 'uno-table', width: 900, height: 640 },
];

/** Only an isolated page has a clock that is exact to microseconds. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** The drivers import single files of `dist/`, which name their packages. */
const IMPORT_MAP = JSON.stringify({
  imports: {
    valibot: '/node_modules/valibot/dist/index.mjs',
    lit: '/node_modules/lit/index.js',
    'lit-html': '/node_modules/lit-html/lit-html.js',
    'lit-html/': '/node_modules/lit-html/',
    'lit-element/': '/node_modules/lit-element/',
    '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  },
});

/** A browser, and a site on loopback that serves the repository. */
export async function openLab() {
  const browser = await launchBrowser();
  const site = await startSite({ headers: ISOLATED });

  /**
   * Opens a page in a process of its own, with no cache. `call` runs an export of the module
   * `pages/<driver>.js` in it, and throws if the page has thrown.
   */
  async function open({ driver, body = '', scripts = [], width = 1280, height = 720 }) {
    site.pages['/page'] = `<!doctype html><script type="importmap">${IMPORT_MAP}</script>
      <body style="margin: 0">${body}`;
    const context = await browser.newContext({ viewport: { width, height } });
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(site.url('/page'));
    for (const url of scripts) await page.addScriptTag({ url });
    const module = await page.evaluateHandle((url) => import(url), `/bench/pages/${driver}.js`);
    const devtools = await context.newCDPSession(page);
    // Chromium goes on building the new window's own interface for a while.
    await quiet();
    return {
      page,
      async call(name, ...args) {
        const answer = await module.evaluate((exports, { name, args }) => exports[name](...args), {
          name,
          args,
        });
        if (errors.length) throw errors[0];
        return answer;
      },
      slowDown: (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate }),
      /** What survives a collection: JavaScript objects, the DOM's objects and array buffers. */
      async heapKb() {
        // The DOM's objects go only after the JavaScript objects that held them.
        for (let pass = 0; pass < 2; pass++) await devtools.send('HeapProfiler.collectGarbage');
        const heap = await devtools.send('Runtime.getHeapUsage');
        return (heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize) / 1000;
      },
      close: () => context.close(),
    };
  }

  return {
    open,
    browser,
    version: browser.version(),
    close: () => Promise.all([browser.close(), site.close()]),
  };
}
