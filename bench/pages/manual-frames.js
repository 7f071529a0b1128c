/**
 * Takes over the page's frames and `performance.now`, so that the real elements can be run faster
 * than the screen does. `step` runs a frame, a sixtieth of a second after the last.
 */
export function takeOverFrames() {
  const realNow = performance.now.bind(performance);
  const callbacks = new Map();
  let now = realNow();
  let lastId = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  async function step() {
    now += 1000 / 60;
    for (const id of [...callbacks.keys()]) {
      const callback = callbacks.get(id);
      callbacks.delete(id);
      // As in a real frame, microtasks run between the callbacks.
      await callback?.(now);
    }
  }
  return { step, realNow };
}
