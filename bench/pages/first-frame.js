import { coverage, nextFrame, showsGame, sleep } from './frames.js';

/** Gives the time at which the frame now being made reaches the screen. */
function presentation() {
  const marker = document.createElement('div');
  marker.setAttribute('elementtiming', '');
  marker.style.cssText = 'position: fixed; top: 0; right: 0';
  marker.textContent = 'text';
  document.body.append(marker);
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element === marker);
      if (!entry) return;
      observer.disconnect();
      resolve(entry.renderTime);
    });
    observer.observe({ type: 'element' });
  });
}

/** Lets the host page finish its own first paint. */
export const settle = () => presentation();

/** Requests a script, and times it up to the frames that `drawn` and `finished` announce. */
async function timeScript(attributes, drawn, finished) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: 'layout-shift' });
  const script = Object.assign(document.createElement('script'), attributes);
  const requested = performance.now();
  document.head.append(script);
  await drawn(script);
  const [first, whole] = await Promise.all([presentation(), finished?.().then(presentation)]);
  await sleep(200);
  return { ms: first - requested, wholeMs: (whole ?? first) - requested, shift };
}

/** `art` selects what a game draws after its first frame, if anything. */
export async function loadKit(script, tag, art) {
  const view = document.querySelector(tag);
  async function showsControls() {
    await customElements.whenDefined(tag);
    do await nextFrame();
    while (!showsGame(view));
  }
  async function showsArt() {
    while (!view.shadowRoot.querySelector(art)) await nextFrame();
  }
  const result = await timeScript(script, showsControls, art && showsArt);
  const canvas = view.shadowRoot.querySelector('canvas');
  if (canvas && !coverage(canvas)) throw new Error(`<${tag}> was timed while blank.`);
  return result;
}

export async function loadPhaser(src) {
  const result = await timeScript({ src }, async (script) => {
    await new Promise((resolve) => (script.onload = resolve));
    const { Phaser } = window;
    const config = { type: Phaser.CANVAS, width: 800, height: 600, parent: 'game', banner: false };
    await new Promise((resolve) => {
      function create() {
        this.game.events.once('postrender', resolve);
      }
      new Phaser.Game({ ...config, audio: { noAudio: true }, scene: { create } });
    });
  });
  if (!coverage(document.querySelector('canvas'))) throw new Error('Phaser was timed while blank.');
  return result;
}
