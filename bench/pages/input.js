import { frameEnd, nextFrame, send, showsGame, sleep } from './frames.js';

const presses = [];
const longTasks = [];
let game;
let model;
let view;
let state;
/** Counts what a player could see change. */
let changes = 0;
/** Timers with no delay that are waiting: a bot thinks in a chain of them. */
const slices = new Set();

function watchSlices() {
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, ms) => {
    const timer = setTimeout(() => {
      slices.delete(timer);
      callback();
    }, ms);
    if (ms === 0) slices.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => {
    slices.delete(timer);
    clearTimeout(timer);
  };
}

/** Debris draws in every frame, so a change is a drawing made once the engine has lit. */
function watchCanvas() {
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...args) {
    if (state.ship.thrusting) changes++;
    fill.apply(this, args);
  };
}

function watchDom() {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(() => changes++).observe(view.shadowRoot, everything);
}

async function timePress({ timeStamp }) {
  const before = changes;
  const whileThinking = slices.size > 0;
  for (let frames = 1; frames <= 30; frames++) {
    await nextFrame();
    await frameEnd();
    if (changes > before) return { frames, ms: performance.now() - timeStamp, whileThinking };
  }
  throw new Error(`A key did nothing in ${game}.`);
}

/** A browser does this once for all its pages. The part `first-sound` times it. */
export const startBrowserAudio = () => new AudioContext().close();

export async function mount(name, tag) {
  game = name;
  document.body.innerHTML = `<${game}-model><${tag}></${tag}></${game}-model>`;
  model = document.querySelector(`${game}-model`);
  view = document.querySelector(tag);
  model.addEventListener(`${game}-state`, ({ detail }) => (state = detail));
  model.dispatchEvent(new CustomEvent(`${game}-join`));
  while (!showsGame(view)) await nextFrame();
  watchSlices();
  (game === 'debris' ? watchCanvas : watchDom)();
  addEventListener('keydown', (event) => presses.push(timePress(event)), true);
}

/** Sets the game up for the next keys, and lets what that set off die down. */
export async function load(save) {
  send(model, game, { type: 'load', save });
  if (state.phase === 'paused') send(model, game, { type: 'resume' });
  await sleep(50);
  for (const animation of view.shadowRoot.getAnimations()) animation.finish();
  await sleep(100);
  view.focus();
  // At any moment of a frame.
  await sleep(20 + Math.random() * 17);
}

export function watchTasks() {
  new PerformanceObserver((list) => {
    longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
}

export const answered = () => Promise.all(presses).then(() => {});

export async function results() {
  await sleep(200);
  return { presses: await Promise.all(presses), longTasks };
}
