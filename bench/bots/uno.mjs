import { suggest } from '../../dist/kit/bots.js';
import { createUno, createUnoBot } from '../../dist/models/index.js';
import { redeal } from '../../test/models/uno/redeal.mjs';

const players = [{ name: 'Ann' }, { name: 'Bo' }];
const rules = { ...createUno().rules, redeal };

/** One round of two players, by the classic rules. */
export function play(index) {
  const model = createUno({ seed: `measure ${index}`, players, target: 0 });
  const own = createUnoBot('hard', { seed: index });
  const ours = index % 2;
  const ask = (seat) =>
    seat === ours
      ? suggest({ ...model, rules }, seat, { level: 'normal', seed: index })
      : own(model.view(seat));
  while (!model.result()) {
    const { turn } = model.view();
    // A seat that can catch the other gets its chance first.
    const move = (model.legal(1 - turn).length > 0 && ask(1 - turn)) || ask(turn);
    if (!model.send(move).ok) throw new Error('A move was refused.');
  }
  return { won: model.result().winner === ours };
}
