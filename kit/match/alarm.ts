import { after, onNextFrame, type Cancel } from '../../channels/timers.js';
import type { Clock } from './clock.js';

/**
 * Wakes a clock on a page or in a Worker, by frames while its game is animated. Call the result
 * after anything that may have changed when the game wakes.
 */
export function createAlarm(clock: Clock, channel: EventTarget, run: (job: () => void) => void) {
  let cancel: Cancel | undefined;
  let awaitsFrame = false;

  function wake() {
    awaitsFrame = false;
    run(() => clock.tick());
  }

  return (running: boolean) => {
    const delayMs = clock.run(running);
    const { isAnimated } = clock;
    // Asking again would put the frame off, and for ever if an intent comes in every frame.
    if (isAnimated && awaitsFrame) return;
    cancel?.();
    awaitsFrame = isAnimated;
    if (delayMs !== null) cancel = (isAnimated ? onNextFrame : after)(channel, delayMs, wake);
  };
}
