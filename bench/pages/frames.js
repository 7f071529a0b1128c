export const nextFrame = () => new Promise(requestAnimationFrame);

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Called in a frame's callbacks, waits until that frame's style, layout and paint are done. */
export const frameEnd = () => scheduler.postTask(() => {}, { priority: 'user-blocking' });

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
