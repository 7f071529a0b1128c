// Plays a model to the end of its game. `send` lets a test send through a channel instead.
import { createDebrisPilot, createUnoBot } from '../../models/index.js';

export const TWO_PEOPLE = [{ name: 'Ann' }, { name: 'Bo' }];

export const copy = (value) => JSON.parse(JSON.stringify(value));

/** Watches each showing, repeats it for `rounds` rounds, and then presses the wrong pad. */
export function loseSimon(model, rounds) {
  model.send({ type: 'start' });
  while (!model.result()) {
    const shown = [];
    while (model.wakeInMs() !== null) {
      model.advance(model.wakeInMs());
      const { phase, lit } = model.view();
      if (phase === 'showing' && lit) shown.push(lit);
    }
    const pads = model.view().round > rounds ? [shown[0] === 'red' ? 'blue' : 'red'] : shown;
    for (const pad of pads) model.send({ type: 'press', pad });
  }
  return model;
}

export function flyDebris(model) {
  const pilot = createDebrisPilot({ seed: 1 });
  model.send({ type: 'start' });
  while (!model.result()) {
    const intent = pilot(model.view());
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
  }
  return model;
}

export function playUno(model, { moves = Infinity, send = (intent) => model.send(intent) } = {}) {
  const bot = createUnoBot('normal', { seed: 1 });
  for (let move = 0; move < moves && !model.result(); move++) {
    const view = model.view(model.view().turn);
    // Between rounds, a bot's seat would wait for a person.
    send(view.phase === 'playing' ? bot(view) : view.legal[0]);
  }
  return model;
}
