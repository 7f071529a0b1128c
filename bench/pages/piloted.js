// The real Debris elements, flown by the pilot through the channel.
import { createDebrisPilot } from '../../dist/models/index.js';
import { coverage, frameEnd, nextFrame, send, sleep } from './frames.js';
import { takeOverFrames } from './manual-frames.js';

let model;
let canvas;
let state;
let ticksPlayed = 0;
let manual;

export async function mount(seed, { byHand = false } = {}) {
  if (byHand) manual = takeOverFrames();
  document.body.innerHTML = `<debris-model seed="${seed}"><debris-field></debris-field></debris-model>`;
  model = document.querySelector('debris-model');
  const view = document.querySelector('debris-field');
  const pilot = createDebrisPilot({ seed });
  model.addEventListener('debris-state', ({ detail }) => {
    const ticks = detail.tick - state?.tick;
    if (ticks > 0 && ticks < 10) ticksPlayed += ticks;
    state = detail;
    const intent = pilot(state);
    if (intent) send(model, 'debris', intent);
  });
  while (!(canvas = view.shadowRoot.querySelector('canvas[width]'))) await sleep(10);
  view.focus();
}

function assertPlayed(ticks) {
  if (ticksPlayed < 0.9 * ticks)
    throw new Error(`Only ${ticksPlayed} of ${ticks} ticks were played.`);
  if (!coverage(canvas)) throw new Error('The field is blank.');
  ticksPlayed = 0;
}

/** Plays on from a save. Gives each frame's work on the main thread, up to the end of its paint. */
export async function playInRealTime(save, seconds) {
  const load = () => {
    send(model, 'debris', { type: 'load', save });
    if (state.phase === 'paused') send(model, 'debris', { type: 'resume' });
  };
  load();
  const frames = [];
  const first = await nextFrame();
  await new Promise((resolve) => {
    let last = first;
    // The frame's work starts with the first callback, which this is not; so it is timed from the
    // moment that the frame was due, and any wait for other tasks counts too.
    requestAnimationFrame(async function onFrame(due) {
      const isLast = due - first >= seconds * 1000;
      if (!isLast) requestAnimationFrame(onFrame);
      const sinceLastMs = due - last;
      last = due;
      await frameEnd();
      frames.push({ sinceLastMs, workMs: performance.now() - due });
      if (isLast) resolve();
      else if (state.phase !== 'playing') load();
    });
  });
  send(model, 'debris', { type: 'pause' });
  assertPlayed(frames.length);
  return frames;
}

/** Plays as fast as frames can be drawn. A game that ends is followed by another. */
export async function playByHand(seconds) {
  for (let second = 0; second < seconds; second++) {
    if (state.phase !== 'playing') send(model, 'debris', { type: 'start' });
    for (let frame = 0; frame < 60; frame++) await manual.step();
    // Lets the browser lay out and paint, and end the sounds that are over.
    await sleep(0);
  }
  assertPlayed(seconds * 60);
}
