// The real Debris elements, flown by the pilot through the channel.
import { createDebrisPilot } from '../../dist/models/index.js';
import { coverage, recordFrames, send, sleep } from './frames.js';
import { takeOverFrames } from './manual-frames.js';
import { usePictures } from './pictures.js';

let model;
let canvas;
let state;
let ticksPlayed = 0;
let manual;
let held;

export async function mount(seed, { byHand = false, fit = false, pictures = false } = {}) {
  if (byHand) manual = takeOverFrames();
  document.body.innerHTML = `<debris-model seed="${seed}"><debris-field></debris-field></debris-model>`;
  model = document.querySelector('debris-model');
  const view = document.querySelector('debris-field');
  model.fit = fit;
  if (fit) view.style.cssText = 'width: 100vw; height: 100vh';
  if (pictures) await usePictures(view);
  const pilot = createDebrisPilot({ seed });
  model.addEventListener('debris-state', async ({ detail }) => {
    const ticks = detail.tick - state?.tick;
    if (ticks > 0 && ticks < 10) ticksPlayed += ticks;
    state = detail;
    // Like a person's keys: between frames, and only when something changes.
    if (!byHand) await sleep(0);
    const intent = pilot(state);
    if (intent && JSON.stringify(intent) !== held) send(model, 'debris', intent);
    held = JSON.stringify(intent);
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

/** Plays on from a save, several times over. Gives each replay's frames. */
export async function playInRealTime(save, seconds, times) {
  // At rest, so that the game asks for its frames after the recorder does.
  send(model, 'debris', { type: 'pause' });
  await sleep(100);
  const recorder = recordFrames();
  const replays = [];
  while (replays.length < times) {
    held = undefined;
    send(model, 'debris', { type: 'load', save });
    if (state.phase === 'paused') send(model, 'debris', { type: 'resume' });
    await sleep(seconds * 1000);
    replays.push(recorder.frames.splice(0));
  }
  recorder.stop();
  assertPlayed(replays.flat().length);
  return replays;
}

/** For comparison, the least that a game can do: move one square on a canvas of the same size. */
export async function moveSquare(seconds) {
  const { offsetWidth: width, offsetHeight: height } = canvas;
  document.body.innerHTML = `<canvas width="${width}" height="${height}"></canvas>`;
  const context = document.querySelector('canvas').getContext('2d');
  const recorder = recordFrames((due) => {
    context.clearRect(0, 0, width, height);
    context.fillRect(due % (width - 20), 300, 20, 20);
  });
  await sleep(seconds * 1000);
  recorder.stop();
  return recorder.frames;
}

/** The share of the screen's resolution that the canvas has now. */
export const resolution = () => canvas.width / canvas.offsetWidth / devicePixelRatio;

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
