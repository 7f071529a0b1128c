// A replay in the real player, and the real game with and without its recording.
import { createDebrisPilot } from '../../dist/models/index.js';
import { coverage, frameEnd, nextFrame, send, sleep } from './frames.js';
import { takeOverFrames } from './manual-frames.js';

/** For each seek, the time until the frame that shows the new position is painted. */
export async function seek(replay, times) {
  document.body.innerHTML = '<arcade-replay></arcade-replay>';
  const player = document.querySelector('arcade-replay');
  player.replay = replay;
  await new Promise((resolve) => player.addEventListener('replay-load', resolve));
  let states = 0;
  player.addEventListener(`${replay.game}-state`, () => states++);
  const samples = [];
  while (samples.length < times) {
    await sleep(100);
    const before = states;
    const start = performance.now();
    // Steps of the golden ratio go back and forth, and spread evenly.
    player.currentTime = player.duration * (((samples.length + 1) * 0.618) % 1);
    await nextFrame();
    await frameEnd();
    samples.push(performance.now() - start);
    if (states === before) throw new Error('A seek showed nothing new.');
  }
  return samples;
}

let game;

/** A game from a save is the same game, but has no recording. */
export async function mount(seed, save) {
  const manual = takeOverFrames();
  document.body.innerHTML = `<debris-model seed="${seed}"><debris-field></debris-field></debris-model>`;
  const model = document.querySelector('debris-model');
  const view = model.firstElementChild;
  game = { manual, model, pilot: createDebrisPilot({ seed }) };
  model.addEventListener('debris-state', ({ detail }) => (game.state = detail));
  model.addEventListener('game-over', ({ detail }) => (game.over = detail));
  while (!(game.canvas = view.shadowRoot.querySelector('canvas[width]'))) {
    await manual.step();
    await sleep(10);
  }
  view.focus();
  send(model, 'debris', save ? { type: 'load', save } : { type: 'start' });
  if (game.state.phase === 'paused') send(model, 'debris', { type: 'resume' });
}

/** The mean time of the next frames, with the pilot's intents but not its thinking. */
export async function fly(frames) {
  const { manual, model, pilot, canvas } = game;
  let spent = 0;
  for (let frame = 0; frame < frames && !game.over; frame++) {
    const intent = pilot(game.state);
    const isNew = intent && JSON.stringify(intent) !== game.held;
    game.held = JSON.stringify(intent);
    const start = manual.realNow();
    if (isNew) send(model, 'debris', intent);
    await manual.step();
    // Forces the rasterisation.
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
    spent += manual.realNow() - start;
  }
  if (!coverage(canvas)) throw new Error('The field is blank.');
  return { ms: spent / frames, over: game.over && { isRecorded: !!game.over.replay } };
}
