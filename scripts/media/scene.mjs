import { launchBrowser } from '../../test/support/browser.mjs';
import { bundle } from '../lib/bundle.mjs';
import { inRoot } from '../lib/project.mjs';

const VIEWS = { simon: 'simon-board', debris: 'debris-field', uno: 'uno-table' };
const GAP = 20;

function markup({ widths, height, backdrop }) {
  const games = Object.entries(widths).map(
    ([game, width]) =>
      `<${game}-model storage="none">
        <${VIEWS[game]} style="width: ${width}px; height: ${height}px"></${VIEWS[game]}>
      </${game}-model>`,
  );
  const frame = backdrop ? `padding: ${GAP}px; background: ${backdrop}` : '';
  return `<!doctype html><body style="display: flex; gap: ${GAP}px; margin: 0; ${frame}">${games.join('')}`;
}

/** Runs in the page. Playwright's clock does not reach CSS or Web Animations. */
function advanceAnimations(ms) {
  for (const { shadowRoot } of document.querySelectorAll('[storage] > *')) {
    for (const animation of shadowRoot.getAnimations()) {
      const time = animation.currentTime + ms;
      if (time < animation.effect.getComputedTiming().endTime) animation.currentTime = time;
      else animation.finish();
    }
  }
}

/** Runs in the page. A progress bar's transition is the browser's own, and cannot be advanced. */
function skipProgressTransition() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('::-webkit-progress-value { transition: none; }');
  document.querySelector('simon-board')?.shadowRoot.adoptedStyleSheets.push(sheet);
}

/** Opens games side by side, with players at them, on a clock that moves only when told to. */
export async function openScene(layout) {
  const { widths, height, backdrop, scale = 1 } = layout;
  const padding = backdrop ? 2 * GAP : 0;
  const width = Object.values(widths).reduce((sum, each) => sum + GAP + each);
  const browser = await launchBrowser();
  const page = await browser.newPage({
    viewport: { width: width + padding, height: height + padding },
    deviceScaleFactor: scale,
  });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  await page.setContent(markup(layout));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.addScriptTag({ path: inRoot('dist/standalone/arcade.js') });
  await page.evaluate(skipProgressTransition);
  // A view learns its size and that it is in sight at a real frame, which a screenshot brings.
  await page.screenshot();
  await page.addScriptTag({ content: await bundle(inRoot('scripts/media/players.js')) });

  return {
    /** Calls a function of `players.js`. */
    async cue(name, argument) {
      await page.evaluate(([name, argument]) => window.cues[name](argument), [name, argument]);
      await page.screenshot();
    },
    async run(ms) {
      await page.clock.runFor(ms);
      await page.evaluate(advanceAnimations, ms);
      if (errors.length) throw errors[0];
    },
    /** Ends the animations that are under way. */
    settle: () => page.evaluate(advanceAnimations, Infinity),
    shoot: (path) => page.screenshot({ path, omitBackground: true }),
    close: () => browser.close(),
  };
}
