// A replay in the real player.
import { frameEnd, nextFrame, sleep } from './frames.js';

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
