import type { Model } from '../../channels/model.js';
import { after, onNextFrame, type Cancel } from '../../channels/timers.js';

/** A model that wakes this soon is animated, and keeps step with the screen. */
const FRAME_MS = 17;
/** The most lateness that is made up for. After a longer stall the game does not leap ahead. */
const CATCH_UP_MS = 70;

type Timed = Pick<Model, 'advance' | 'wakeInMs'>;

/** Feeds real time to a model, sleeping until it next matters. `run` wraps each waking. */
export function createClock(model: Timed, channel: EventTarget, run: (job: () => void) => void) {
  /** The real time that the model has reached; null while the clock stands. */
  let reached: number | null = null;
  let cancel: Cancel | undefined;
  let awaitsFrame = false;
  /** Whether an intent has come since the last frame, and should show in the next. */
  let intentWaits = false;

  const dueMs = () => Math.ceil(model.wakeInMs() ?? 0);
  const owedMs = () => Math.max(0, Math.round(performance.now() - reached!));

  function wake() {
    awaitsFrame = false;
    run(() => {
      if (reached === null) return;
      // A frame may come just short of a tick. An intent then borrows the rest from the next one.
      const ms = Math.max(owedMs(), intentWaits ? dueMs() : 0);
      intentWaits = false;
      reached += ms;
      model.advance(Math.min(ms, dueMs() + CATCH_UP_MS));
    });
  }

  return {
    /** Before an intent: passes the time up to now, short of anything happening. */
    catchUp() {
      if (reached === null) return;
      intentWaits = awaitsFrame && performance.now() + 1 >= reached;
      const ms = Math.max(0, Math.min(owedMs(), dueMs() - 1));
      reached += ms;
      model.advance(ms);
    },

    /** After anything that may have changed when the model wakes. */
    schedule(running: boolean) {
      const wakeInMs = running ? model.wakeInMs() : null;
      const animated = wakeInMs !== null && wakeInMs <= FRAME_MS;
      // Asking again would put the frame off, and for ever if an intent comes in every frame.
      if (animated && awaitsFrame) return;
      cancel?.();
      awaitsFrame = animated;
      if (wakeInMs === null) {
        reached = null;
        return;
      }
      reached ??= performance.now();
      const delayMs = Math.max(0, Math.ceil(wakeInMs) - owedMs());
      cancel = (animated ? onNextFrame : after)(channel, delayMs, wake);
    },
  };
}
