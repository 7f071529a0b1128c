// Each plays a fresh game to its end, with no clock and no screen, and gives the model.
import {
  createDebris,
  createDebrisPilot,
  createSimon,
  createUno,
  createUnoBot,
} from '../kit/models.js';

const SIMON_ROUNDS = 8;

export function simon() {
  const model = createSimon();
  model.send({ type: 'start' });
  while (!model.result()) {
    const shown = [];
    while (model.wakeInMs() !== null) {
      model.advance(model.wakeInMs());
      const { phase, lit } = model.view();
      if (phase === 'showing' && lit) shown.push(lit);
    }
    if (model.view().round === SIMON_ROUNDS) shown.push(shown.pop() === 'red' ? 'blue' : 'red');
    for (const pad of shown) model.send({ type: 'press', pad });
  }
  return model;
}

export function debris() {
  const model = createDebris({ levels: 3 });
  const pilot = createDebrisPilot();
  model.send({ type: 'start' });
  while (!model.result()) {
    const intent = pilot(model.view());
    if (intent) model.send(intent);
    model.advance(model.wakeInMs());
  }
  return model;
}

export function uno() {
  const players = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, bot: 'normal' }));
  const model = createUno({ players, target: 0 });
  const bot = createUnoBot('normal');
  while (!model.result()) model.send(bot(model.view(model.view().turn)));
  return model;
}
