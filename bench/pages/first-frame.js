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
      observer.disconnect();
      resolve(list.getEntries()[0].renderTime);
    });
    observer.observe({ type: 'element' });
  });
}

/** Lets the host page finish its own first paint. */
export const settle = () => presentation();

/** Requests a script, and times it up to the frame that `drawn` announces. */
async function timeScript(src, drawn) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: 'layout-shift' });
  const script = Object.assign(document.createElement('script'), { src });
  const requested = performance.now();
  document.head.append(script);
  await drawn(script);
  const ms = (await presentation()) - requested;
  await sleep(200);
  return { ms, shift };
}

export async function loadKit(src, tag) {
  const view = document.querySelector(tag);
  let isBlank = false;
  const result = await timeScript(src, async () => {
    await customElements.whenDefined(tag);
    do await nextFrame();
    while (!showsGame(view));
    // A canvas is drawn later in its frame, once its size is known. It has none until then.
    const canvas = view.shadowRoot.querySelector('canvas');
    if (canvas) requestAnimationFrame(() => (isBlank = !canvas.hasAttribute('width')));
  });
  const canvas = view.shadowRoot.querySelector('canvas');
  if (isBlank || (canvas && !coverage(canvas))) throw new Error(`<${tag}> was timed while blank.`);
  return result;
}

export async function loadPhaser(src) {
  const result = await timeScript(src, async (script) => {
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
