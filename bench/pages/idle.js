import { send } from './frames.js';

const contexts = [];
let wakeUps = 0;

/** From now on, counts each callback of a timer or a frame. */
export function watch() {
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (callback, ms) =>
      schedule((...args) => {
        wakeUps++;
        callback(...args);
      }, ms);
  }
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
}

export const intend = (game, intent) => send(document.querySelector(`${game}-model`), game, intent);

/** The wake-ups since the last call, and the animations and audio contexts that run now. */
export function activity() {
  const views = [...document.querySelectorAll('simon-board, debris-field, uno-table')];
  const animations = views.flatMap(({ shadowRoot }) => shadowRoot.getAnimations());
  const count =
    wakeUps +
    animations.filter(({ playState }) => playState === 'running').length +
    contexts.filter(({ state }) => state === 'running').length;
  wakeUps = 0;
  return count;
}
