const ABILITIES = {
  chromium: ['touch', 'emulateMedia', 'narrow viewport', 'a11ySnapshot', 'collectGarbage'],
  firefox: ['touch', 'narrow viewport'],
  webkit: [],
};

const FEATURES = {
  colorScheme: 'prefers-color-scheme',
  reducedMotion: 'prefers-reduced-motion',
  forcedColors: 'forced-colors',
};

/** The driver's end of `test/support/commands.ts`. */
export function testCommands(engine) {
  const fingers = new Map();
  let lastFinger = 0;

  // An emulation lasts as long as the DevTools session that asked for it.
  const sessions = new WeakMap();
  async function devTools(page, method, parameters) {
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    await sessions.get(page).send(method, parameters);
  }

  async function lift(finger) {
    await fingers.get(finger)?.end();
    fingers.delete(finger);
  }

  async function liftAll() {
    for (const finger of fingers.keys()) await lift(finger);
  }

  const commands = {
    driver: () => ({ engine, abilities: ABILITIES[engine] }),
    media: (page, media) =>
      devTools(page, 'Emulation.setEmulatedMedia', {
        features: Object.entries(FEATURES).map(([key, name]) => ({
          name,
          value: media[key] ?? '',
        })),
      }),
    async 'touch-start'(page, { x, y }) {
      fingers.set(++lastFinger, await page.touchscreen.touchStart(x, y));
      return lastFinger;
    },
    'touch-move': (page, { finger, x, y }) => fingers.get(finger).move(x, y),
    'touch-end': (page, { finger }) => lift(finger),
    'touch-reset': liftAll,
    'collect-garbage': (page) => devTools(page, 'HeapProfiler.collectGarbage'),
    async checksums(_page, seed) {
      const { checksumsOf } = await import('../test/support/checksums.mjs');
      const paths = [
        'models/debris/debris',
        'kit/match/engine',
        'kit/real-time/ticks',
        'kit/real-time/checksum',
        'kit/rules',
      ];
      const modules = await Promise.all(paths.map((path) => import(`../dist/${path}.js`)));
      return checksumsOf(Object.assign({}, ...modules), seed);
    },
    verify: async (_page, replay) => (await import('../dist/models/index.js')).verify(replay),
  };

  return {
    name: 'test-commands',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
