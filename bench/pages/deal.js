import { nextFrame, recordFrames, send, showsGame, sleep } from './frames.js';

const PLAYERS = 'Ann Bo Cy Di Eve Flo Gus Hana Ivo Jo'.split(' ').map((name) => ({ name }));

let model;
let view;

export async function mount() {
  document.body.innerHTML =
    '<uno-model storage="none"><uno-table seat="0"></uno-table></uno-model>';
  [model, view] = document.querySelectorAll('uno-model, uno-table');
  while (!showsGame(view)) await nextFrame();
}

/** The frames from the intent that deals until the last card has landed. */
export async function deal(seed) {
  await sleep(200);
  const { frames, stop } = recordFrames();
  await nextFrame();
  send(model, 'uno', { type: 'new-match', options: { players: PLAYERS, seed } });
  await view.updateComplete;
  if (!view.shadowRoot.querySelector('.flight')) throw new Error('No card was seen to be dealt.');
  while (view.shadowRoot.querySelector('.flight')) await nextFrame();
  stop();
  return frames;
}
