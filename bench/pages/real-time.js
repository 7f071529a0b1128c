import { createDebrisPilot } from '/dist/models/debris/pilot.js';
import { frameEnd, nextFrame, send, sleep } from './frames.js';

const channel = document.querySelector('arcade-room, debris-model');
const view = document.querySelector('debris-field');
let state;
let isPiloted = false;
let frames = 0;
/** Counts drawings made while the ship's engine is lit. */
let drawings = 0;
let press;

const steer = (controls) => send(channel, 'debris', { ...controls, seat: state.seat });

export function watch() {
  const pilot = createDebrisPilot({ seed: 1 });
  let held = '';
  channel.addEventListener('debris-state', ({ detail }) => {
    if (typeof detail.seat !== 'number') return;
    state = detail;
    const controls = isPiloted && pilot(state);
    if (!controls || JSON.stringify(controls) === held) return;
    held = JSON.stringify(controls);
    steer(controls);
  });
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...args) {
    if (state?.ship.thrusting) drawings++;
    fill.apply(this, args);
  };
  view.addEventListener('keydown', ({ timeStamp }) => (press = timePress(timeStamp)), true);
  requestAnimationFrame(function count() {
    frames++;
    requestAnimationFrame(count);
  });
}

/** Null if the ship was hit first. */
async function timePress(since) {
  const before = drawings;
  while (state.ship.alive && state.phase === 'playing') {
    await nextFrame();
    await frameEnd();
    if (drawings > before) return performance.now() - since;
  }
  return null;
}

export async function begin() {
  view.start();
  while (!(state?.phase === 'playing' && state.tick > 0)) await nextFrame();
  view.focus();
}

export function pilot(isOn) {
  isPiloted = isOn;
  if (!isOn) steer({ type: 'controls', turn: 0, thrust: false, fire: false });
}

export async function ready() {
  while (!state.ship.alive || state.ship.thrusting) await nextFrame();
  // At any moment of a frame.
  await sleep(80 + Math.random() * 17);
}

export const pressed = () => press;

export const progress = () => ({ frames, tick: state.tick });
