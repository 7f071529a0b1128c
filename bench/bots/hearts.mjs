import { suggest } from '../../dist/kit/bots.js';
import { createRandom, pick } from '../../dist/kit/rules.js';
import { loadExample } from '../../test/kit/bots/examples.mjs';

const { hearts } = await loadExample('hearts');

/** The first hand of a match, pass and all. The bot takes each seat in turn. */
export function play(index) {
  const seed = `measure ${index}`;
  const model = hearts.create({ seed });
  const random = createRandom(`others ${seed}`);
  const ours = index % 4;
  const times = [];
  while (!model.view().rounds.length) {
    const seat = [0, 1, 2, 3].find((each) => model.legal(each).length);
    const legal = model.legal(seat);
    const start = performance.now();
    const move =
      seat === ours ? suggest(model, seat, { level: 'hard', seed: index }) : pick(random, legal);
    if (seat === ours && legal.length > 1) times.push(performance.now() - start);
    if (!model.send(move).ok) throw new Error('A move was refused.');
  }
  return { points: model.view().rounds[0][ours], times };
}
