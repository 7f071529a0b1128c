import { byId, create } from '../dom.js';
import { drawLog, TO_MODEL, TO_VIEW } from './log.js';
import { Traffic } from './traffic.js';

/** Nobody reads faster, and the game keeps its frames. */
const REDRAW_MS = 120;

const HELD = 'On hold while you read. Press Hold to see newer events.';

const traffic = new Traffic();
const counters = new Map();
let game;
let isHeld = false;
let redraw;

function draw() {
  redraw = undefined;
  for (const [topic, counter] of counters) {
    counter.textContent = (traffic.counts[topic] ?? 0).toLocaleString('en');
  }
  if (!isHeld) drawLog(byId('log'), traffic.lines);
}

function hold(held) {
  isHeld = held;
  byId('hold').setAttribute('aria-pressed', held);
  byId('held').textContent = held ? HELD : '';
  draw();
}

function createFilter(topic) {
  const box = create('input', { type: 'checkbox', checked: true });
  box.addEventListener('change', () => traffic.ignored[box.checked ? 'delete' : 'add'](topic));
  counters.set(topic, create('b', {}, '0'));
  return create('label', {}, box, topic, ' ', counters.get(topic));
}

function startGame() {
  game = byId('games').elements.game.value;
  byId('game').replaceChildren();
  traffic.restart();
  hold(false);

  const model = document.importNode(byId(game).content.firstElementChild, true);
  for (const topic of [...TO_MODEL, ...TO_VIEW]) {
    const hear = (event) => {
      if (!model.isConnected) return;
      traffic.record(topic, event);
      redraw ??= setTimeout(draw, REDRAW_MS);
    };
    // Capturing, and before the model is in the page, so that a cause is heard before its effect.
    const name = topic === 'game-over' ? topic : `${game}-${topic}`;
    model.addEventListener(name, hear, { capture: true });
  }
  byId('game').append(model);
}

function sendIntent() {
  const field = byId('intent');
  let detail;
  try {
    detail = JSON.parse(field.value);
  } catch {
    field.setCustomValidity('Write JSON, such as { "type": "start" }.');
    return field.reportValidity();
  }
  hold(false);
  byId('game').firstElementChild.dispatchEvent(new CustomEvent(`${game}-intent`, { detail }));
}

byId('filters')
  .querySelector('.to-model')
  .append(...TO_MODEL.map(createFilter));
byId('filters')
  .querySelector('.to-view')
  .append(...TO_VIEW.map(createFilter));
byId('games').addEventListener('change', startGame);
byId('hold').addEventListener('click', () => hold(!isHeld));
byId('clear').addEventListener('click', () => {
  traffic.clear();
  hold(false);
});
// A row must not be replaced or pushed out under its reader.
for (const type of ['pointerdown', 'focusin']) {
  byId('log').addEventListener(type, () => hold(true));
}
byId('intent').addEventListener('input', ({ target }) => target.setCustomValidity(''));
byId('send').addEventListener('submit', (event) => {
  event.preventDefault();
  sendIntent();
});

startGame();
