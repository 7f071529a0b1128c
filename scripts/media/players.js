// Runs in the page: brings each game to mid-play, and plays it through its channel.
import { createUnoBot, restore } from '../../models/index.js';
import { debrisWhen, handToPilot } from '../../stories/support/debris.js';
import { simonAfter } from '../../stories/support/simon.js';
import { unoWhen } from '../../stories/support/uno.js';
import { bestDebrisMoment, UNO_POSITION } from './moments.js';

const PRESS_MS = 260;
const THINK_MS = 900;
const SIMON = { message: 'Play me' };

function playSimon({ element, send }) {
  let shown = [];
  let before = {};
  element.addEventListener('simon-state', ({ detail: state }) => {
    if (state.lit && !before.lit) shown.push(state.lit);
    if (state.phase === 'listening' && before.phase === 'showing') {
      shown.forEach((pad, index) =>
        setTimeout(() => send({ type: 'press', pad }), (index + 1) * PRESS_MS),
      );
      shown = [];
    }
    before = state;
  });
  send({ type: 'load', save: simonAfter(3, SIMON, 'rest') });
}

function flashSimon({ send }) {
  const model = restore(simonAfter(17, SIMON, 'rest'));
  while (!model.view().lit) model.advance(Math.ceil(model.wakeInMs()));
  send({ type: 'load', save: model.save() });
}

/** Flies from some time before the best moment, so that its sparks are in the air. */
function playDebris(channel, leadMs) {
  const { seed, tick } = bestDebrisMoment();
  const start = tick - Math.round((leadMs * 60) / 1000);
  channel.send({ type: 'load', save: debrisWhen((state) => state.tick >= start, { seed }) });
  handToPilot(channel);
}

function dealUno({ send }) {
  const bots = ['Bo', 'Cy', 'Di'].map((name) => ({ name, bot: 'normal' }));
  const players = [{ name: 'Ann' }, ...bots];
  send({
    type: 'load',
    save: unoWhen(({ turn }) => turn === 0, { players, position: UNO_POSITION }),
  });
}

function playUno(channel) {
  const bot = createUnoBot('normal', { seed: 1 });
  let thinking;
  channel.element.addEventListener('uno-state', ({ detail: state }) => {
    if (state.seat !== 0) return;
    clearTimeout(thinking);
    const move = bot(state);
    if (move) thinking = setTimeout(() => channel.send(move), THINK_MS);
  });
  dealUno(channel);
}

/** Does nothing if the game is not on this page. */
const at =
  (game, act) =>
  (...rest) => {
    const element = document.querySelector(`${game}-model`);
    const send = (detail) => element.dispatchEvent(new CustomEvent(`${game}-intent`, { detail }));
    if (element) act({ element, send }, ...rest);
  };

window.cues = {
  playSimon: at('simon', playSimon),
  flashSimon: at('simon', flashSimon),
  playDebris: at('debris', playDebris),
  dealUno: at('uno', dealUno),
  playUno: at('uno', playUno),
};
