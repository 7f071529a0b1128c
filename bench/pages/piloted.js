// The real Debris elements, flown by the pilot through the channel.
import { createDebrisPilot } from '../../dist/models/index.js';
import { coverage, frameEnd, send, sleep } from './frames.js';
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

/**
 * Plays on from a save, several times over. Gives each replay's frames, with their work on the main
 * thread up to the end of the paint.
 */
export async function playInRealTime(save, seconds, times) {
  const replays = [];
  let last;
  let frameId;
  // The game asks for its frames after this, which is therefore called at the very start of each.
  send(model, 'debris', { type: 'pause' });
  await sleep(100);
  requestAnimationFrame(async function onFrame(due) {
    const start = performance.now();
    frameId = requestAnimationFrame(onFrame);
    const sinceLastMs = due - (last ?? due);
    last = due;
    await frameEnd();
    replays.at(-1).push({ sinceLastMs, workMs: performance.now() - start });
  });
  while (replays.length < times) {
    replays.push([]);
    send(model, 'debris', { type: 'load', save });
    if (state.phase === 'paused') send(model, 'debris', { type: 'resume' });
    await sleep(seconds * 1000);
  }
  cancelAnimationFrame(frameId);
  assertPlayed(replays.flat().length);
  return replays;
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
