import { setTimeout as sleep } from 'node:timers/promises';
import { createDebris, createSimon, createUno } from '../../dist/models/index.js';
import { GAMES, standalone } from '../lib/lab.mjs';
import { figure, median, summary } from '../lib/samples.mjs';

const REPEATS = 25;
/** A second Enter that comes sooner is taken for a slip of the finger. */
const REST_MS = 400;

/** Each gives a game that waits for a player, and the keys to press in it. */
const SCENES = {
  simon() {
    const model = createSimon({ seed: 1, message: 'TEA' });
    model.send({ type: 'start' });
    while (model.view().phase !== 'listening') model.advance(model.wakeInMs());
    return { model, keys: ['r'] };
  },
  debris() {
    const model = createDebris({ seed: 1 });
    model.send({ type: 'start' });
    model.advance(4000);
    return { model, keys: ['ArrowUp'] };
  },
  // Enter plays a card, which leaves the bot a choice. The arrow comes while it thinks.
  uno() {
    const hands = [
      ['red-1', 'red-4', 'yellow-2', 'green-3', 'green-skip', 'blue-5', 'blue-8'],
      ['red-2', 'red-7', 'red-skip', 'yellow-1', 'green-4', 'blue-9', 'wild'],
    ];
    const players = [{ name: 'Ann' }, { name: 'Cy', bot: 'hard' }];
    const model = createUno({ seed: 1, players, position: { hands, top: 'red-9' } });
    return { model, keys: ['Enter', 'ArrowRight'] };
  },
};

function rowOf(what, presses, longTasks) {
  const inTime = presses.filter(({ frames }) => frames === 1).length;
  const times = summary(
    presses.map(({ ms }) => ms),
    'ms',
  );
  const tasks = longTasks.length
    ? `a task of ${figure(Math.max(...longTasks))} ms`
    : 'no long task';
  return {
    what,
    ours: `${times}; ${inTime} of ${presses.length} in the next frame; ${tasks}`,
    target: 'the next frame; no task over 50 ms',
    met: inTime === presses.length && !longTasks.length,
  };
}

async function timePresses(lab, { name, tag }, { model, keys, restMs = 0 }) {
  const tab = await lab.open({ driver: 'input', scripts: [standalone(name)] });
  const { keyboard } = tab.page;
  await tab.call('startBrowserAudio');
  await tab.call('mount', name, tag);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await sleep(restMs);
    await tab.call('load', model.save());
    if (!repeat) await tab.call('watchTasks');
    for (const key of keys) await keyboard.down(key);
    await tab.call('answered');
    for (const key of keys) await keyboard.up(key);
  }
  const results = await tab.call('results');
  await tab.close();
  return results;
}

/**
 * Playing a card is the most that one key sets off. No arrow follows it here: after a key, Chromium
 * holds back every task until its next frame, also the one that reads the clock after the paint.
 */
async function cardAgainstPad(lab) {
  const [simon, , uno] = GAMES;
  const timesOf = async (game, scene) =>
    (await timePresses(lab, game, { ...scene, restMs: REST_MS })).presses.map(({ ms }) => ms);
  const pad = await timesOf(simon, SCENES.simon());
  const card = await timesOf(uno, { ...SCENES.uno(), keys: ['Enter'] });
  const ratio = median(card) / median(pad);
  return {
    what: 'Key to paint, an Uno card with no key after it',
    ours: summary(card, 'ms'),
    against: `a Simon press: ${summary(pad, 'ms')}`,
    ratio: `${figure(ratio)}× as long`,
    target: 'at most 2×',
    met: ratio <= 2,
  };
}

export async function measure(lab) {
  const rows = [];
  for (const game of GAMES) {
    const { presses, longTasks } = await timePresses(lab, game, SCENES[game.name]());
    const whileThinking = presses.filter((press) => press.whileThinking);
    const others = presses.filter((press) => !press.whileThinking);
    rows.push(rowOf(`Key to paint, ${game.title}`, others, longTasks));
    if (game.name !== 'uno') continue;
    if (!whileThinking.length) throw new Error('No key came while the bot was thinking.');
    rows.push(rowOf('Key to paint, while a hard bot thinks', whileThinking, longTasks));
  }
  return [...rows, await cardAgainstPad(lab)];
}
