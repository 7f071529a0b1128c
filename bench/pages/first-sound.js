import { nextFrame, showsGame, sleep } from './frames.js';

let began;
let ended;
let contexts = 0;

addEventListener('keyup', () => (began = performance.now()), true);
addEventListener('keyup', () => (ended = performance.now()));

window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    contexts++;
  }
};

async function show(markup, isReady = () => true) {
  document.body.innerHTML = markup;
  const element = document.body.firstElementChild;
  while (!isReady(element)) await nextFrame();
  element.focus();
  await sleep(300);
  return element;
}

export async function mountGame() {
  await show('<simon-board></simon-board>', showsGame);
}

export async function mountBareButton() {
  const button = await show('<button>Sound</button>');
  button.onkeyup = () => new AudioContext();
}

export function releaseMs() {
  if (contexts !== 1) throw new Error(`A key opened ${contexts} audio contexts.`);
  return ended - began;
}
