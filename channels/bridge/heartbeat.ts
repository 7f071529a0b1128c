const BEAT_MS = 1000;
/** Counted in beats and not in time, so that a stall of this end is not blamed on the other. */
const MAX_UNANSWERED = 3;

interface Events {
  readonly ping: () => void;
  /** The far end has stopped answering. */
  readonly lost: () => void;
  /** It has spoken again after that. */
  readonly found: () => void;
}

/** Notices a far end that has gone without a word. Chromium has no `close` event on a port. */
export function createHeartbeat({ ping, lost, found }: Events) {
  let timer: ReturnType<typeof setInterval> | undefined;
  let quietBeats = 0;
  let isLost = false;

  function beat() {
    if (quietBeats++ <= MAX_UNANSWERED) return void (quietBeats > 1 && ping());
    stop();
    isLost = true;
    lost();
  }

  function stop() {
    clearInterval(timer);
    timer = undefined;
  }

  return {
    stop,
    /** Call it with each message of the far end. */
    heard() {
      quietBeats = 0;
      if (timer !== undefined) return;
      timer = setInterval(beat, BEAT_MS);
      // In Node, the port alone decides whether the process stays alive.
      (timer as { unref?(): void }).unref?.();
      if (!isLost) return;
      isLost = false;
      found();
    },
  };
}
