import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../scripts/lib/browsers.mjs';
import { freePort } from '../scripts/lib/ports.mjs';
import { webDriverPage } from './webdriver-page.mjs';

/**
 * Runs tests in WebKitGTK, on a display of its own. It passes for a Puppeteer launcher, so the
 * stock keyboard, mouse and viewport commands work.
 */
export function webkitLauncher() {
  const processes = [];
  const active = new Set();
  let driverUrl, sessionPath, page, starting;

  function start(name, args, options) {
    const path = findProgram(name);
    if (!path) throw new Error(`Found no ${name}. On Debian, install webkit2gtk-driver and xvfb.`);
    processes.unshift(spawn(path, args, { stdio: 'ignore', ...options }));
    return processes[0];
  }

  async function request(method, path, body) {
    const response = await fetch(driverUrl + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }

  async function launch() {
    const xvfb = start('Xvfb', '-displayfd 1 -screen 0 1920x1400x24 -nolisten tcp'.split(' '), {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const display = String(await once(xvfb.stdout, 'data')).trim();
    const port = await freePort();
    start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
      env: {
        ...process.env,
        DISPLAY: `:${display}`,
        GDK_BACKEND: 'x11',
        // Without a GPU, compositing through software OpenGL is far slower than none.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      },
    });
    driverUrl = `http://127.0.0.1:${port}`;
    const isListening = () => request('GET', '/status').then(Boolean, () => false);
    for (let tries = 0; tries < 200 && !(await isListening()); tries++) await sleep(100);
    const { sessionId } = await request('POST', '/session', { capabilities: {} });
    sessionPath = `/session/${sessionId}`;
    page = webDriverPage((method, path, body) => request(method, sessionPath + path, body));
  }

  return {
    name: 'WebKit',
    type: 'puppeteer',
    getPage: () => page,
    isActive: (id) => active.has(id),
    getBrowserUrl: () => page.url(),
    async startSession(id, url) {
      await (starting ??= launch());
      active.add(id);
      await page.setViewport({ width: 800, height: 600 });
      await page.goto(url);
    },
    async stopSession(id) {
      await page.releaseInput();
      await page.goto('about:blank');
      active.delete(id);
      return {};
    },
    async stop() {
      // The browser may have crashed, and the processes must end all the same.
      if (sessionPath) await request('DELETE', sessionPath).catch(() => {});
      for (const child of processes) child.kill();
    },
  };
}
