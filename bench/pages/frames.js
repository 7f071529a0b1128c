export const nextFrame = () => new Promise(requestAnimationFrame);

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Called in a frame's callbacks, waits until that frame's style, layout and paint are done. */
export const frameEnd = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });

/** Notes each frame's work on the main thread, from this callback up to the end of the paint. */
export function recordFrames(draw) {
  const frames = [];
  let last;
  let id = requestAnimationFrame(async function onFrame(due) {
    const start = performance.now();
    id = requestAnimationFrame(onFrame);
    const sinceLastMs = due - (last ?? due);
    last = due;
    draw?.(due);
    await frameEnd();
    frames.push({ sinceLastMs, workMs: performance.now() - start });
  });
  return { frames, stop: () => cancelAnimationFrame(id) };
}

/** The share of a canvas that has been drawn on. */
export function coverage(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
  let covered = 0;
  for (let alpha = 3; alpha < data.length; alpha += 4) covered += data[alpha] / 255;
  return covered / (width * height);
}

/** Whether a view shows its game, and not the notice that it is waiting for one. */
export const showsGame = ({ shadowRoot }) => !!shadowRoot?.querySelector('button');

export const send = (channel, game, detail) =>
  channel.dispatchEvent(new CustomEvent(`${game}-intent`, { detail }));
