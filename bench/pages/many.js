import { frameEnd, nextFrame, showsGame } from './frames.js';

/** Adds these games, and gives the time until a frame with all of them has been painted. */
export async function addGames(tags) {
  const start = performance.now();
  const views = tags.map((tag) => document.createElement(tag));
  document.body.append(...views);
  do await nextFrame();
  while (!views.every(showsGame));
  await frameEnd();
  return performance.now() - start;
}
